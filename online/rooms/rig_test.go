package rooms_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

const ms = time.Millisecond

// street takes about 20 seconds, and has enemies, items and hazards all the way.
func street(t testing.TB) *domain.Course {
	row := func(start, part, end string) string { return start + strings.Repeat(part, 7) + end }
	return racetest.Course(t, "Street",
		row("#...", "..............................", "G#"),
		row("#...", "............F.................", "G#"),
		row("#...", "............................C.", "G#"),
		row("#...", ".....===.........%%%........C.", "G#"),
		row("#...", "............................C.", "G#"),
		row("#...", "............................C.", "G#"),
		row("#S..", "..B.......W.....#....^...H..C.", "G#"),
		row("####", "##############################", "##"))
}

// brawler heads right, jumping, dashing, swinging and casting at random. Like a
// person's controller, it works out its Moves and releases from the state.
type brawler struct {
	machine *roomstest.Machine
	random  *rand.Rand
	stick   domain.Axis
}

func (b *brawler) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	actor := b.machine.Actor()
	if actor == domain.Nobody {
		actor = 0
	}
	add := func(c domain.Command) {
		c.Tick, c.Actor = w.Tick, actor
		dst = append(dst, c)
	}
	if b.random.IntN(25) == 0 || w.Tick == 0 {
		b.stick = [...]domain.Axis{1000, 1000, 1000, 1000, 1000, 700, 0, -1000}[b.random.IntN(8)]
	}
	r := &w.Runners[actor]
	if r.StickX != b.stick {
		add(domain.Command{Kind: domain.Move, X: b.stick})
	}
	switch roll := b.random.IntN(120); {
	case roll < 5 && r.JumpHeld:
		add(domain.Command{Kind: domain.Jump, Arg: domain.Release})
	case roll < 7:
		add(domain.Command{Kind: domain.Jump, Arg: domain.Press})
	case roll < 10:
		add(domain.Command{Kind: domain.Attack})
	case roll < 12:
		add(domain.Command{Kind: domain.UseAbility, Arg: domain.Dash + domain.Arg(roll%2)})
	case roll < 13:
		add(domain.Command{Kind: domain.UseItem, Arg: domain.Bomb})
	}
	return dst
}

func named(name string) wire.Hello { return wire.Hello{Runner: replays.Runner{Name: name}} }

func join(n *roomstest.Network, seed uint64, path roomstest.Path) *roomstest.Machine {
	m := n.Join(named(fmt.Sprint("Runner ", len(n.Machines)+1)), path)
	m.Controller = &brawler{machine: m, random: rand.New(rand.NewPCG(seed, uint64(len(n.Machines))))}
	return m
}

// race is a round of versus on the street, with a brawler on each path, just as its countdown ends.
func race(t testing.TB, seed uint64, paths ...roomstest.Path) *roomstest.Network {
	n := roomstest.New(t, seed, wire.Rules{Mode: wire.Versus, Players: len(paths)}, street(t))
	for _, path := range paths {
		m := join(n, seed, path)
		n.Until("a guest is in", m.Connected)
	}
	n.Until("the round starts", n.Machines[0].Racing)
	return n
}

func delay(roundTrip time.Duration) roomstest.Path {
	return roomstest.Path{RoundTrip: roundTrip, Jitter: roundTrip / 10}
}

// finish plays the first round out, and checks that each machine has the referee's replay of it.
func finish(t testing.TB, n *roomstest.Network, machines ...*roomstest.Machine) *replays.Replay {
	t.Helper()
	n.Until("the round ends", func() bool { return len(n.Played) > 0 })
	referees := n.Played[0]
	if err := replays.Verify(referees); err != nil || !referees.Result.Finished {
		t.Fatalf("the referee's replay has the result %+v, and the error %v", referees.Result, err)
	}
	for i, m := range machines {
		n.Until("a guest has the round", func() bool { return len(m.Saved) > 0 || m.Err != nil })
		if m.Err != nil || !bytes.Equal(encode(t, m.Saved[0]), encode(t, referees)) {
			t.Fatalf("machine %d does not have the referee's replay; its error is %v", i, m.Err)
		}
	}
	return referees
}

func encode(t testing.TB, r *replays.Replay) []byte {
	data, err := replays.Encode(r)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// eventsOf is a replay's events, by the tick of their Step.
func eventsOf(t testing.TB, r *replays.Replay) (byTick [][]domain.Event) {
	t.Helper()
	for w, script := r.NewWorld(), domain.NewScript(r.Commands); w.Tick < r.Result.Ticks; {
		byTick = append(byTick, append([]domain.Event(nil), w.Advance(script)...))
	}
	return byTick
}

func commandsOf(r *replays.Replay, actor domain.Actor) (own []domain.Command) {
	for _, c := range r.Commands {
		if c.Actor == actor {
			own = append(own, c)
		}
	}
	return own
}

// witness is a controller that keeps what another gives.
type witness struct {
	domain.Controller
	given []domain.Command
}

func watch(m *roomstest.Machine) *witness {
	w := &witness{Controller: m.Controller}
	m.Controller = w
	return w
}

func (wit *witness) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	all := wit.Controller.Commands(w, dst)
	wit.given = append(wit.given, all[len(dst):]...)
	return all
}

// corrections is a Controller that sees how far rollbacks move the runners. A peer asks
// its controller after any rollback, at the tick on which the last frame ended.
type corrections struct {
	domain.Controller
	tick  domain.Tick
	feet  [domain.MaxRunners]domain.Vec
	moved func([domain.MaxRunners]domain.Vec)
}

// watchCorrections calls moved for each rollback that moves a runner. Set the machine's Controller and Frame first.
func watchCorrections(m *roomstest.Machine, moved func(by [domain.MaxRunners]domain.Vec)) {
	c, frame := &corrections{Controller: m.Controller, tick: -1, moved: moved}, m.Frame
	m.Controller, m.Frame = c, func(u guest.Update) {
		if frame != nil {
			frame(u)
		}
		if c.tick = -1; u.Frame != nil && m.Peer != nil {
			c.tick = m.Peer.World().Tick
			for i := range m.Peer.World().Runners {
				c.feet[i] = m.Peer.World().Runners[i].Feet()
			}
		}
	}
}

func (c *corrections) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	var by [domain.MaxRunners]domain.Vec
	for i := range w.Runners {
		by[i] = w.Runners[i].Feet().Sub(c.feet[i])
	}
	if w.Tick == c.tick && by != [domain.MaxRunners]domain.Vec{} {
		c.moved(by)
	}
	return c.Controller.Commands(w, dst)
}
