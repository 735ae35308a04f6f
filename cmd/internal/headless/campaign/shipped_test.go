package campaign_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

func roundTrip(t *testing.T, run *replays.Replay) (string, replays.Shared) {
	t.Helper()
	code, err := campaign.Shipped().RunCode(run)
	got, readErr := campaign.Shipped().ReadCode(t.Context(), code)
	if err := cmp.Or(err, readErr); err != nil || got.Run.Result != run.Result || got.Run.Tuning != run.Tuning || got.BuiltIn != run.BuiltIn {
		t.Fatalf("%s came back as %+v, %v", code, got, err)
	}
	return code, got
}

func TestCodesAreShortEnoughForAChatLine(t *testing.T) {
	data, err := assets.Ghost("first-light", "gold")
	gold, decodeErr := replays.Decode(data)
	if err := cmp.Or(err, decodeErr); err != nil {
		t.Fatal(err)
	}
	code, _ := roundTrip(t, gold)
	if t.Logf("First Light's gold, %d commands: %d characters", len(gold.Commands), len(code)); len(code) > 200 {
		t.Error("the limit is 200")
	}
	longest := 0
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		var commands []domain.Command
		for _, tick := range slices.Sorted(slices.Values(random.Perm(1800)[:120])) {
			c := []domain.Command{
				{X: domain.FullTilt * domain.Axis(random.IntN(3)-1), Y: domain.FullTilt * domain.Axis(random.IntN(3)-1)},
				{Kind: domain.Jump, Arg: domain.Press}, {Kind: domain.Jump, Arg: domain.Release},
				{Kind: domain.UseAbility, Arg: domain.Dash}, {Kind: domain.Attack},
			}[max(random.IntN(6)-1, 0)]
			c.Tick = domain.Tick(tick)
			commands = append(commands, c)
		}
		code, _ := roundTrip(t, replays.Record(replays.NewSetup(gold.Course, gold.BuiltIn, replays.Runner{Name: "Sixteen Letters!"}), commands, 1800))
		longest = max(longest, len(code))
	}
	if t.Logf("30 s of 120 random commands: at most %d characters", longest); longest > 300 {
		t.Error("the limit is 300")
	}
}

func TestEveryReleasedLevelAndTuningIsNamedAndNotCarried(t *testing.T) {
	for _, release := range campaign.Rules().Releases {
		for _, old := range release.Levels {
			text, _ := assets.ReleasedLevel(release.Version, old.BuiltIn)
			level, err := campaign.Parse(old.BuiltIn, text)
			if err != nil {
				t.Fatal(err)
			}
			setup := replays.NewSetup(level.Course, old.BuiltIn, replays.Runner{})
			setup.Tuning = release.Tuning
			if code, got := roundTrip(t, replays.Record(setup, nil, 10)); len(code) > 60 || got.Course.Level().ID() != level.ID {
				t.Errorf("%s of %s has the code %s", old.BuiltIn, release.Version, code)
			}
		}
	}
}
