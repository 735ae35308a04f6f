package rooms_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

// gait is how a rival moved on screen, counted in frames.
type gait struct {
	frames int
	// leaps are moves of over a tile, which is twice a dash's, other than at a death or when they really were about that fast.
	leaps int
	// falseDeaths show a death that never happened.
	falseDeaths int
	// inRock is all the frames spent there, and longestInRock the most in a row.
	inRock, longestInRock int
	// errors are the pixels from each frame to the truth, and strays those to anywhere that the rival was about then.
	errors, strays []float64
}

func pixels(v domain.Vec) float64 {
	return math.Hypot(float64(v.X), float64(v.Y)) / float64(domain.Pixel)
}

// add compares the frames of a round, by tick, with what happened in it.
func (g *gait) add(shown map[domain.Tick]domain.Runner, w *domain.World, script *domain.Script, end domain.Tick, actor domain.Actor) {
	var truth []domain.Runner
	stuck := 0
	for ; w.Tick < end; w.Advance(script) {
		truth = append(truth, w.Runners[actor])
		r, seen := shown[w.Tick]
		if stuck++; !seen || !rollback.InRock(w, &r) || r.Dead() {
			stuck = 0
		}
		g.inRock, g.longestInRock = g.inRock+min(stuck, 1), max(g.longestInRock, stuck)
	}
	for tick := range end {
		r, seen := shown[tick]
		was, seenBefore := shown[tick-1]
		if !seen || !seenBefore || r.FinishedAt > 0 {
			continue
		}
		g.frames++
		if r.Deaths > truth[min(tick+12, end-1)].Deaths {
			g.falseDeaths++
		}
		fastest := 0.0
		for _, q := range truth[max(tick-8, 0):tick] {
			fastest = max(fastest, pixels(domain.Vec{X: q.VX, Y: q.VY + q.Grade.Drop(q.VX)}))
		}
		if r.Deaths == was.Deaths && !was.Dead() && pixels(r.Feet().Sub(was.Feet())) > max(16, fastest+4) {
			g.leaps++
		}
		if r.Active() && r.Deaths == truth[tick].Deaths {
			stray := math.Inf(1)
			for _, q := range truth[max(tick-24, 0):min(tick+6, end)] {
				stray = min(stray, pixels(r.Feet().Sub(q.Feet())))
			}
			g.strays = append(g.strays, stray)
			g.errors = append(g.errors, pixels(r.Feet().Sub(truth[tick].Feet())))
		}
	}
}

func percentile(values []float64, percent int) float64 {
	return slices.Sorted(slices.Values(values))[len(values)*percent/100]
}

func (g *gait) String() string {
	return fmt.Sprintf("%d frames: %d leaps, %d of false deaths, %d in rock (%d in a row); median and 95th percentile: %.0f and %.0f px from the truth, %.0f and %.0f from the path",
		g.frames, g.leaps, g.falseDeaths, g.inRock, g.longestInRock, percentile(g.errors, 50), percentile(g.errors, 95), percentile(g.strays, 50), percentile(g.strays, 95))
}

// gaits races two human bots on some levels, and gives how the rival moves in the bare prediction and in the Picture.
func gaits(t testing.TB, roundTrip time.Duration, levels ...assets.Level) (bare, pictured gait) {
	for _, level := range levels {
		var picture rollback.Picture
		shown := [2]map[domain.Tick]domain.Runner{{}, {}}
		const rival = 1
		round := duel(t, builtIn(t, level), roundTrip, func(me *roomstest.Machine) {
			me.Frame = func(u guest.Update) {
				if u.Frame != nil && me.Round.Number == 1 {
					picture.Update(me.Peer, u.Frame)
					for i, w := range []*domain.World{me.Peer.World(), picture.World()} {
						shown[i][w.Tick] = w.Runners[rival]
					}
				}
			}
		})
		for i, g := range []*gait{&bare, &pictured} {
			g.add(shown[i], round.NewWorld(), domain.NewScript(round.Commands), round.Result.Ticks, rival)
		}
	}
	return bare, pictured
}

func TestARivalMovesLikeARunnerAt150ms(t *testing.T) {
	bare, pictured := gaits(t, 150*ms, thirdLevels()[0], thirdLevels()[4])
	t.Logf("bare: %v\npictured: %v", &bare, &pictured)
	if bare.leaps < 50 {
		t.Errorf("the race leaves too little to smooth: %v", &bare)
	}
	if pictured.leaps > 0 || pictured.falseDeaths > 0 || pictured.inRock*100 > pictured.frames || pictured.longestInRock > 4 ||
		percentile(pictured.strays, 95) > 20 || percentile(pictured.errors, 50) > 32 {
		t.Errorf("the rival moves like a glitch: %v", &pictured)
	}
}

func TestARivalWhoIsOnlyPredictedToDieStaysAndOneWhoDiesIsCutToTheStart(t *testing.T) {
	air := strings.Repeat(".", 40) + "G"
	course := racetest.Course(t, "Thorns", air, air, air, air, ".S..........^..........^................G", strings.Repeat("#", len(air)))
	n := roomstest.New(t, 1, wire.Rules{Mode: wire.Versus, Players: 2}, course)
	me := n.Join(named("Me"), delay(300*ms))
	n.Until("the first is in", me.Connected)
	rival := n.Join(named("Rival"), delay(300*ms))
	// They jump the first thorn at the last moment, and run into the second.
	rival.Controller = domain.NewScript([]domain.Command{{Actor: 1, Kind: domain.Move, X: domain.FullTilt}, {Tick: 50, Actor: 1, Kind: domain.Jump, Arg: domain.Press}})
	var picture rollback.Picture
	var predicted, shown []int // the columns of deaths
	var last domain.Runner
	me.Frame = func(u guest.Update) {
		if u.Frame == nil {
			return
		}
		picture.Update(me.Peer, u.Frame)
		r, figure := &me.Peer.World().Runners[1], picture.World().Runners[1]
		if r.Dead() {
			predicted = append(predicted, r.Feet().Cell().Col)
		}
		if figure.Dead() {
			shown = append(shown, figure.Feet().Cell().Col)
		}
		last = figure
	}
	n.Until("the rival is back", func() bool { return last.Deaths > 0 && !last.Dead() })
	if last.Feet().Cell().Col != 1 {
		t.Errorf("the figure comes back at %v", last.Feet().Cell())
	}
	if len(predicted) == 0 || predicted[0] > 13 || len(shown) == 0 || shown[0] < 22 {
		t.Errorf("deaths were predicted at %v, and shown at %v", slices.Compact(predicted), slices.Compact(shown))
	}
}

// BenchmarkPicture measures the same as the test at 150 ms, on the third level of each world.
func BenchmarkPicture(b *testing.B) {
	for _, roundTrip := range []time.Duration{50 * ms, 150 * ms, 300 * ms} {
		b.Run(fmt.Sprint(roundTrip), func(b *testing.B) {
			for b.Loop() {
				bare, pictured := gaits(b, roundTrip, thirdLevels()...)
				b.Logf("\nbare: %v\npictured: %v", &bare, &pictured)
			}
		})
	}
}
