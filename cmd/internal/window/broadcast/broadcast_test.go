package broadcast

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func TestEntrantsWearTheirCostumesAndPacersTheirMedals(t *testing.T) {
	rose, lane := domain.Costume{Colors: domain.Rose, Trail: domain.Hearts}, racetest.Lane(t)
	var field race.Field
	for i, runner := range []replays.Runner{{Name: "Ada", Costume: rose}, {Name: "Bo", Costume: rose}, {Name: "gold bot", Driver: replays.Bot}} {
		run := replays.Record(replays.NewSetup(lane, "", runner), []domain.Command{racetest.Move(domain.Tick(i), 1)}, 600)
		field.Runs = append(field.Runs, race.Source{Replay: run})
	}
	r, err := race.New(t.Context(), field, nil)
	if err != nil {
		t.Fatal(err)
	}
	art := render.NewArt(canvas.New())
	b := New(art, r, ui.Screen)
	if name := r.Entrants[2].Name; name != "Gold bot" {
		t.Errorf("the medal's bot is called %q", name)
	}
	for i, want := range []canvas.Color{art.RunnerColorIn(rose), art.RunnerColorIn(domain.Costume{}), ui.Gold.Color()} {
		if got := b.Color(r.Entrants[i]); got != want {
			t.Errorf("%s is %v, want %v", r.Entrants[i].Name, got, want)
		}
	}
	for i, want := range []domain.Costume{rose, {Trail: domain.Hearts}, {Colors: domain.GoldColors}} {
		b.Pinned = r.Entrants[i]
		if b.Advance(0); b.view.Costumes[0] != want {
			t.Errorf("followed, %s wears %v, want %v", b.Pinned.Name, b.view.Costumes[0], want)
		}
	}
}
