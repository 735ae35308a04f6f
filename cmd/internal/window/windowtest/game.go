package windowtest

import (
	"context"
	"errors"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/screentest"
)

// patience bounds each wait in real time. It is long because machines are busy.
const patience = 30 * time.Second

// Game is a running copy of the game. Its time stands still between calls, though
// its background jobs go on. Methods fail the test rather than return errors.
type Game struct {
	t       testing.TB
	process *process
	exited  chan struct{}
	// judged is whether the test has been told how the process ended.
	judged bool

	session *vmhost.GuestSession
	screen  *ebiten.Image
	density float64 // real pixels to a unit of cursor position
	frame   screentest.Frame
	frameAt int // the tick that frame shows
	pads    []*Pad
}

// Start launches the game with home as its data folder and runs its first tick.
// When the test ends the game is stopped, and must exit with status 0.
func Start(t testing.TB, home string, args ...string) *Game {
	t.Helper()
	return StartProgram(t, GamePackage, home, args...)
}

// StartProgram is Start for another main package, given by import path or as ./folder.
func StartProgram(t testing.TB, pkg, home string, args ...string) *Game {
	t.Helper()
	return start(t, pkg, home, args)
}

func start(t testing.TB, pkg, home string, args []string, environment ...string) *Game {
	t.Helper()
	screentest.NeedDisplay(t)
	g := &Game{t: t, exited: make(chan struct{}), density: ebiten.Monitor().DeviceScaleFactor()}
	g.process = newProcess(context.Background(), t, binary(t, pkg), home, args)
	g.process.cmd.Env = append(g.process.cmd.Env, environment...)
	conn := g.launch()
	var err error
	g.session, err = vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{
		IdleTimeout: patience, OnGamepadVibration: g.rumbled,
	})
	g.must(err)
	g.screen = ebiten.NewImage(canvas.Width, canvas.Height)
	g.must(g.session.SetOutsideScreen(g.screen))
	g.advance(1) // if the game ends this soon, the next call judges how
	return g
}

// launch starts the process and waits for it to connect.
func (g *Game) launch() net.Conn {
	g.t.Helper()
	folder, err := os.MkdirTemp(scratch, "")
	g.must(err)
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Net: "unix", Name: filepath.Join(folder, "s")})
	g.must(err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	g.must(err)
	cmd := g.process.cmd
	cmd.Env = append(cmd.Env, "EBITENGINE_VM_ENDPOINT="+endpoint)
	g.must(cmd.Start())
	g.t.Cleanup(g.cleanUp)
	go func() {
		_ = cmd.Wait() // the status is read from ProcessState
		close(g.exited)
		listener.Close()
	}()
	g.must(listener.SetDeadline(time.Now().Add(patience)))
	conn, err := listener.Accept()
	if err != nil {
		result := g.Kill()
		g.t.Fatalf("the game opened no window (status %d):\n%s", result.Status, result.Stderr)
	}
	return conn
}

func (g *Game) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

// Tick runs n Updates. It does nothing once the game has quit, and fails the test
// if it has crashed.
func (g *Game) Tick(n int) {
	g.t.Helper()
	if !g.advance(n) {
		g.Stop()
	}
}

func (g *Game) advance(n int) bool {
	g.session.AdvanceTicks(n)
	return g.session.WaitTicks() && g.session.Err() == nil
}

// Ticks returns how many Updates have run.
func (g *Game) Ticks() int { return g.session.ProcessedTicks() }

// Running reports whether the game has not yet quit.
func (g *Game) Running() bool { return g.session.Err() == nil && !g.judged }

// PID returns the id of the game's process.
func (g *Game) PID() int { return g.process.cmd.Process.Pid }

// Stop takes the window away without asking and waits for the game to finish
// saving and exit, which it must do with status 0.
func (g *Game) Stop() {
	g.t.Helper()
	if g.judged {
		return
	}
	var cause error
	if g.session != nil && !errors.Is(g.session.Err(), ebiten.Termination) {
		cause = g.session.Err()
	}
	if result := g.end(); result.Status != 0 || cause != nil {
		g.t.Fatalf("the game exited with status %d (engine error: %v):\n%s", result.Status, cause, result.Stderr)
	}
}

// Wait ticks until the game ends by itself, for good or ill.
func (g *Game) Wait() Result {
	g.t.Helper()
	for deadline := time.Now().Add(patience); !g.judged && g.advance(1); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			g.t.Fatalf("the game was still running after %v", patience)
		}
	}
	return g.end()
}

// Signal sends a signal such as SIGTERM and waits for the game to end.
func (g *Game) Signal(signal os.Signal) Result {
	g.t.Helper()
	g.must(g.process.cmd.Process.Signal(signal))
	return g.Wait()
}

// Kill ends the game with no chance to save anything.
func (g *Game) Kill() Result {
	_ = g.process.cmd.Process.Kill() // fails only if it has ended already
	return g.end()
}

func (g *Game) end() Result {
	if g.session != nil && !g.judged {
		_ = g.session.Close() // the exit status says whether anything went wrong
	}
	g.judged = true
	overdue := time.AfterFunc(patience, func() { _ = g.process.cmd.Process.Kill() })
	defer overdue.Stop()
	<-g.exited
	return g.process.result()
}

func (g *Game) cleanUp() {
	if g.screen != nil {
		defer g.screen.Deallocate()
		if g.t.Failed() {
			g.saveFailure()
		}
	}
	g.Stop()
}
