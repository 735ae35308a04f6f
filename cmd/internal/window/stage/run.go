package stage

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/replays/pace"
)

// exitPatience is how long the game waits for saves when it ends.
const exitPatience = 20 * time.Second

// searchPatience is how long a closing window waits for a [Search].
const searchPatience = 300 * time.Millisecond

// ErrNoDisplay is returned by Run when there is nowhere to open a window.
var ErrNoDisplay = errors.New("no display to open a window on")

// Run opens the window and runs the scenes already pushed until none is left,
// the window is closed or the process is told to stop. Call it once, from the
// main goroutine.
func (s *Stage) Run() error {
	interrupt, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer release()
	context.AfterFunc(interrupt, release) // so that a second Ctrl-C kills at once

	defer s.Sound.Close()
	if err := s.Input.LoadPadMappings(); err != nil {
		s.Warn(err.Error())
	}
	s.window.open(&s.Settings)

	err := ebiten.RunGameWithOptions(&game{s, interrupt}, &ebiten.RunGameOptions{X11ClassName: "Ghostline", X11InstanceName: "ghostline"})
	if err != nil && s.Ticks == 0 && ebiten.Monitor() == nil {
		err = ErrNoDisplay
	}
	return errors.Join(err, s.finish(searchPatience))
}

// Finish removes every scene and waits for the jobs. It returns the warnings
// that the player had no chance to see.
func (s *Stage) Finish() error { return s.finish(exitPatience) }

func (s *Stage) finish(searchPatience time.Duration) error {
	s.Quit()
	var problems []error
	if !s.jobs.finish(exitPatience, searchPatience) {
		problems = append(problems, fmt.Errorf("a file was still being read or written after %v", exitPatience))
	}
	for _, t := range s.toasts {
		if t.warning && t.age == 0 {
			problems = append(problems, errors.New(t.text))
		}
	}
	return errors.Join(problems...)
}

// game is the Stage as the engine sees it.
type game struct {
	stage     *Stage
	interrupt context.Context
}

func (g *game) Update() error {
	pace.InFrame()
	g.stage.rescuing(g.stage.update)
	if g.stage.Top() == nil || g.interrupt.Err() != nil {
		return ebiten.Termination
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	pace.InFrame()
	defer pace.EndFrame()
	g.stage.rescuing(func() {
		if inRealTime {
			g.stage.DrawAt(screen, time.Now())
		} else {
			g.stage.Draw(screen)
		}
	})
}

// Layout leaves scaling to the engine, which repeats pixels exactly at whole
// scales and blends only their edges at others.
func (g *game) Layout(windowWidth, windowHeight int) (width, height int) {
	surface := g.stage.Input.Fit(windowWidth, windowHeight)
	return surface.Dx(), surface.Dy()
}

func (s *Stage) update() {
	s.Input.Poll()
	if files := ebiten.DroppedFiles(); files != nil {
		s.Drop(files)
	}
	altEnter := s.Input.KeyHeld(ebiten.KeyAlt) && s.Input.KeyPressed(ebiten.KeyEnter)
	if (altEnter || s.Input.KeyPressed(ebiten.KeyF11)) && CanFullscreen() {
		s.Settings.Fullscreen = !s.Settings.Fullscreen
		s.ApplySettings()
	}
	if !altEnter { // a menu would take the Enter for itself
		s.Step()
	}
	if ebiten.IsWindowBeingClosed() {
		s.Close()
	}
	s.noticeFullscreen(ebiten.IsFullscreen())
	s.window.follow(&s.Settings)
	s.window.hideIdleCursor(s.Input)
}

// rescuing calls do, and every Rescuer if it panics. The panic is not recovered,
// so the crash shows its first cause with the whole stack.
func (s *Stage) rescuing(do func()) {
	returned := false
	defer func() {
		if returned {
			return
		}
		for _, scene := range slices.Backward(s.scenes) {
			if rescuer, ok := scene.(Rescuer); ok {
				rescuer.Rescue(s)
			}
		}
	}()
	do()
	returned = true
}
