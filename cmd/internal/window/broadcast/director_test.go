package broadcast

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

// sprints is a race down a long lane between runners who each wait so long at the start.
func sprints(t *testing.T, waits ...domain.Tick) *Broadcast {
	air := strings.Repeat(".", 300)
	lane := racetest.Course(t, "Long", air, air, air, "S"+air[2:]+"G", strings.Repeat("#", 300))
	var field race.Field
	for i, wait := range waits {
		field.Runs = append(field.Runs, race.Source{Replay: racetest.Run(lane, fmt.Sprint(i), 3000, racetest.Move(wait, 1))})
	}
	r, err := race.New(t.Context(), field, nil)
	if err != nil {
		t.Fatal(err)
	}
	return New(render.NewArt(canvas.New()), r, ui.Screen)
}

func (b *Broadcast) playTo(tick domain.Tick) {
	for b.Race.Tick() < tick {
		b.Advance(b.Race.Tick() + 1)
	}
}

func TestTheDirectorLeavesARunawayForTheFightButShowsTheWin(t *testing.T) {
	b := sprints(t, 0, 500, 530)
	r := b.Race
	colors := [...]canvas.Color{b.Color(r.Entrants[0]), b.Color(r.Entrants[1]), b.Color(r.Entrants[2])}
	for _, want := range []struct {
		tick            domain.Tick
		followed, shown int
	}{{200, 0, 3}, {1000, 1, 2}, {r.Best, 0, 1}, {r.Best + 200, 1, 2}, {r.End, 1, 3}} {
		if b.playTo(want.tick); r.Followed.Number != want.followed || b.InPicture() < want.shown {
			t.Errorf("at tick %d the camera is on %s, with %d in the picture", want.tick, r.Followed.Name, b.InPicture())
		}
		for i, e := range r.Entrants {
			if b.Color(e) != colors[i] || colors[i] == colors[(i+1)%len(colors)] {
				t.Errorf("at tick %d, %s has changed colour or shares one", want.tick, e.Name)
			}
		}
	}
}

func TestAPinnedRunnerIsShownAtLifeSize(t *testing.T) {
	b := sprints(t, 0, 200)
	if b.playTo(400); !b.view.Wide || b.InPicture() != 2 {
		t.Fatal("the director does not show both")
	}
	b.Pinned = b.Race.Entrants[1]
	if b.playTo(500); b.view.Wide || b.InPicture() != 1 || !b.view.Shows(&b.Pinned.Runner) {
		t.Error("the camera is not close on the pinned runner")
	}
}
