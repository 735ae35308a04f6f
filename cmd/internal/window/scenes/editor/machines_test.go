package editor

import (
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// setting finds a property's value in the inspector.
func (r *rig) setting(name string) (buttons []button, index int) {
	r.T.Helper()
	buttons = r.inspector()
	if index = slices.IndexFunc(buttons, func(b button) bool { return b.value && strings.HasPrefix(b.label, name) }); index < 0 {
		r.T.Fatalf("the inspector has no %s", name)
	}
	return buttons, index
}

// raise clicks the right arrow beside a property.
func (r *rig) raise(name string) {
	r.T.Helper()
	buttons, i := r.setting(name)
	r.Click(buttons[i+1].area)
}

func (r *rig) typeSetting(name, text string) {
	r.T.Helper()
	buttons, i := r.setting(name)
	r.Click(buttons[i].area)
	r.enter(text)
}

func (r *rig) place(kind domain.FixtureKind, from domain.Cell, through ...domain.Cell) {
	r.Tap(ebiten.KeyK)
	r.clickLabel(r.paletteButtons(), string(kind))
	r.drag(from, through...)
}

func (r *rig) wantFixtures(want ...domain.Fixture) {
	r.T.Helper()
	if got := r.level().Fixtures; !slices.Equal(got, want) {
		r.T.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestEveryKindIsPlacedChangedInEveryPropertyAndUndone(t *testing.T) {
	for _, info := range domain.FixtureKinds() {
		r := newRig(t, room)
		r.place(info.Kind, at(5, 3))
		want := info.New(at(5, 3))
		for _, p := range info.Properties {
			r.raise(safe.Capital(p.Name))
			p.Set(&want, stepped(p, p.Default, 1))
		}
		r.wantFixtures(want)
		r.wantSteps(1 + len(info.Properties))
		if err := r.level().Validate(); err != nil || !r.inspectorArea().In(mapArea) {
			t.Errorf("%s: %v; the inspector is at %v", info.Kind, err, r.inspectorArea())
		}
		for range 1 + len(info.Properties) {
			r.ctrl(ebiten.KeyZ)
		}
		if r.doc.Dirty() {
			t.Errorf("undoing a %s left a change", info.Kind)
		}
	}
}

func TestADragSizesAndAimsAFixtureAndItsGripsResizeIt(t *testing.T) {
	r := newRig(t, room)
	r.place(domain.Wind, at(4, 5), at(3, 1))
	wind := domain.Fixture{Kind: domain.Wind, At: at(3, 1), Width: 2, Height: 5, Heading: domain.Up, Speed: 150}
	r.wantFixtures(wind)
	r.Hardware.Cursor = r.view.areaOf(edit.AreaOf(wind)).Max.Sub(image.Pt(1, 1))
	r.Tick(1)
	release := r.HoldMouse(ebiten.MouseButtonLeft)
	r.point(at(7, 4))
	release()
	r.drag(at(5, 2), at(6, 2))
	wind.At, wind.Width, wind.Height = at(4, 1), 5, 4
	r.place(domain.Launcher, at(5, 3), at(2, 6))
	r.wantFixtures(wind, domain.Fixture{Kind: domain.Launcher, At: at(5, 3), Heading: domain.DownLeft, Speed: 600})
	r.dragWith(ebiten.MouseButtonRight, at(5, 3))
	r.wantFixtures(wind)
	r.wantSteps(5)
}

func TestAPlateAndAGateAreWiredMovedCopiedAndSaved(t *testing.T) {
	r := newRig(t, room)
	r.place(domain.Plate, at(3, 6)) // on the ground means just above it
	r.raise("Wire")
	r.typeSetting("Time", "2.5")
	r.place(domain.WiredGate, at(8, 3), at(8, 5))
	r.drag(at(8, 4), at(10, 4))
	r.wantRow(5, ".S........|...G.")
	r.ctrl(ebiten.KeyC)
	r.ctrl(ebiten.KeyV)
	r.drag(at(12, 4))
	r.wantRow(3, "..........|.|...")
	gate := domain.Fixture{Kind: domain.WiredGate, At: at(10, 3), Width: 1, Height: 3, Wire: 2}
	plate, copied := domain.Fixture{Kind: domain.Plate, At: at(3, 5), Width: 1, Wire: 2, Time: 150}, gate
	copied.At.Col = 12
	r.wantFixtures(plate, gate, copied)

	r.Tap(ebiten.KeyE)
	r.drag(at(12, 3), at(12, 5))
	r.wantFixtures(plate, gate)
	r.ctrl(ebiten.KeyS)
	r.Until("the save", func() bool { return !r.doc.Dirty() })
	if text := r.file(); !strings.HasPrefix(text, "# A room") || !strings.Contains(text, "kind = \"plate\"\nat = [3, 5]\nwire = \"pink\"\ntime = 2.5\n") {
		t.Errorf("saved:\n%s", text)
	}
}

func TestATypedValueOutsideItsLimitsIsRefused(t *testing.T) {
	r := newRig(t, room)
	r.place(domain.Launcher, at(5, 3))
	r.typeSetting("Speed", "901")
	r.wantSteps(1)
	r.enter("900")
	r.wantFixtures(domain.Fixture{Kind: domain.Launcher, At: at(5, 3), Heading: domain.UpRight, Speed: 900})
}

func TestWaitsStayWithTheirPoints(t *testing.T) {
	r := newRig(t, room)
	r.Tap(ebiten.KeyP)
	r.drag(at(2, 3), at(10, 3))
	r.raise("End wait")
	r.raise("Wire")
	release := r.Hold(ebiten.KeyShiftLeft)
	r.drag(at(6, 3))
	release()
	r.typeSetting("Wait here", "1")
	r.dragWith(ebiten.MouseButtonRight, at(2, 3))
	want := []domain.Mover{{Path: []domain.Cell{at(6, 3), at(10, 3)}, Width: 3, Speed: 60, Waits: []domain.Tick{60, 15}, Wire: 1}}
	if got := r.level().Platforms; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheToolbarFitsTheScreen(t *testing.T) {
	buttons := newRig(t, room).toolbar()
	if last := buttons[len(buttons)-1].area; !last.In(toolbarArea) {
		t.Errorf("its last button is at %v", last)
	}
}

func TestAPropsShapeIsChosenFromAListThatScrolls(t *testing.T) {
	r := newRig(t, room)
	r.place(domain.Prop, at(5, 3))
	r.Expect("editor-prop", "Shape oak")
	shape := domain.Prop.Info().Property("shape")
	i := slices.IndexFunc(r.inspector(), func(b button) bool { return b.label == "Shape oak" })
	r.Click(r.inspector()[i].area)
	r.answer(shape.Max)
	r.wantFixtures(domain.Fixture{Kind: domain.Prop, At: at(5, 3), Shape: shape.Max})
}

func TestAFixtureStaysChosenWhenItReplacesAnEarlierOne(t *testing.T) {
	for name, cover := range map[string]func(*rig){
		"dragged": func(r *rig) { r.drag(at(5, 3), at(6, 3)) },
		"widened": func(r *rig) { r.drag(at(5, 3)); r.raise("Width") },
		"typed":   func(r *rig) { r.drag(at(5, 3)); r.typeSetting("Width", "2") },
	} {
		r := newRig(t, room)
		r.place(domain.WiredLever, at(6, 3))
		r.place(domain.WiredGate, at(5, 3))
		r.place(domain.Launcher, at(10, 3))
		cover(r)
		r.Tap(ebiten.KeyDelete)
		if left := r.level().Fixtures; len(left) != 1 || left[0].Kind != domain.Launcher {
			t.Errorf("deleting the %s gate left %+v", name, left)
		}
	}
}

func TestAGateWiredByOneTileIsSizedAsAWhole(t *testing.T) {
	const tall = "map = '''\n........\n........\n...|....\n...|....\n.S.|...G\n########\n'''\n[[piece]]\nkind = 'gate'\nat = [3, 2]\n"
	r := newRig(t, tall)
	r.Tap(ebiten.KeyK)
	r.drag(at(3, 3))
	r.raise("Wire")
	gate := domain.Fixture{Kind: domain.WiredGate, At: at(3, 2), Width: 1, Height: 1, Wire: 2}
	r.wantFixtures(gate)
	r.raise("Width")
	r.wantRow(4, ".S.||..G")
	gate.Width, gate.Height = 2, 3
	r.wantFixtures(gate)
}
