package menu

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

func TestSelectionSkipsHeadingsAndWrapsOnlyOnAFreshPress(t *testing.T) {
	r := newRig(t, Heading("A"), Button("1", nil), Heading("B"), Button("3", nil), Heading("C"))
	visited := []int{r.list.Selected}
	for _, key := range []ebiten.Key{ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowUp, ebiten.KeyArrowUp} {
		r.Tap(key)
		visited = append(visited, r.list.Selected)
	}
	if want := []int{1, 3, 1, 3, 1}; !slices.Equal(visited, want) {
		t.Errorf("visited %v, want %v", visited, want)
	}
	r.Hold(ebiten.KeyArrowDown)
	for range 100 {
		if r.Tick(1); r.list.Selected != 3 {
			t.Fatal("holding down wrapped round")
		}
	}
}

func TestKeysChangeEachKindOfItem(t *testing.T) {
	on, volume, choice, changes := false, 90, 0, 0
	count := func() { changes++ }
	r := newRig(t, Toggle("", &on, count), Slider("", &volume, Span{Max: 100, Step: 10}, count),
		Choice("", &choice, []string{"a", "b", "c"}, count), Item{Disabled: true, Do: count})
	r.Tap(ebiten.KeyEnter, ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyArrowRight,
		ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowDown, ebiten.KeyEnter)
	if !on || volume != 100 || choice != 2 || changes != 3 {
		t.Errorf("on %v, volume %d, choice %d after %d changes", on, volume, choice, changes)
	}
}

func TestMouseChangesEachKindOfItem(t *testing.T) {
	on, volume, choice := false, 0, 0
	r := newRig(t, Toggle("", &on, nil), Slider("", &volume, Span{Max: 100, Step: 10}, nil), Choice("", &choice, []string{"a", "b", "c"}, nil))
	track := ui.SliderTrack(r.list.RowArea(1))
	r.drag(image.Pt(20, 5))
	r.drag(track.Min, image.Pt(track.Min.X+track.Dx()/2, 50))
	r.drag(image.Pt(20, 25)) // the slider's label
	r.drag(ui.ControlArea(r.list.RowArea(2)).Min)
	r.drag(image.Pt(20, 150)) // below the last row
	if !on || volume != 50 || choice != 2 {
		t.Errorf("on %v, volume %d, choice %d", on, volume, choice)
	}
}

func TestAStillMouseDoesNotFightTheKeys(t *testing.T) {
	r := newRig(t, make([]Item, 50)...)
	r.Hardware.Cursor = image.Pt(20, 45)
	r.Tick(1)
	r.Tap(ebiten.KeyArrowDown, ebiten.KeyPageDown)
	if r.list.Selected != 13 {
		t.Errorf("row %d is selected, want 13", r.list.Selected)
	}
}

func TestScrollBarDragsToTheLastOfTenThousandRows(t *testing.T) {
	r := newRig(t, make([]Item, 10_000)...)
	r.drag(image.Pt(296, 3), image.Pt(100, 340))
	var drawn []int
	r.list.DrawRow = func(i int, _ image.Rectangle, _ bool) { drawn = append(drawn, i) }
	r.list.Draw(r.Stage)
	if len(drawn) != 10 || drawn[9] != 9_999 || !slices.Contains(drawn, r.list.Selected) {
		t.Errorf("rows %v are drawn and %d is selected", drawn, r.list.Selected)
	}
}

func TestSelectionStaysInViewWhateverHappens(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	keys := []ebiten.Key{ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyPageUp, ebiten.KeyPageDown, ebiten.KeyEnter}
	point := func() image.Point { return image.Pt(280+random.IntN(30), random.IntN(240)-20) }
	r := newRig(t)
	for step := range 5000 {
		switch random.IntN(8) {
		case 0:
			r.list.Items = make([]Item, random.IntN(40))
			for i := 0; i < len(r.list.Items)-1; i += 2 + random.IntN(6) {
				r.list.Items[i] = Heading("")
			}
			r.Tick(1)
		case 1:
			r.drag(point(), point())
		case 2:
			r.Hardware.Wheel = float64(random.IntN(7) - 3)
			r.Tick(1)
		default:
			r.Tap(keys[random.IntN(len(keys))])
		}
		if len(r.list.Items) > 0 && (r.list.Current().kind == ui.HeadingRow || !r.list.RowArea(r.list.Selected).In(r.list.Area)) {
			t.Fatalf("after step %d row %d is selected, with the view at %d", step, r.list.Selected, r.list.first)
		}
	}
}

func TestTabsTurnByKeyAndClick(t *testing.T) {
	r := newRig(t)
	tabs := &tabScene{Tabs{Area: canvas.XYWH(0, 0, 300, 17), Labels: []string{"a", "b", "c"}}}
	r.Push(tabs)
	if r.Tap(ebiten.KeyQ); tabs.Selected != 2 {
		t.Errorf("turning back from the first tab gave %d", tabs.Selected)
	}
	if r.drag(image.Pt(150, 5)); tabs.Selected != 1 {
		t.Errorf("clicking the middle gave %d", tabs.Selected)
	}
}

func BenchmarkTenThousandRows(b *testing.B) {
	r := newRig(b, slices.Repeat([]Item{{Label: "First steps", Value: "0:12.35"}}, 10_000)...)
	target := ebiten.NewImage(canvas.Width, canvas.Height)
	for b.Loop() {
		r.Tick(1)
		r.Canvas.Begin(target)
		r.list.Draw(r.Stage)
		SelectOrBack.Draw(r.Stage)
	}
}
