package render

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// monitor shows a view of a runner who holds right, a ghost, and a platform as fast.
type monitor struct {
	art        *Art
	view       *View
	world      *domain.World
	ghost      domain.Runner
	controller domain.Controller
	paused     bool

	seconds float64
	updates int
	random  *rand.Rand
}

func newMonitor(t *testing.T, level *domain.Level) *monitor {
	m := &monitor{art: NewArt(canvas.New()), world: worldOn(t, level, 1), random: rand.New(rand.NewPCG(1, 4))}
	m.controller = domain.NewScript([]domain.Command{{Kind: domain.Move, X: domain.FullTilt}})
	m.view = m.art.NewView(SplitScreen(0, 1))
	return m
}

func straight() *domain.Level {
	return levelOf(strings.Repeat(".", 250) + " S" + strings.Repeat(".", 248) + "G " + strings.Repeat("#", 250))
}

// shown is where a frame has things, in pixels from the left of the map.
type shown struct{ runner, ghost, camera int }

// frame lets a refresh pass. As in the engine, Updates keep to the nearest tick,
// and both they and the drawing read the time up to a millisecond late.
func (m *monitor) frame(hertz float64) shown {
	m.seconds += 1 / hertz
	now := m.seconds + m.random.Float64()/1000
	due := int(math.Round(now * domain.TicksPerSecond))
	if math.Abs(hertz-domain.TicksPerSecond) < 1 {
		due = m.updates + 1
	}
	for ; m.updates < due; m.updates++ {
		if m.art.Clock.Update(); !m.paused {
			m.view.Observe(m.world, m.world.Advance(m.controller))
			m.ghost = m.world.Runners[0]
			m.ghost.X += 50 * domain.Pixel
			m.view.Update(m.world)
		}
	}
	m.art.Clock.Frame(time.Unix(1, int64(now*1e9)), func() {
		quads(m.art, func() { m.view.Draw(m.world, Frame{Ghosts: []Ghost{{Runner: &m.ghost}}}) })
	})
	x := func(r *domain.Runner) int { return pointOf(r.Feet()).Add(m.view.motion.runnerShift(r)).X }
	return shown{x(&m.world.Runners[0]), x(&m.ghost), -m.view.ToScreen(domain.Vec{}).X}
}

func (m *monitor) frames(hertz, seconds float64) (all []shown) {
	for range int(hertz * seconds) {
		all = append(all, m.frame(hertz))
	}
	return all
}

func TestARunnerAtConstantSpeedAdvancesEvenlyAtAnyRefreshRate(t *testing.T) {
	for _, hertz := range []float64{30, 40, 50, 59.94, 60, 75, 90, 120, 144, 165, 240} {
		t.Run(fmt.Sprint(hertz), func(t *testing.T) {
			m := newMonitor(t, straight())
			m.frames(hertz, 6) // the runner and the camera get up to speed
			even := float64(m.world.Tuning().RunSpeed.Pixels()) * domain.TicksPerSecond / hertz
			frames := m.frames(hertz, 10)
			for i, now := range frames[1:] {
				step := float64(now.runner - frames[i].runner)
				if math.Abs(step-even) > 1 || now.ghost-now.runner != 50 || now.runner-now.camera != frames[0].runner-frames[0].camera {
					t.Fatalf("frame %d went from %+v to %+v, where an even step is %.2f", i, frames[i], now, even)
				}
			}
		})
	}
}

func TestSixtyHertzAlwaysShowsTheLatestTickEvenAfterAHitch(t *testing.T) {
	for _, hertz := range []float64{59.94, 60, 60.05} {
		m := newMonitor(t, straight())
		for i := range 1000 {
			if i%300 == 200 {
				m.seconds += 0.1
			}
			if got, latest := m.frame(hertz).runner, pointOf(m.world.Runners[0].Feet()).X; got != latest {
				t.Fatalf("%g Hz, frame %d: the runner is drawn at %d, and is at %d", hertz, i, got, latest)
			}
		}
	}
}

func TestARespawnLeavesNoStreak(t *testing.T) {
	m := newMonitor(t, levelOf("...... S.^..G ######")) // nearer than a tick could carry a runner
	start, respawns, last := pointOf(m.world.Runners[0].Feet()).X, 0, 0
	for range 600 {
		now := m.frame(144).runner
		if now < last {
			if respawns++; now > start+1 {
				t.Fatalf("the runner went back from %d to %d, on the way to %d", last, now, start)
			}
		}
		last = now
	}
	if respawns < 2 {
		t.Errorf("%d respawns", respawns)
	}
}

func TestASeekLeavesNoStreak(t *testing.T) {
	for _, ticks := range []int{5, longestBlend + 1} {
		m := newMonitor(t, straight())
		m.frames(144, 3)
		for range ticks {
			m.world.Advance(m.controller)
		}
		if ticks <= longestBlend { // a longer one needs no telling
			m.view.Reset(m.world)
		}
		m.view.Update(m.world)
		landed := pointOf(m.world.Runners[0].Feet()).X
		for _, now := range m.frames(144, 0.1) {
			if now.runner < landed {
				t.Errorf("after %d ticks the runner is drawn at %d, before %d", ticks, now.runner, landed)
			}
		}
	}
}

func TestAViewThatIsNoLongerUpdatedStandsStill(t *testing.T) {
	m := newMonitor(t, straight())
	m.frames(144, 3)
	m.paused = true
	m.frames(144, 0.05)
	if frames := slices.Compact(m.frames(144, 1)); len(frames) != 1 {
		t.Errorf("it shows %v", frames)
	}
}

func TestMoversAreDrawnBetweenTicksInBothDirectionsOfTime(t *testing.T) {
	level := straight()
	level.Platforms = []domain.Mover{{Path: []domain.Cell{{}, {Col: 40}}, Width: 1, Speed: 240}}
	route := &worldOn(t, level, 1).Course().Platforms()[0]
	for earlier, want := range map[float32]int{0: 40, 0.25: 39, 1: 36, 1.5: 34, -0.5: 42, -1.25: 45} {
		if got := onRoute(route, &domain.World{State: domain.State{Tick: 10}}, earlier); got != image.Pt(want, 0) {
			t.Errorf("%g ticks earlier it is at %v, want %d", earlier, got, want)
		}
	}
}
