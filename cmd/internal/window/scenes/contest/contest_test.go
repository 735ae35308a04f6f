package contest_test

import (
	"os"
	"strconv"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/contest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/render/screentest"
)

func TestMain(m *testing.M) { os.Exit(screentest.Main(m)) }

// picture is a scene that only draws.
type picture struct{ draw func(*stage.Stage) }

func (picture) Update(*stage.Stage) {}

func (p picture) Draw(s *stage.Stage) { p.draw(s) }

func field() []contest.Row {
	return []contest.Row{
		{Name: "Ada", Actor: 2, Place: 1, Time: 754, Wins: 1}, {Name: "WWWWWWWWWWWWWWWW", Place: 2, Time: 800, Wins: 3},
		{Name: "Cy", Actor: 1, Place: 3, Time: 900, Wins: 2}, {Name: "Di", Actor: 3, Place: 4},
	}
}

func TestThePodiumGoesByWinsAndNotByTheLastRound(t *testing.T) {
	r := stagetest.New(t)
	for runners := 2; runners <= 4; runners++ {
		r.Push(&picture{func(s *stage.Stage) {
			contest.DrawPodium(s, field()[:runners], contest.PodiumTicks+40)
			list := contest.PodiumMenu(menu.Button("Rematch", nil), menu.Button("Leave", nil))
			list.Draw(s)
		}})
		r.Expect("podium-"+strconv.Itoa(runners), "Ada", "Rematch")
		if r.Frame().Sees("Ada wins the match!") {
			t.Error("the last round's winner took the match")
		}
	}
}

func TestTheTableGivesPlacesAndTimes(t *testing.T) {
	r := stagetest.New(t)
	r.Push(&picture{func(s *stage.Stage) { contest.DrawTable(s, "Round 6", field(), contest.TableMenu(s, 4, 2)) }})
	r.Expect("round-table", "Round 6", "1st", "4th", "0:15.00", "did not finish")
}
