package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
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

// rig is a stage with an editor on it.
type rig struct {
	*stagetest.Rig
	*Editor
	path string
}

// newRig edits a file with the given text.
func newRig(t testing.TB, text string) *rig {
	t.Helper()
	r := &rig{Rig: stagetest.New(t)}
	r.path = filepath.Join(r.Home.Folder, "room.toml")
	r.writeFile(text)
	var err error
	if r.Editor, err = New(r.Stage, File(r.path)); err != nil {
		t.Fatal(err)
	}
	r.Push(r.Editor)
	r.Tick(1)
	return r
}

func (r *rig) writeFile(text string) {
	if err := os.WriteFile(r.path, []byte(text), 0o644); err != nil {
		r.T.Fatal(err)
	}
}

func (r *rig) file() string {
	text, _ := os.ReadFile(r.path)
	return string(text)
}

func (r *rig) status() string {
	text, _ := verdict(r.prover.Answer())
	return text
}

func (r *rig) waitForStatus(text string) {
	r.T.Helper()
	r.Until(text, func() bool { return strings.Contains(r.status(), text) })
}

func (r *rig) ctrl(key ebiten.Key) { r.Hold(ebiten.KeyControlLeft, key)() }

// answer chooses the row of a dialog that is so many below the selected one.
func (r *rig) answer(below int) {
	for range below {
		r.Tap(ebiten.KeyArrowDown)
	}
	r.Tap(ebiten.KeyEnter)
}

// enter replaces the text of an entry and confirms it.
func (r *rig) enter(text string) {
	r.ctrl(ebiten.KeyA)
	r.Tap(ebiten.KeyBackspace)
	r.Type(text)
	r.Tap(ebiten.KeyEnter)
}

func (r *rig) point(c domain.Cell) {
	r.Hardware.Cursor = r.view.middleOf(c)
	r.Tick(1)
}

func (r *rig) dragWith(button ebiten.MouseButton, from domain.Cell, through ...domain.Cell) {
	r.point(from)
	release := r.HoldMouse(button)
	for _, c := range through {
		r.point(c)
	}
	release()
}

func (r *rig) drag(from domain.Cell, through ...domain.Cell) {
	r.dragWith(ebiten.MouseButtonLeft, from, through...)
}

// clickLabel clicks the last button that has a label.
func (r *rig) clickLabel(buttons []button, label string) {
	r.T.Helper()
	for i := len(buttons) - 1; i >= 0; i-- {
		if buttons[i].label == label {
			r.Click(buttons[i].area)
			return
		}
	}
	r.T.Fatalf("no button says %q", label)
}

func (r *rig) wantRow(row int, want string) {
	r.T.Helper()
	if got := string(r.level().Tiles[row*r.level().Width:][:r.level().Width]); got != want {
		r.T.Errorf("row %d is %s, want %s", row, got, want)
	}
}

func (r *rig) wantSteps(want int) {
	r.T.Helper()
	if got, _ := r.doc.Steps(); got != want {
		r.T.Errorf("%d steps to undo, want %d", got, want)
	}
}
