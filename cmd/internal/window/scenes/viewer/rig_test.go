package viewer

import (
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/replays"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// rig is a stage with a viewer on it.
type rig struct {
	*stagetest.Rig
	*Viewer
}

// watch returns a rig whose viewer has just loaded some runs.
func watch(t testing.TB, runs ...*replays.Replay) *rig {
	r := mount(t, New(Config{}, runs...))
	r.Until("the race to load", func() bool { return r.cast != nil })
	return r
}

func mount(t testing.TB, v *Viewer) *rig {
	r := &rig{stagetest.New(t), v}
	r.Push(v)
	return r
}

func (r *rig) clickButton(action input.Action) {
	for _, b := range buttons {
		if b.action == action {
			r.Click(b.area)
		}
	}
}

func (r *rig) world() *domain.World { return r.cast.Race.Followed.World() }

// expect draws a frame and checks that it shows some texts.
func (r *rig) expect(shot string, texts ...string) screentest.Frame {
	r.T.Helper()
	frame := screentest.Render(r.T, r.Stage.Draw)
	frame.Shot(r.T, "viewer-"+shot)
	for _, text := range texts {
		if !frame.Sees(text) {
			r.T.Errorf("%s: %q does not show", shot, text)
		}
	}
	return frame
}
