package rooms_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

func thirdLevels() []assets.Level {
	return slices.DeleteFunc(slices.Clone(assets.Levels()), func(l assets.Level) bool { return l.Place != 3 })
}

func builtIn(b testing.TB, asset assets.Level) *domain.Course {
	level, err := levelfile.Parse(asset.ID, asset.Text())
	if err != nil {
		b.Fatal(err)
	}
	course, err := domain.NewCourse(level)
	if err != nil {
		b.Fatal(err)
	}
	return course
}

// BenchmarkCorrections races two human bots on the third level of each world, and gives
// how far rollbacks move the rival, in pixels. Each player has the stated round trip to the room.
func BenchmarkCorrections(b *testing.B) {
	for _, roundTrip := range []time.Duration{50 * ms, 150 * ms, 300 * ms} {
		b.Run(fmt.Sprint(roundTrip), func(b *testing.B) {
			var sizes []float64
			var ticks domain.Tick
			for b.Loop() {
				for _, asset := range thirdLevels() {
					ticks += duel(b, builtIn(b, asset), roundTrip, func(me *roomstest.Machine) {
						watchCorrections(me, func(by [domain.MaxRunners]domain.Vec) {
							if by[1] != (domain.Vec{}) {
								sizes = append(sizes, pixels(by[1]))
							}
						})
					}).Result.Ticks
				}
			}
			slices.Sort(sizes)
			b.ReportMetric(float64(len(sizes))*domain.TicksPerSecond/float64(ticks), "corrections/s")
			b.ReportMetric(sizes[len(sizes)/2], "median-px")
			b.ReportMetric(sizes[len(sizes)*95/100], "p95-px")
		})
	}
}

// duel races two human bots. watch is given the first, whose rival is actor 1, before the start.
func duel(b testing.TB, course *domain.Course, roundTrip time.Duration, watch func(me *roomstest.Machine)) *replays.Replay {
	n := roomstest.New(b, 1, wire.Rules{Mode: wire.Versus, Players: 2}, course)
	me := n.Join(named("Me"), delay(roundTrip))
	n.Until("the first is in", me.Connected)
	rival := n.Join(named("Rival"), delay(roundTrip))
	n.Until("the countdown", func() bool { return me.Peer != nil && rival.Peer != nil })
	plan, _ := bots.PlanHuman(b.Context(), domain.NewWorld(course, domain.StandardTuning(), course.Level().Seed, 1), 6, bots.Options{})
	for seed, m := range n.Machines {
		m.Controller = plan.NewHuman(m.Peer.World(), m.Actor(), uint64(seed))
	}
	watch(me)
	return finish(b, n, me, rival)
}

// BenchmarkRollBack is a frame that steps 60 ticks of four runners again, on the built-in level where that takes longest.
func BenchmarkRollBack(b *testing.B) {
	const start, depth = 600, 60
	var worst time.Duration
	for b.Loop() {
		for _, asset := range assets.Levels() {
			data, _ := assets.Ghost(asset.ID, "gold")
			gold, err := replays.Decode(data)
			if err != nil {
				b.Fatal(err)
			}
			var commands []domain.Command
			for _, c := range gold.Commands {
				for actor := range domain.Actor(domain.MaxRunners) {
					c.Actor = actor
					commands = append(commands, c)
				}
			}
			setup := replays.NewSetup(gold.Course, "", make([]replays.Runner, domain.MaxRunners)...)
			slices.SortFunc(commands, domain.Command.Compare)
			hash := replays.Record(setup, commands, start).Result.Hash
			fastest := time.Hour
			for range 5 {
				peer, at := rollback.NewPeer(setup, domain.Nobody), domain.FirstAt(commands, start)
				peer.Receive(rollback.News{Placed: commands[:at], Confirmed: start, Hash: uint32(hash)})
				_, _ = peer.Advance(start+depth, nil)
				peer.Receive(rollback.News{Placed: append(commands[at:len(commands):len(commands)], domain.Command{Tick: start, Kind: domain.Attack}), Confirmed: start})
				began := time.Now()
				if _, err := peer.Advance(start+depth, nil); err != nil || peer.Rollbacks != 1 {
					b.Fatal(peer.Rollbacks, err)
				}
				fastest = min(fastest, time.Since(began))
			}
			worst = max(worst, fastest)
		}
	}
	b.ReportMetric(float64(worst.Microseconds()), "worst-µs")
}
