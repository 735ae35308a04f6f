package rooms_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

// attacker plays one attempt after another, as a scene would.
type attacker struct {
	*roomstest.Machine
	run  *replays.Recorder
	best domain.Tick
	// giveUp is the tick at which an attempt is restarted.
	giveUp domain.Tick
}

func attack(n *roomstest.Network, seed uint64, path roomstest.Path) *attacker {
	a := &attacker{Machine: join(n, seed, path), giveUp: domain.MaxTicks}
	a.Frame = func(guest.Update) {
		if !a.Racing() {
			a.run = nil
			return
		}
		if a.run == nil || a.run.Over() || a.run.World().Tick >= a.giveUp {
			a.run = replays.NewRecorder(a.Setup())
		}
		a.run.Step(a.Controller)
		if time := a.run.World().FinishTime(); time > 0 && (a.best == 0 || time < a.best) {
			a.best = time
		}
		a.Follow(a.run)
	}
	return a
}

func timeAttack(t *testing.T, players int) *roomstest.Network {
	return roomstest.New(t, 1, wire.Rules{Mode: wire.TimeAttack, Minutes: 2, Players: players}, racetest.Lane(t), corridor(t, "Next"))
}

func TestTheTableHasEverybodysBestWhateverTheirNetworkDoes(t *testing.T) {
	n, random := timeAttack(t, 6), rand.New(rand.NewPCG(1, 1))
	var all []*attacker
	for i := range 6 {
		all = append(all, attack(n, 1, delay(time.Duration(i)*60*ms)))
	}
	n.Until("the start", all[0].Racing)
	all = append(all, attack(n, 1, delay(100*ms)))
	n.Until("the late joiner is in", all[6].Connected)
	for range 50 {
		a := all[random.IntN(len(all))]
		[]func(time.Duration){a.Stall, a.Sleep, a.Drop}[random.IntN(3)](2 * time.Second)
		n.Run(2 * time.Second)
	}
	n.Until("the results", func() bool { return all[0].Round.Phase == wire.Results })
	n.Run(time.Second)
	for _, viewer := range all {
		table := viewer.Table(nil)
		for _, a := range all {
			if m, _ := viewer.Member(a.You); m.Best != a.best || a.best == 0 {
				t.Errorf("member %d has %v in the table, and ran %v", a.You, m.Best, a.best)
			}
		}
		if !slices.IsSortedFunc(table, func(a, b wire.Member) int { return int(a.Best - b.Best) }) || table[0].Wins != 1 || table[1].Wins != 0 {
			t.Errorf("the table is %+v", table)
		}
	}
	n.Until("the next level", func() bool { return all[0].Round.Number == 2 })
	if name := all[0].Level.Course.Level().Name; name != "Next" || len(all[0].Table(nil)) > 0 {
		t.Errorf("the next round is on %s, with the table %v", name, all[0].Table(nil))
	}
}

func TestAFinishMadeWhileOfflineReachesTheTable(t *testing.T) {
	n := timeAttack(t, 1)
	a := attack(n, 1, delay(50*ms))
	n.Until("the start", a.Racing)
	a.Drop(time.Minute)
	n.Until("a finish", func() bool { return a.best > 0 })
	a.giveUp = 100
	if n.Run(time.Minute); len(a.Table(nil)) != 1 || a.Table(nil)[0].Best != a.best {
		t.Errorf("the table is %+v, want %v", a.Table(nil), a.best)
	}
}

func TestARivalIsTheirOwnRunAMomentLaterAndMovesInEveryFrame(t *testing.T) {
	n := timeAttack(t, 1)
	runner := attack(n, 2, roomstest.Path{RoundTrip: 150 * ms, Jitter: 40 * ms})
	runner.giveUp = 600
	states, play := map[uint64]time.Duration{}, runner.Frame
	runner.Frame = func(u guest.Update) {
		if play(u); runner.run != nil {
			states[runner.run.World().Hash()] = n.Now
		}
	}
	n.Run(8 * time.Second)
	late := n.Join(named("Late"), roomstest.Path{RoundTrip: 150 * ms, Jitter: 40 * ms})
	n.Run(2 * time.Second)
	frames, still, before := 0, 0, domain.Tick(0)
	late.Frame = func(guest.Update) {
		rival := late.Rivals[0]
		if at, played := states[rival.World.Hash()]; rival.Running() && (!played || n.Now-at > 1500*ms) {
			t.Fatalf("the rival at tick %d is real: %t, and %v old", rival.World.Tick, played, n.Now-at)
		}
		if frames++; rival.World.Tick == before {
			still++
		}
		before = rival.World.Tick
	}
	if n.Run(time.Minute); still*100 > frames*2 {
		t.Errorf("the rival stood still in %d of %d frames", still, frames)
	}
}

func TestAnAttemptCannotOutrunTheRoomsClock(t *testing.T) {
	n := timeAttack(t, 1)
	m := enter(n, named("Hasty"))
	n.Until("the start", m.Racing)
	m.Inject(wire.Stretches{Round: 1, List: []wire.Stretch{{Restart: true, Ticks: domain.MaxTicks}}}.Bytes())
	n.Run(time.Second)
	wantEnd(t, m, "faster than the room's clock")
}

func TestAFullRoomSendsEachGuestUnder10KBASecond(t *testing.T) {
	n := timeAttack(t, wire.MaxMembers)
	me := attack(n, 3, delay(100*ms))
	var commands *witness
	for range wire.MaxMembers - 1 {
		a := attack(n, 3, delay(100*ms))
		commands = watch(a.Machine)
		// One guest steps all the ghosts. For each to do so would take a minute.
		a.Received = func(message []byte) []byte {
			if wire.KindOf(message) == wire.KindStretches {
				return nil
			}
			return message
		}
	}
	n.Until("the start", me.Racing)
	wantEnd(t, enter(n, named("One more")), "full")
	const seconds = 8
	bytes, given := me.Bytes, len(commands.given)
	n.Run(seconds * time.Second)
	bytes, given = (me.Bytes-bytes)/seconds, (len(commands.given)-given)/seconds
	running := len(slices.DeleteFunc(slices.Clone(me.Rivals), func(r *guest.Rival) bool { return !r.Running() }))
	if t.Logf("%d bytes a second, for %d rivals on the move who each give about %d commands a second", bytes, running, given); bytes >= 10_000 || len(me.Rivals) != wire.MaxMembers-1 || running < 240 || given < 6 {
		t.Error("want under 10,000 for 255 and 6")
	}
}
