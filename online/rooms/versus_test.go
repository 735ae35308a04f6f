package rooms_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

func TestOnAnyNetworkEveryPeerEndsWithTheRefereesReplay(t *testing.T) {
	rollbacks, blows := 0, 0
	for seed := range uint64(40) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 1))
			upTo := func(d time.Duration) time.Duration { return time.Duration(random.Int64N(int64(d) + 1)) }
			paths := make([]roomstest.Path, 2+seed%3)
			for i := range paths {
				paths[i] = roomstest.Path{RoundTrip: upTo(300 * ms), Jitter: upTo(60 * ms), Drift: upTo(20) - 10}
			}
			n := race(t, seed, paths...)
			for _, m := range n.Machines {
				m.Frame = func(u guest.Update) {
					if u.Disputed != nil {
						t.Errorf("a peer disagreed at %v", u.Disputed.Result.Ticks)
					}
				}
				watchCorrections(m, func([domain.MaxRunners]domain.Vec) { rollbacks++ })
			}
			for range 6 {
				m := n.Machines[random.IntN(len(paths))]
				[]func(time.Duration){m.Stall, m.Sleep, m.Drop}[random.IntN(3)](min(upTo(3*time.Second), 2*time.Second))
				n.Run(upTo(3 * time.Second))
			}
			join(n, seed, delay(100*ms)) // late, so a spectator
			for _, events := range eventsOf(t, finish(t, n, n.Machines...)) {
				for _, e := range events {
					if e.Kind == domain.Shoved || e.Kind == domain.Chilled && e.Piece == domain.NoPiece {
						blows++
					}
				}
			}
		})
	}
	if t.Logf("%d rollbacks moved a runner, and runners hit each other %d times", rollbacks, blows); rollbacks < 3000 || blows < 100 {
		t.Error("that is too few for the test to mean much")
	}
}

func TestOwnCommandsActAtOnceAndKeepTheirTicks(t *testing.T) {
	n := race(t, 1, delay(300*ms), delay(300*ms))
	me := n.Machines[0]
	own, start := watch(me), me.Peer.World().Tick
	me.Frame = func(guest.Update) {
		if r := me.Peer.World().Runners[0]; me.Racing() && len(me.Saved) == 0 && r.StickX != own.Controller.(*brawler).stick && me.Round.Phase == wire.Playing {
			t.Fatalf("at tick %d the runner has not felt the stick", me.Peer.World().Tick)
		}
	}
	n.Run(10 * time.Second)
	me.Frame = nil
	round := finish(t, n, n.Machines...)
	want := replays.Tidy(own.given, func(c domain.Command) bool { return c.Tick < round.Result.Ticks })
	got := commandsOf(round, 0)
	if got = got[domain.FirstAt(got, start):]; !slices.Equal(got, want) || len(want) < 100 || me.Peer.Stalls > 0 {
		t.Errorf("%d commands were given and %d recorded, with %d stalls", len(want), len(got), me.Peer.Stalls)
	}
}

func TestASecondOfSilenceHoldsNobodyUpAndLateCommandsKeepTheirOrder(t *testing.T) {
	n := race(t, 2, delay(300*ms), delay(300*ms))
	me := n.Machines[0]
	own, start := watch(me), me.Peer.World().Tick
	n.Run(time.Second)
	presses := func(commands []domain.Command) (kinds []domain.Command) {
		for _, c := range commands {
			if c.Kind != domain.Move && c.Arg != domain.Release {
				kinds = append(kinds, domain.Command{Kind: c.Kind, Arg: c.Arg})
			}
		}
		return kinds
	}
	before := me.Peer.World().Tick
	me.Stall(time.Second)
	n.Run(time.Second)
	if played := me.Peer.World().Tick - before; played < 59 {
		t.Errorf("in a second of silence the runner played %d ticks", played)
	}
	n.Run(3 * time.Second)
	given := presses(own.given)
	recorded := commandsOf(finish(t, n, n.Machines...), 0)
	recorded = recorded[domain.FirstAt(recorded, start):]
	if got := presses(recorded); len(given) < 10 || !slices.Equal(got[:len(given)], given) {
		t.Errorf("the presses were\n%v\nand the replay has\n%v", given, got)
	}
	if late := slices.IndexFunc(own.given, func(c domain.Command) bool { return !slices.Contains(recorded, c) }); late < 0 {
		t.Error("no command was late")
	}
	for i, m := range n.Machines {
		if m.Peer.Stalls > 0 {
			t.Errorf("machine %d waited for %d ticks", i, m.Peer.Stalls)
		}
	}
}

func TestAStickThatNeverRestsIsOnTimeAgainSoonAfterAStall(t *testing.T) {
	n := race(t, 3, delay(100*ms), delay(100*ms))
	me := n.Machines[0]
	own := &witness{Controller: wobble{}}
	me.Controller = own
	me.Stall(2 * time.Second)
	n.Run(6 * time.Second)
	last := own.given[len(own.given)-1]
	n.Run(time.Second)
	if !slices.Contains(me.Peer.Confirmed().Since(0), last) {
		t.Errorf("%+v was moved", last)
	}
}

// wobble wants the stick somewhere new on two ticks out of three.
type wobble struct{}

func (wobble) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	if x := domain.Axis(w.Tick*2/3%100) - 50; w.Runners[0].StickX != x {
		dst = append(dst, domain.Command{Tick: w.Tick, Kind: domain.Move, X: x})
	}
	return dst
}

func TestClocksThatDriftAreDrawnTogetherWithNoPause(t *testing.T) {
	fast, slow := delay(150*ms), delay(150*ms)
	fast.Drift, slow.Drift = 10, -10
	n := race(t, 4, fast, slow)
	var depth [2]int
	for i, m := range n.Machines {
		m.Controller = &pacer{actor: domain.Actor(i)}
		shown := float32(-1)
		m.Frame = func(u guest.Update) {
			now := float32(m.Peer.World().Tick) - u.Short
			if moved := now - shown; shown > 0 && (moved < 0.94 || moved > 1.06) {
				t.Fatalf("machine %d's picture moved by %.2f ticks in a frame", i, moved)
			}
			shown = now
			for _, e := range u.Frame.Began {
				if int(e.Actor) == 1-i {
					depth[i] += int(m.Peer.World().Tick - e.Tick)
				}
			}
		}
	}
	for range 120 { // apart from the room, they would end 144 ticks from each other
		n.Run(time.Second)
		if gap := n.Machines[0].Peer.World().Tick - n.Machines[1].Peer.World().Tick; gap < -6 || gap > 6 {
			t.Fatalf("after %v they are %d ticks apart", n.Now, gap)
		}
	}
	if t.Logf("the ages of each other's effects total %v", depth); depth[0] > 2*depth[1] || depth[1] > 2*depth[0] {
		t.Error("one has most of the rollbacks")
	}
}

// pacer jumps on the spot.
type pacer struct{ actor domain.Actor }

func (p *pacer) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	switch w.Tick % 60 {
	case 0:
		dst = append(dst, domain.Command{Tick: w.Tick, Actor: p.actor, Kind: domain.Move}, domain.Command{Tick: w.Tick, Actor: p.actor, Kind: domain.Jump, Arg: domain.Press})
	case 2:
		dst = append(dst, domain.Command{Tick: w.Tick, Actor: p.actor, Kind: domain.Move}, domain.Command{Tick: w.Tick, Actor: p.actor, Kind: domain.Jump, Arg: domain.Release})
	}
	return dst
}

func TestAllAgreeOnTheTickAtWhichAPlayerLeft(t *testing.T) {
	n := race(t, 5, delay(20*ms), delay(300*ms), delay(150*ms))
	leaver := n.Machines[2]
	leaver.Controller = domain.NewScript([]domain.Command{
		{Tick: 20, Actor: 2, Kind: domain.Move, X: 900}, {Tick: 20, Actor: 2, Kind: domain.Jump, Arg: domain.Press}})
	n.Run(2 * time.Second)
	leaver.Drop(time.Hour)
	n.Run(time.Second)
	left := n.Machines[0].Peer.Left(2)
	if other := n.Machines[1].Peer.Left(2); left == 0 || other != left {
		t.Fatalf("one has them leave at tick %d, and another at %d", left, other)
	}
	last := commandsOf(finish(t, n, n.Machines[:2]...), 2)
	want := []domain.Command{{Tick: left, Actor: 2, Kind: domain.Move}, {Tick: left, Actor: 2, Kind: domain.Jump, Arg: domain.Release}}
	if last = last[len(last)-2:]; !slices.Equal(last, want) {
		t.Errorf("their last commands are %+v, want %+v", last, want)
	}
}

func TestAHiddenTabRejoinsAndNobodyWaitedForIt(t *testing.T) {
	for _, nap := range []time.Duration{3 * time.Second, 15 * time.Second} { // the room hangs up after 10
		n := race(t, 6, delay(80*ms), delay(80*ms))
		awake, napper := n.Machines[0], n.Machines[1]
		awake.Controller = &pacer{}
		n.Run(time.Second)
		napper.Sleep(nap)
		n.Run(nap - 10*ms)
		if lag := awake.Peer.World().Tick - awake.Peer.Confirmed().World().Tick; lag > 15 || awake.Peer.Stalls > 0 || awake.Peer.Left(1) == 0 {
			t.Errorf("after %v the other is %d ticks ahead of the room, and waited for %d", nap, lag, awake.Peer.Stalls)
		}
		n.Run(time.Second)
		if gap := awake.Peer.World().Tick - napper.Peer.World().Tick; gap < -3 || gap > 3 || awake.Peer.Left(1) != 0 {
			t.Errorf("a second after %v the tab is %d ticks behind", nap, gap)
		}
		if round := finish(t, n, awake, napper); round.Result.Times[1] == 0 {
			t.Errorf("after %v the tab's runner did not go on to finish", nap)
		}
	}
}

// tamper changes the next so many hashes that a machine is sent.
func tamper(m *roomstest.Machine, times int) {
	m.Received = func(message []byte) []byte {
		news, err := wire.ReadNews(message)
		if err != nil || times == 0 || len(news.Placed) > 0 {
			return message
		}
		news.Hash, times = news.Hash+1, times-1
		return wire.NewsBytes(news)
	}
}

func TestAPeerThatDisagreesKeepsATracedReplayAndRejoins(t *testing.T) {
	n := race(t, 7, delay(100*ms), delay(100*ms))
	me := n.Machines[0]
	var disputed []*replays.Replay
	me.Frame = func(u guest.Update) {
		if u.Disputed != nil {
			disputed = append(disputed, u.Disputed)
		}
	}
	n.Run(2 * time.Second)
	tamper(me, 1)
	finish(t, n, n.Machines...)
	if len(disputed) != 1 || !disputed[0].Traced() || replays.Verify(disputed[0]) != nil || disputed[0].Result.Ticks < 100 {
		t.Errorf("it kept %d replays", len(disputed))
	}
}

func TestAPeerThatKeepsDisagreeingStops(t *testing.T) {
	n := race(t, 7, delay(100*ms), delay(100*ms))
	tamper(n.Machines[0], 1000)
	finish(t, n, n.Machines[1])
	if _, is := errors.AsType[*rollback.Disagreement](n.Machines[0].Err); !is {
		t.Errorf("its error is %v", n.Machines[0].Err)
	}
}

// Whatever began and was never undone must be, one for one, what happened in the end.
func TestEffectsBeginOnceAndAreUndoneIfTheyDidNotHappen(t *testing.T) {
	type what struct {
		kind  domain.EventKind
		actor domain.Actor
		piece domain.PieceID
	}
	undone := 0
	for seed := range uint64(12) {
		n := roomstest.New(t, seed, wire.Rules{Mode: wire.Versus, Players: 3}, street(t))
		me, standing := join(n, seed, delay(300*ms)), map[int]rollback.Effect{}
		join(n, seed, delay(200*ms))
		join(n, seed, delay(50*ms))
		me.Frame = func(u guest.Update) {
			if u.Frame == nil {
				return
			}
			for _, e := range u.Frame.Began {
				standing[e.ID] = e
			}
			for _, e := range u.Frame.Undone {
				if _, began := standing[e.ID]; !began || e.Actor != me.Actor() && (e.Kind == domain.Died || e.Kind == domain.Finished) {
					t.Errorf("%+v was undone", e)
				}
				delete(standing, e.ID)
				undone++
			}
		}
		n.Run(20 * time.Second)
		for _, m := range n.Machines {
			m.Controller = &rest{m.Actor()}
		}
		n.Run(4 * time.Second)
		round := me.Peer.Confirmed().Replay()
		// An enemy may still have done something near the end, which only one side has counted.
		tally, quietAt := map[what]int{}, round.Result.Ticks-30
		unsure := map[what]bool{}
		for tick, events := range eventsOf(t, round) {
			for _, e := range events {
				key := what{e.Kind, e.Actor, e.Piece}
				tally[key]++
				unsure[key] = unsure[key] || domain.Tick(tick) >= quietAt
			}
		}
		for _, e := range standing {
			key := what{e.Kind, e.Actor, e.Piece}
			tally[key]--
			unsure[key] = unsure[key] || e.Tick >= quietAt
		}
		for key, off := range tally {
			if off != 0 && !unsure[key] {
				t.Errorf("seed %d: %+v happened %d more times than it was shown", seed, key, off)
			}
		}
	}
	if undone < 50 {
		t.Errorf("only %d effects were undone, so the test means little", undone)
	}
}

// rest lets go of the stick.
type rest struct{ actor domain.Actor }

func (r *rest) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	return append(dst, domain.Command{Tick: w.Tick, Actor: r.actor, Kind: domain.Move})
}

func TestAFaultyPlayerAffectsOnlyThemselves(t *testing.T) {
	jump := func(tick domain.Tick, actor domain.Actor) domain.Command {
		return domain.Command{Tick: tick, Actor: actor, Kind: domain.Jump, Arg: domain.Press}
	}
	for name, forge := range map[string]func(now domain.Tick) rollback.Input{
		"another's runner": func(now domain.Tick) rollback.Input {
			return rollback.Input{Commands: []domain.Command{jump(now, 0), jump(now+1, 3)}, Through: now}
		},
		"far back": func(domain.Tick) rollback.Input { return rollback.Input{Commands: []domain.Command{jump(0, 1)}} },
		"far ahead": func(now domain.Tick) rollback.Input {
			return rollback.Input{Commands: []domain.Command{jump(now+100_000, 1)}, Through: now + 100_001}
		},
		"many commands": func(domain.Tick) (in rollback.Input) {
			for tick := range domain.Tick(100) {
				in.Commands = append(in.Commands, jump(tick, 1), jump(tick, 1), domain.Command{Tick: tick, Actor: 1, Kind: domain.Move, X: 1047})
			}
			return in
		},
	} {
		for _, each := range []int{1, 50} { // the second is a flood
			t.Run(fmt.Sprint(name, " x", each), func(t *testing.T) {
				n := race(t, 8, delay(100*ms), delay(100*ms))
				me, faulty := n.Machines[0], n.Machines[1]
				own, start := watch(me), me.Peer.World().Tick
				faulty.Frame = func(guest.Update) {
					for i := 0; i < each && faulty.Connected() && faulty.Peer != nil; i++ {
						faulty.Inject(wire.Input{Round: 1, Input: forge(faulty.Peer.World().Tick)}.Bytes())
					}
				}
				round := finish(t, n, me)
				want := replays.Tidy(own.given, func(c domain.Command) bool { return c.Tick < round.Result.Ticks })
				got := commandsOf(round, 0)
				if got = got[domain.FirstAt(got, start):]; !slices.Equal(got, want) || me.Peer.Stalls > 0 {
					t.Errorf("the other gave %d commands, has %d recorded, and waited for %d ticks", len(want), len(got), me.Peer.Stalls)
				}
				if rate := me.Bytes / int(n.Now/time.Second); rate > 2000 {
					t.Errorf("the other was sent %d bytes a second", rate)
				}
				if _, refused := errors.AsType[guest.Refusal](faulty.Err); each > 1 && !refused {
					t.Errorf("the flooder's visit ended with %v", faulty.Err)
				}
			})
		}
	}
}

func TestASpectatorHasNothingToCorrect(t *testing.T) {
	n := race(t, 9, delay(150*ms), delay(150*ms))
	n.Run(5 * time.Second)
	spectator := n.Join(wire.Hello{Runner: replays.Runner{Name: "Fan"}, Watching: true}, delay(150*ms))
	finish(t, n, spectator)
	if spectator.Peer.Rollbacks > 0 || spectator.Actor() != domain.Nobody {
		t.Errorf("they had %d rollbacks, as actor %d", spectator.Peer.Rollbacks, spectator.Actor())
	}
}
