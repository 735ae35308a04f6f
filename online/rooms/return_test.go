package rooms_test

import (
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

func TestAWinnerWhoMissesTheEndOfTheRoundStillKeepsIt(t *testing.T) {
	for name, miss := range map[string]func(*roomstest.Network, *roomstest.Machine){
		"a hidden tab":            func(_ *roomstest.Network, m *roomstest.Machine) { m.Sleep(time.Minute) },
		"back for the next round": func(_ *roomstest.Network, m *roomstest.Machine) { m.Drop(23 * time.Second) },
		"back for its results":    func(_ *roomstest.Network, m *roomstest.Machine) { m.Drop(28 * time.Second) },
		"never back":              func(_ *roomstest.Network, m *roomstest.Machine) { m.Drop(time.Hour) },
		"the server stops":        func(n *roomstest.Network, _ *roomstest.Machine) { n.Room.Close("it is stopping") },
	} {
		t.Run(name, func(t *testing.T) {
			n := lobby(t, 3)
			winner, others := n.Machines[0], n.Machines[1:]
			winner.Walk(30 * domain.TicksPerSecond)
			others[0].Controller, others[1].Controller = domain.Controllers{}, domain.Controllers{}
			ask(n, winner, wire.Request{Start: true})
			n.Until("the win", func() bool { return winner.Peer.Confirmed().World().Finished() })
			won := winner.Peer.Confirmed().World().FinishTime()
			miss(n, winner)
			n.Run(17 * time.Second)
			others[0].Walk(0)
			others[1].Walk(10)
			n.Run(2 * time.Minute)
			if len(winner.Saved) == 0 || winner.Saved[0].Result.Times[0] != won || replays.Verify(winner.Saved[0]) != nil {
				t.Errorf("the win in %v is not the first of the %d rounds saved", won, len(winner.Saved))
			}
		})
	}
}

func TestALineThatWasGivenUpOnCannotDisplaceALaterOne(t *testing.T) {
	n := lobby(t, 2)
	m := n.Machines[0]
	m.RoundTrip = 16 * time.Second
	m.Drop(0)
	n.Run(time.Second)
	m.Path = delay(40 * ms)
	if n.Run(15 * time.Second); !m.Connected() || m.You != 1 {
		t.Errorf("the visit ended with %v", m.Err)
	}
}

func TestAReloadedPageTakesThePlaceOfOneThatHasOftenComeBack(t *testing.T) {
	n := lobby(t, 1)
	old, hello := n.Machines[0], named("Reloaded")
	for range 3 {
		old.Drop(0)
		n.Run(time.Second)
	}
	hello.Token = old.Token()
	reloaded := enter(n, hello)
	reloaded.Drop(0)
	if n.Run(time.Second); !reloaded.Connected() || reloaded.You != 1 {
		t.Errorf("it is member %d, with the error %v", reloaded.You, reloaded.Err)
	}
	wantEnd(t, old, "somewhere else")
}

func TestComingBackOftenInOneLongAttemptIsNotRunningTooFast(t *testing.T) {
	n := timeAttack(t, 1)
	a, watcher := attack(n, 1, delay(50*ms)), enter(n, named("Watcher"))
	a.Controller = &pacer{}
	n.Until("the start", a.Racing)
	n.Run(time.Minute)
	for range 15 {
		a.Drop(0)
		n.Run(2 * time.Second)
	}
	if a.Err != nil {
		t.Fatalf("the visit ended with %v", a.Err)
	}
	a.Controller = &rest{}
	n.Run(2 * time.Second)
	rival := watcher.Rivals[0].World
	if own := replays.Record(a.Setup(), a.run.Since(0), rival.Tick); own.Result.Hash != rival.Hash() || a.run.World().Tick-rival.Tick > 120 {
		t.Errorf("the rival at tick %d is not the attempt, which is at %d", rival.Tick, a.run.World().Tick)
	}
}

func TestComingBackDuringTheCountdownCostsNoTime(t *testing.T) {
	n := lobby(t, 2)
	me := n.Machines[1]
	me.Path = delay(300 * ms)
	me.Walk(0)
	ask(n, n.Machines[0], wire.Request{Start: true})
	me.Drop(0)
	if n.Run(2 * time.Second); n.Machines[0].Peer.Left(1) != 0 {
		t.Error("the other is told that they are still away")
	}
	if first := commandsOf(finish(t, n, n.Machines...), 1)[0]; first.Tick != 0 {
		t.Errorf("they set off at tick %d", first.Tick)
	}
}

func TestAMatchThatStopsForWantOfARivalGoesOnIfTheyComeBack(t *testing.T) {
	for rival, wins := range map[string]int{"the same": 2, "another": 0} {
		n := lobby(t, 2)
		maker, other := n.Machines[0], n.Machines[1]
		ask(n, maker, wire.Request{Start: true})
		n.Until("the second results", func() bool { return len(maker.Saved) == 2 })
		other.Drop(8 * time.Second)
		if n.Run(10 * time.Second); rival == "another" {
			other.Leave()
			enter(n, named("Another"))
		}
		ask(n, maker, wire.Request{Start: true})
		if me, _ := maker.Member(maker.You); me.Wins != wins || maker.Round.OfMatch != wins+1 {
			t.Errorf("against %s rival, round %d begins with %d wins", rival, maker.Round.OfMatch, me.Wins)
		}
	}
}
