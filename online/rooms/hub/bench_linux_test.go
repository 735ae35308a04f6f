package hub_test

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/hub"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/socket"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

const nodeVariable = "GHOSTLINE_TEST_NODE"

// TestMain is also the node that the benchmarks load. It answers each line of input with its CPU time.
func TestMain(m *testing.M) {
	if os.Getenv(nodeVariable) == "" {
		os.Exit(m.Run())
	}
	fmt.Println(httptest.NewServer(hub.New(hub.Config{Shipped: roomstest.Shipped, Node: 'A'})).URL)
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
		fmt.Println(usage.Utime.Nano() + usage.Stime.Nano())
	}
}

// load is a node in a process of its own, on one core, and players in this one.
type load struct {
	*testing.B
	url     string
	ask     io.Writer
	answers *bufio.Reader
	players []*player
}

func newLoad(b *testing.B) *load {
	node := exec.Command(os.Args[0])
	node.Env = append(os.Environ(), nodeVariable+"=1", "GOMAXPROCS=1")
	in, _ := node.StdinPipe()
	out, _ := node.StdoutPipe()
	if err := node.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() {
		in.Close()
		_ = node.Wait()
	})
	l := &load{B: b, ask: in, answers: bufio.NewReader(out)}
	url, _ := l.answers.ReadString('\n')
	l.url = strings.TrimSpace(url)
	return l
}

func (l *load) cpu() (used time.Duration) {
	fmt.Fprintln(l.ask)
	if _, err := fmt.Fscanln(l.answers, &used); err != nil {
		l.Fatal(err)
	}
	return used
}

// player gives 6 commands a second, and counts the bytes that they are sent, with WebSocket's.
type player struct {
	*guest.Guest
	guest.Line
	attempt *replays.Recorder
	bytes   int
	blind   bool // so that the players' process need not step 65,000 ghosts
}

func (p *player) Next() ([]byte, time.Time, error) {
	for {
		message, at, err := p.Line.Next()
		if message != nil {
			p.bytes += len(message) + 4
		}
		if !p.blind || wire.KindOf(message) != wire.KindStretches {
			return message, at, err
		}
	}
}

func (p *player) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	if rand.N(10) > 0 {
		return dst
	}
	c := [...]domain.Command{{Kind: domain.Move, X: 1000}, {Kind: domain.Move, X: -1000}, {Kind: domain.Jump, Arg: domain.Press},
		{Kind: domain.Jump, Arg: domain.Release}, {Kind: domain.Attack}, {Kind: domain.UseAbility, Arg: domain.Dash}}[rand.N(6)]
	if c.Tick = w.Tick; p.Peer != nil {
		c.Actor = p.Actor()
	}
	return append(dst, c)
}

func (l *load) join(hello wire.Hello) {
	p := &player{blind: len(l.players) > 0}
	hello.Runner.Name = fmt.Sprint("Player ", len(l.players))
	p.Guest = guest.New(time.Now(), roomstest.Shipped, hello, func(code string) guest.Line {
		p.Line = socket.Dialer(l.url)(code)
		return p
	})
	l.players = append(l.players, p)
}

// play runs every player's frames until each is as wanted.
func (l *load) play(wanted func(*player) bool) {
	for due, done := time.Now(), false; !done; time.Sleep(time.Until(due)) {
		due, done = due.Add(time.Second/domain.TicksPerSecond), true
		for _, p := range l.players {
			if p.Update(time.Now(), p); p.Err != nil {
				l.Fatal(p.Err)
			}
			if p.Round.Mode == wire.TimeAttack && p.Racing() {
				if p.attempt == nil {
					p.attempt = replays.NewRecorder(p.Setup())
				}
				p.attempt.Step(p)
				p.Follow(p.attempt)
			}
			done = done && wanted(p)
		}
	}
}

func (l *load) measure(rooms int, rules wire.Rules) {
	for range rooms {
		l.join(wire.Hello{Create: &wire.Settings{Rules: rules, Levels: roomstest.Codes(l, racetest.Gauntlet(l))}})
	}
	l.play((*player).Connected)
	for _, maker := range l.players[:rooms] {
		for range rules.Players - 1 {
			l.join(wire.Hello{Code: maker.Code})
		}
	}
	l.play((*player).Racing)
	const length = 10 * time.Second
	used, bytes, end := l.cpu(), l.players[0].bytes, time.Now().Add(length)
	l.play(func(*player) bool { return time.Now().After(end) })
	share, stalls := float64(l.cpu()-used)/float64(length), 0
	for _, p := range l.players {
		if p.Peer != nil {
			stalls += p.Peer.Stalls
		}
		p.Leave()
	}
	l.ReportMetric(100*share, "%core")
	l.ReportMetric(float64(l.players[0].bytes-bytes)/length.Seconds(), "B/s/player")
	l.ReportMetric(float64(stalls), "stalls")
}

func BenchmarkPlayersInRoomsOfFour(b *testing.B) {
	for _, players := range []int{1000, 1800} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			for b.Loop() {
				newLoad(b).measure(players/4, wire.Rules{Mode: wire.Versus, Players: 4})
			}
		})
	}
}

func BenchmarkAFullRoomOfTimeAttack(b *testing.B) {
	for b.Loop() {
		newLoad(b).measure(1, wire.Rules{Mode: wire.TimeAttack, Players: wire.MaxMembers})
	}
}
