package editor

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/game/internal/scenes/stage"
	"github.com/ghostline-game/ghostline/cmd/game/internal/store"
	"github.com/ghostline-game/ghostline/cmd/game/internal/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/sound"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

const room = `# A room
map = '''
................
................
................
................
................
.S............G.
################
'''
`

func at(col, row int) domain.Cell { return domain.Cell{Col: col, Row: row} }

// rig is an editor on a stage with no window, fed made-up hardware.
type rig struct {
	*Editor
	t        testing.TB
	path     string
	hardware input.Snapshot
}

func newStage(t testing.TB) *stage.Stage {
	s := stage.New(store.DefaultSettings(), nil, &sound.Player{})
	t.Cleanup(func() { _ = s.Finish() }) // A test may end with a warning on show.
	return s
}

// newRig edits a file with the given text.
func newRig(t testing.TB, text string) *rig {
	t.Helper()
	home := t.TempDir()
	r := &rig{t: t, path: filepath.Join(home, "room.toml")}
	r.writeFile(text)
	s := newStage(t)
	var err error
	if r.Editor, err = New(s, home, File(r.path)); err != nil {
		t.Fatal(err)
	}
	s.Push(r.Editor)
	r.tick(1)
	return r
}

func (r *rig) writeFile(text string) {
	if err := os.WriteFile(r.path, []byte(text), 0o644); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) file() string {
	text, _ := os.ReadFile(r.path)
	return string(text)
}

func (r *rig) tick(n int) {
	for range n {
		r.stage.Input.Feed(&r.hardware)
		r.stage.Step()
		r.hardware.Typed, r.hardware.Wheel = nil, 0
		for i := range r.hardware.Keys {
			r.hardware.Keys[i].Struck = false
		}
		for i := range r.hardware.MouseButtons {
			r.hardware.MouseButtons[i].Struck = false
		}
	}
}

func (r *rig) waitUntil(what string, done func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		if r.tick(1); time.Now().After(deadline) {
			r.t.Fatalf("never %s; the status is %q", what, r.status())
		}
	}
}

func (r *rig) status() string {
	text, _ := verdict(r.prover.Answer())
	return text
}

func (r *rig) waitForStatus(text string) {
	r.t.Helper()
	r.waitUntil(text, func() bool { return strings.Contains(r.status(), text) })
}

func (r *rig) hold(keys ...ebiten.Key) (release func()) {
	for _, key := range keys {
		r.hardware.Keys[key] = input.Switch{Down: true, Struck: true}
	}
	r.tick(1)
	return func() {
		for _, key := range keys {
			r.hardware.Keys[key] = input.Switch{}
		}
		r.tick(1)
	}
}

func (r *rig) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		r.hold(key)()
	}
}

func (r *rig) ctrl(key ebiten.Key) { r.hold(ebiten.KeyControlLeft, key)() }

// answer chooses the row of a dialog that is so many below the selected one.
func (r *rig) answer(below int) {
	for range below {
		r.tap(ebiten.KeyArrowDown)
	}
	r.tap(ebiten.KeyEnter)
}

// enter replaces the text of an entry and confirms it.
func (r *rig) enter(text string) {
	r.ctrl(ebiten.KeyBackspace)
	r.hardware.Typed = []rune(text)
	r.tick(1)
	r.tap(ebiten.KeyEnter)
}

func (r *rig) point(c domain.Cell) {
	r.hardware.Cursor = r.view.middleOf(c)
	r.tick(1)
}

func (r *rig) press(button ebiten.MouseButton) (release func()) {
	r.hardware.MouseButtons[button] = input.Switch{Down: true, Struck: true}
	r.tick(1)
	return func() {
		r.hardware.MouseButtons[button] = input.Switch{}
		r.tick(1)
	}
}

func (r *rig) dragWith(button ebiten.MouseButton, from domain.Cell, through ...domain.Cell) {
	r.point(from)
	release := r.press(button)
	for _, c := range through {
		r.point(c)
	}
	release()
}

func (r *rig) drag(from domain.Cell, through ...domain.Cell) {
	r.dragWith(ebiten.MouseButtonLeft, from, through...)
}

func (r *rig) click(p image.Point) {
	r.hardware.Cursor = p
	r.press(ebiten.MouseButtonLeft)()
}

// clickLabel clicks the last button that has a label.
func (r *rig) clickLabel(buttons []button, label string) {
	r.t.Helper()
	for i := len(buttons) - 1; i >= 0; i-- {
		if buttons[i].label == label {
			r.click(centreOf(buttons[i].area))
			return
		}
	}
	r.t.Fatalf("no button says %q", label)
}

func (r *rig) wantRow(row int, want string) {
	r.t.Helper()
	if got := string(r.level().Tiles[row*r.level().Width:][:r.level().Width]); got != want {
		r.t.Errorf("row %d is %s, want %s", row, got, want)
	}
}

func (r *rig) wantSteps(want int) {
	r.t.Helper()
	if got, _ := r.doc.Steps(); got != want {
		r.t.Errorf("%d steps to undo, want %d", got, want)
	}
}
