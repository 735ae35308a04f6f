package campaign_test

import (
	"bytes"
	"testing"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestACostumeTravelsInEveryFormAndChangesNothingElse(t *testing.T) {
	ok := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	file, err := assets.Ghost("first-light", "gold")
	ok(err)
	gold, err := replays.Decode(file)
	ok(err)
	if again, _ := replays.Encode(gold); !bytes.Equal(again, file) {
		t.Error("a run with no costume has other bytes than it had")
	}
	// The last is from a later release.
	for _, costume := range []domain.Costume{{Colors: domain.Eclipse, Trail: domain.Rainbow}, {Trail: domain.Leaves}, {Colors: 255, Trail: 99}} {
		setup := gold.Setup
		setup.Runners = []replays.Runner{{Name: gold.Player(), Driver: replays.Bot, Costume: costume}}
		run := replays.Record(setup, gold.Commands, gold.Result.Ticks).Plain()
		if run.Version != 2 || run.Result != gold.Result || records.Fingerprint(run) != records.Fingerprint(gold) {
			t.Errorf("%v: the run is of format %d and ends %+v", costume, run.Version, run.Result)
		}
		data, err := replays.Encode(run)
		ok(err)
		fromFile, err := replays.Decode(data)
		ok(err)
		data, err = replays.EncodeJSON(run)
		ok(err)
		fromJSON, err := replays.DecodeJSON(data)
		ok(err)
		code, err := campaign.Shipped().RunCode(run)
		ok(err)
		shared, err := campaign.Shipped().ReadCode(t.Context(), code)
		ok(err)
		for form, got := range map[string]*replays.Replay{"file": fromFile, "JSON": fromJSON, "code": shared.Run} {
			if ok(replays.Verify(got)); got.Runners[0] != run.Runners[0] || got.Version != run.Version {
				t.Errorf("%v: the %s gives %+v in format %d", costume, form, got.Runners[0], got.Version)
			}
		}
		if t.Logf("%d characters", len(code)); len(code) > 200 {
			t.Error("the limit is 200")
		}
	}
}
