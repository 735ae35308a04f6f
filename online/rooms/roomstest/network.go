// Package roomstest puts a room and its guests on a simulated network, with simulated
// clocks. Everything follows from a seed. Only tests import it.
package roomstest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rooms"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

// Code is that of the one room.
const Code = "A234567"

// Shipped has no levels, so codes carry them.
var Shipped = replays.Shipped{
	Tunings: []domain.Tuning{domain.StandardTuning()},
	Level:   func(string) (*domain.Course, string) { return nil, "" },
}

// step is the grain of the simulated time.
const step = time.Millisecond

// Network is a room and the machines around it.
type Network struct {
	Room     *rooms.Room
	Machines []*Machine
	// Played is the referee's replay of each round of versus.
	Played []*replays.Replay
	// Open is whether the room is still wanted.
	Open bool
	Now  time.Duration

	t      testing.TB
	random *rand.Rand
	lines  []*line
	tickAt time.Duration
}

var epoch = time.Unix(1e9, 0)

// New makes a room for some levels.
func New(t testing.TB, seed uint64, rules wire.Rules, courses ...*domain.Course) *Network {
	t.Helper()
	n := &Network{t: t, random: rand.New(rand.NewPCG(seed, 0)), Open: true}
	config := rooms.Config{
		Shipped: Shipped, Secret: func() string { return fmt.Sprint(n.random.Uint64()) },
		Played: func(r *replays.Replay) { n.Played = append(n.Played, r) },
	}
	var err error
	if n.Room, err = rooms.New(epoch, config, Code, wire.Settings{Rules: rules, Levels: Codes(t, courses...)}); err != nil {
		t.Fatal(err)
	}
	return n
}

// Codes are those of some levels.
func Codes(t testing.TB, courses ...*domain.Course) (codes []string) {
	t.Helper()
	for _, course := range courses {
		code, err := Shipped.LevelCode(course, "")
		if err != nil {
			t.Fatal(err)
		}
		codes = append(codes, code)
	}
	return codes
}

// Path is what lies between a machine and the room. It may be changed at any time.
type Path struct {
	// RoundTrip is shared by the two ways, and each adds up to Jitter.
	RoundTrip, Jitter time.Duration
	// Drift is how much faster the machine's clock runs, in thousandths.
	Drift time.Duration
}

// Machine runs one guest, 60 frames to a second of its own clock.
type Machine struct {
	*guest.Guest
	Path
	// Controller drives the guest in versus, and Frame, if set, is called after each Update.
	Controller domain.Controller
	Frame      func(guest.Update)
	// Sent and Received may change or drop the messages on their way.
	Sent, Received func([]byte) []byte
	// Saved is the rounds that the guest was handed, and Bytes all that it has been sent.
	Saved []*replays.Replay
	Bytes int

	program                  func()
	network                  *Network
	line                     *line
	clock, frameAt           time.Duration
	stalled, asleep, offline time.Duration // until when
}

// Join starts a machine, whose clock has any reading.
func (n *Network) Join(hello wire.Hello, path Path) *Machine {
	m := n.Plug(path, nil)
	hello.Code = Code
	m.Guest, m.program = guest.New(m.Clock(), Shipped, hello, m.Dial), m.update
	return m
}

// Plug starts a machine with no Guest, for a program that makes its own with Clock and Dial. It calls the program in each frame.
func (n *Network) Plug(path Path, program func()) *Machine {
	m := &Machine{Path: path, network: n, clock: time.Duration(n.random.Int64N(int64(time.Hour))), Controller: domain.Controllers{}, program: program}
	m.frameAt = m.clock
	n.Machines = append(n.Machines, m)
	return m
}

// SetClock gives the machine another's time, as two programs on one computer have.
func (m *Machine) SetClock(other *Machine) { m.clock, m.frameAt = other.clock, other.clock }

// Clock is the machine's own time.
func (m *Machine) Clock() time.Time { return epoch.Add(m.clock) }

// Stall holds up all messages, both ways, for a time.
func (m *Machine) Stall(d time.Duration) { m.stalled = m.network.Now + d }

// Sleep stops the machine's frames for a time, as hiding a tab does.
func (m *Machine) Sleep(d time.Duration) { m.asleep = m.network.Now + d }

// Drop breaks the line, with whatever is on its way, and lets no other be made for a time.
func (m *Machine) Drop(d time.Duration) {
	m.offline = m.network.Now + d
	if m.line != nil {
		m.line.cut()
	}
}

// Inject sends the room a message as if the guest had.
func (m *Machine) Inject(message []byte) { m.line.Send(message) }

// Run lets time pass.
func (n *Network) Run(d time.Duration) {
	for end := n.Now + d; n.Now < end; {
		n.Now += step
		n.lines = slices.DeleteFunc(n.lines, (*line).deliver)
		if n.Now >= n.tickAt {
			n.Open, n.tickAt = n.Room.Tick(epoch.Add(n.Now)), n.tickAt+rooms.TickEvery
		}
		for _, m := range n.Machines {
			m.run()
		}
	}
}

// Until lets time pass until something is so, and fails the test if that takes five minutes.
func (n *Network) Until(what string, so func() bool) {
	n.t.Helper()
	for end := n.Now + 5*time.Minute; !so(); n.Run(10 * step) {
		if n.Now > end {
			n.t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func (m *Machine) run() {
	if m.clock += step + step*m.Drift/1000; m.network.Now < m.asleep {
		m.frameAt = m.clock
	}
	if m.clock <= m.frameAt {
		return
	}
	m.frameAt += time.Second / domain.TicksPerSecond
	m.program()
}

func (m *Machine) update() {
	update := m.Update(m.Clock(), m.Controller)
	if update.Played != nil {
		m.Saved = append(m.Saved, update.Played)
	}
	if m.Frame != nil {
		m.Frame(update)
	}
}

// Dial is the machine's [guest.Dialer].
func (m *Machine) Dial(string) guest.Line {
	m.line = &line{machine: m}
	if m.network.lines = append(m.network.lines, m.line); m.network.Now < m.offline {
		m.line.cut()
	}
	return m.line
}

// line is a connection. It is the guest's end, and roomEnd is the other.
type line struct {
	machine  *Machine
	member   *rooms.Member
	up, down []parcel // on their way
	arrived  []parcel // by the machine's clock
	broken   bool
}

// parcel is a message, or with none the closing of the line.
type parcel struct {
	message []byte
	at      time.Duration
}

func (l *line) post(way *[]parcel, message []byte, change func([]byte) []byte) {
	if message != nil && change != nil {
		if message = change(message); message == nil {
			return
		}
	}
	m := l.machine
	*way = append(*way, parcel{message, m.network.Now + m.RoundTrip/2 + time.Duration(m.network.random.Int64N(int64(m.Jitter)+1))})
}

func (l *line) Send(message []byte) { l.post(&l.up, message, l.machine.Sent) }

func (l *line) Close() { l.Send(nil) }

func (l *line) Next() ([]byte, time.Time, error) {
	if len(l.arrived) == 0 {
		if l.broken {
			return nil, epoch, errors.New("the line broke")
		}
		return nil, epoch, nil
	}
	first := l.arrived[0]
	l.arrived = l.arrived[1:]
	return first.message, epoch.Add(first.at), nil
}

type roomEnd struct{ *line }

func (e roomEnd) Send(message []byte) { e.post(&e.down, message, e.machine.Received) }

func (e roomEnd) Close() { e.Send(nil) }

func (l *line) cut() {
	if l.broken = true; l.member != nil {
		l.machine.network.Room.Disconnect(l.member, roomEnd{l})
	}
}

// deliver hands over what has arrived, in order, and reports whether the line is finished with.
func (l *line) deliver() bool {
	m := l.machine
	due := func(way []parcel) bool {
		return !l.broken && len(way) > 0 && max(way[0].at, m.stalled) <= m.network.Now
	}
	for ; due(l.up); l.up = l.up[1:] {
		l.reachRoom(l.up[0].message)
	}
	for ; due(l.down); l.down = l.down[1:] {
		if message := l.down[0].message; message == nil {
			l.cut()
		} else {
			l.arrived, m.Bytes = append(l.arrived, parcel{message, m.clock}), m.Bytes+len(message)
		}
	}
	return l.broken
}

func (l *line) reachRoom(message []byte) {
	n := l.machine.network
	switch now := epoch.Add(n.Now); {
	case message == nil:
		l.cut()
	case l.member != nil:
		n.Room.Receive(now, l.member, roomEnd{l}, message)
	default:
		hello, err := rooms.ReadHello(message)
		if err == nil {
			l.member, err = n.Room.Join(now, hello, roomEnd{l})
		}
		if err != nil {
			rooms.Refuse(roomEnd{l}, err)
		}
	}
}
