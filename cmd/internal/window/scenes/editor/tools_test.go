package editor

import (
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/input"
)

func TestPaintingToolsEachMakeOneStep(t *testing.T) {
	r := newRig(t, room)
	r.drag(at(0, 0), at(3, 0), at(7, 0))
	r.dragWith(ebiten.MouseButtonRight, at(2, 0), at(3, 0))
	r.wantRow(0, "##..####........")
	r.clickLabel(r.paletteButtons(), "ice")
	r.Tap(ebiten.KeyR)
	r.drag(at(1, 1), at(9, 3), at(4, 2))
	r.wantRow(2, ".****...........")
	r.wantRow(3, "................")
	r.Tap(ebiten.KeyI)
	r.drag(at(0, 6))
	r.clickLabel(r.toolbar(), "Fill")
	r.drag(at(2, 2))
	r.wantRow(1, ".####...........")
	r.wantSteps(4)
	for range 4 {
		r.ctrl(ebiten.KeyZ)
	}
	if r.doc.Dirty() {
		t.Error("undoing everything left a change")
	}
	r.ctrl(ebiten.KeyY)
	r.wantRow(0, "########........")
}

func TestShiftClickDrawsALineAndEscapeCancelsADrag(t *testing.T) {
	r := newRig(t, room)
	r.drag(at(2, 1))
	release := r.Hold(ebiten.KeyShiftLeft)
	r.drag(at(6, 1))
	release()
	r.point(at(9, 1))
	release = r.HoldMouse(ebiten.MouseButtonLeft)
	r.Tap(ebiten.KeyEscape)
	r.point(at(12, 1))
	release()
	r.wantRow(1, "..#####.........")
	r.wantSteps(2)
}

func TestEveryPieceCanBeChosenFromTheNamedList(t *testing.T) {
	r := newRig(t, room)
	for i, info := range domain.Tiles() {
		r.Tap(ebiten.KeyTab)
		r.Click(r.stage.Top().(*pieceList).slot(i))
		r.drag(at(5, 2))
		if got := r.level().At(at(5, 2)); got != info.Tile {
			t.Errorf("chose %s and painted %s", info.Tile, got)
		}
	}
}

func TestASelectionMovesCutsAndPastes(t *testing.T) {
	r := newRig(t, room)
	r.drag(at(1, 1), at(2, 1))
	r.Tap(ebiten.KeyM)
	r.drag(at(1, 1), at(2, 1))
	r.drag(at(1, 1), at(14, 5), at(5, 1))
	r.Tap(ebiten.KeyArrowRight)
	r.wantRow(1, "......##........")
	r.wantRow(5, ".S............G.")
	r.ctrl(ebiten.KeyX)
	r.ctrl(ebiten.KeyV)
	r.point(at(3, 3))
	r.drag(at(11, 2))
	r.wantRow(1, "................")
	r.wantRow(2, "..........##....")
	r.ctrl(ebiten.KeyV)
	r.point(at(3, 3))
	r.Tap(ebiten.KeyEscape)
	r.wantRow(3, "................")
	r.wantSteps(5)
}

func TestNudgingASelectionAcrossAWallLeavesTheWall(t *testing.T) {
	r := newRig(t, room)
	r.drag(at(3, 5))
	r.Tap(ebiten.KeyM)
	r.drag(at(1, 4), at(1, 5))
	r.Tap(ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowRight)
	r.wantRow(5, "...#.S........G.")
	r.wantSteps(2)
}

func TestClickingTheStatusShowsWhereTheRunFails(t *testing.T) {
	r := newRig(t, room)
	r.waitForStatus("finishable")
	r.drag(at(12, 0), at(12, 5))
	r.Click(statusArea)
	if got := r.view.CellAt(mapMiddle); got.Col != 11 {
		t.Errorf("the view is on %v", got)
	}
}

func TestPathsAreDrawnAndChangedByTheirHandles(t *testing.T) {
	r := newRig(t, room)
	r.Tap(ebiten.KeyP)
	r.drag(at(2, 2), at(8, 2))
	r.drag(at(8, 2), at(99, 2), at(10, 2))
	release := r.Hold(ebiten.KeyShiftLeft)
	r.drag(at(12, 4))
	r.drag(at(6, 2), at(6, 0))
	release()
	r.dragWith(ebiten.MouseButtonRight, at(10, 2))
	r.drag(at(3, 2), at(3, 3))
	r.raise("Speed")
	want := []domain.Mover{{Path: []domain.Cell{at(2, 3), at(6, 1), at(12, 5)}, Width: 3, Speed: 70}}
	if got := r.level().Platforms; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	r.Tap(ebiten.KeyO)
	r.drag(at(4, 4))
	r.ctrl(ebiten.KeyZ)
	r.Tap(ebiten.KeyDelete) // The chosen saw is gone already.
	r.ctrl(ebiten.KeyY)
	if len(r.level().Saws) != 1 || len(r.level().Platforms) != 1 {
		t.Errorf("saws %v, platforms %v", r.level().Saws, r.level().Platforms)
	}
}

func TestSignsAreWrittenMovedAndErased(t *testing.T) {
	r := newRig(t, room)
	r.Tap(ebiten.KeyT)
	r.drag(at(3, 6)) // It stands on the ground.
	r.enter("Hello")
	r.drag(at(3, 5), at(6, 5))
	r.drag(at(6, 5))
	r.enter(`Press "{jump}"`)
	if want := []domain.Sign{{At: at(6, 5), Text: `Press "{jump}"`}}; !slices.Equal(r.level().Signs, want) {
		t.Errorf("got %v", r.level().Signs)
	}
	r.Tap(ebiten.KeyE)
	r.drag(at(6, 5))
	if len(r.level().Signs) != 0 {
		t.Error("the eraser left the sign")
	}
}

func TestResizingAndItsUndoLeaveTheTilesWhereTheyShow(t *testing.T) {
	r := newRig(t, room)
	startShows := func() image.Point {
		start, _ := edit.Find(r.level(), domain.Start)
		return r.view.middleOf(start)
	}
	before := startShows()
	r.Tap(ebiten.KeyC)
	r.drag(at(0, 0), at(-3, -2))
	r.wantRow(7, "....S............G.")
	resized := startShows()
	r.ctrl(ebiten.KeyZ)
	if resized != before || startShows() != before || r.level().Width != 16 {
		t.Errorf("the start showed at %v, %v and %v", before, resized, startShows())
	}
}

func TestSettingsAreEditsAndBadOnesAreRefused(t *testing.T) {
	r := newRig(t, room)
	r.Tap(ebiten.KeyL)
	r.answer(0)
	r.enter("Zoë's room")
	r.answer(2)
	r.answer(2)
	r.enter("2000 x 9")
	r.enter("20x9")
	r.answer(1)
	r.enter("-1")
	r.enter("42")
	r.answer(1)
	r.enter("9")
	r.answer(2)
	r.enter("10") // slower than bronze
	r.enter("4.5")
	want := edit.Properties{Name: "Zoë's room", Theme: "foundry", Seed: 42, Medals: domain.Medals{Bronze: 540, Gold: 270}}
	if got := edit.PropertiesOf(r.level()); got != want {
		t.Errorf("got %+v", got)
	}
	r.wantRow(7, ".S............G.....")
	r.wantSteps(6)
}

func TestTheLookIsChosenInSettingsAndUndone(t *testing.T) {
	r := newRig(t, room)
	r.Tap(ebiten.KeyL)
	r.answer(3)
	r.Tap(ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowRight)
	r.Expect("editor-look", "dawn", "great-tree")
	if want := (domain.Look{Light: "dawn", Weather: "rain", Landmark: "great-tree"}); r.level().Look != want {
		t.Errorf("got %+v", r.level().Look)
	}
	r.Tap(ebiten.KeyArrowLeft, ebiten.KeyEscape, ebiten.KeyEscape)
	if r.level().Look.Landmark != "" {
		t.Errorf("the theme's own landmark is stored as %q", r.level().Look.Landmark)
	}
	for range 5 {
		r.ctrl(ebiten.KeyZ)
	}
	if r.doc.Dirty() {
		t.Errorf("undoing left %+v", r.level().Look)
	}
}

func TestZoomKeepsTheCellUnderTheMouseAndTheMapCannotBeLost(t *testing.T) {
	r := newRig(t, room)
	r.point(at(12, 2))
	for _, notch := range []float64{1, 1, -1, -1, -1} {
		r.Hardware.Wheel = notch
		if r.Tick(1); r.cursor() != at(12, 2) {
			t.Errorf("at zoom %d the mouse is on %v", r.view.Zoom, r.cursor())
		}
	}
	before := r.view.Corner
	r.Hold(ebiten.KeyD, ebiten.KeyS)
	if r.Tick(500); r.view.Zoom != -1 || r.view.Corner == before || r.view.visible(r.level()).Empty() {
		t.Errorf("the view is %+v", r.view)
	}
}

func TestRandomInputLeavesALevelThatSavesAndUndoes(t *testing.T) {
	keys := []ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyShiftLeft, ebiten.KeyEscape, ebiten.KeyZ, ebiten.KeyY, ebiten.KeyX,
		ebiten.KeyV, ebiten.KeyA, ebiten.KeyDelete, ebiten.KeyArrowLeft, ebiten.KeyHome, ebiten.KeyBracketRight}
	for _, each := range tools() {
		keys = append(keys, each.key)
	}
	random, r := rand.New(rand.NewPCG(1, 2)), newRig(t, room)
	original := r.doc.Hash()
	for range 20_000 {
		toggle := func(sw *input.Switch, odds int) {
			down := random.IntN(odds) == 0 || sw.Down && random.IntN(4) != 0
			*sw = input.Switch{Down: down, Struck: down && !sw.Down}
		}
		for _, key := range keys {
			toggle(&r.Hardware.Keys[key], 90)
		}
		toggle(&r.Hardware.MouseButtons[ebiten.MouseButtonLeft], 6)
		toggle(&r.Hardware.MouseButtons[ebiten.MouseButtonRight], 40)
		r.Hardware.Cursor = image.Pt(mapArea.Min.X+random.IntN(mapArea.Dx()), mapArea.Min.Y+random.IntN(mapArea.Dy()))
		for r.Tick(1); !r.active(); { // Dialogs lead to files, which chance must not choose.
			r.stage.Pop()
		}
	}
	r.endGesture()
	if saved, err := levelfile.ParseDraft("x", levelfile.Format(r.level())); err != nil || edit.HashOf(saved) != r.doc.Hash() {
		t.Errorf("the level does not survive a save: %v", err)
	}
	steps, _ := r.doc.Steps()
	for range steps {
		r.doc.Undo()
	}
	if steps < 100 || r.doc.Hash() != original {
		t.Errorf("undoing %d steps did not give the original", steps)
	}
}

func TestAQuickEraserMissesNothingOnItsWay(t *testing.T) {
	r := newRig(t, room+"[[sign]]\nat = [4, 3]\ntext = 'Hi'\n[[saw]]\npath = [[6, 3]]\n[[piece]]\nkind = 'launcher'\nat = [8, 3]\n")
	r.Tap(ebiten.KeyE)
	r.drag(at(2, 3), at(10, 3))
	if l := r.level(); len(l.Signs)+len(l.Saws)+len(l.Fixtures) > 0 {
		t.Errorf("it left %v, %v and %v", l.Signs, l.Saws, l.Fixtures)
	}
	r.wantSteps(1)
}
