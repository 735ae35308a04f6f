package viewer

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/replays"
)

// runRight is a run that sets off at a tick, along a map no wider than the screen.
func runRight(t *testing.T, name string, from domain.Tick) *replays.Replay {
	tiles := strings.Repeat(".", 40) + "S" + strings.Repeat(".", 38) + "G" + strings.Repeat("#", 40)
	course, err := domain.NewCourse(&domain.Level{Name: "Hall", Width: 40, Height: 3, Tiles: []domain.Tile(tiles)})
	if err != nil {
		t.Fatal(err)
	}
	run := replays.NewRecorder(replays.NewSetup(course, "", replays.Runner{Name: name}))
	for script := domain.NewScript([]domain.Command{{Tick: from, Kind: domain.Move, X: domain.FullTilt}}); !run.World().Finished(); {
		run.Step(script)
	}
	return run.Replay()
}

func TestRunnersAndGhostsCrossTheScreenEvenlyAtAnyRateAndSpeed(t *testing.T) {
	screentest.NeedDisplay(t)
	for _, test := range []struct {
		hertz     float64
		speed     int
		backwards bool
	}{{60, 100, false}, {75, 100, false}, {144, 100, false}, {165, 100, false}, {144, 100, true}, {60, 25, false}, {144, 50, false}} {
		r := watch(t, runRight(t, "Zig", 0), runRight(t, "Moth", 30))
		r.clock.seek(100)
		r.clock.speed, r.clock.backwards = test.speed, test.backwards
		even := 3 * domain.TicksPerSecond / test.hertz * float64(test.speed) / normalSpeed
		if test.backwards {
			even = -even
		}
		last, ticks, settled := map[string]int{}, 0, int(test.hertz*0.4)
		for frame := -600; frame < settled+7; frame++ { // the first only show the clock the rate
			seconds := float64(frame+600) / test.hertz
			for ; ticks < int(math.Round(seconds*domain.TicksPerSecond)); ticks++ {
				r.clock.paused = frame < 0
				r.Tick(1)
			}
			now := time.Unix(1, int64(seconds*1e9))
			if frame < settled-6 {
				r.Art.Clock.Frame(now, func() {})
				continue
			}
			picture := screentest.Render(t, func(screen *ebiten.Image) { r.DrawAt(screen, now) })
			if frame < settled {
				continue
			}
			for _, name := range []string{"Zig", "Moth"} {
				x := 0
				for _, tag := range picture.FindAll(name) { // not in the standings, or the controls
					if tag.Min.Y > 150 && tag.Min.Y < 290 {
						x = max(x, tag.Min.X)
					}
				}
				if step := float64(x - last[name]); frame > settled && (x == 0 || math.Abs(step-even) >= 1) {
					t.Fatalf("%+v: %s went from %d to %d, where an even step is %.2f", test, name, last[name], x, even)
				}
				last[name] = x
			}
		}
	}
}
