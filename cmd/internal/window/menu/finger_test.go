package menu

import (
	"image"
	"testing"

	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/ui"
)

// onPhone returns a rig with buttons that note their numbers when pressed.
func onPhone(t *testing.T, buttons int, more ...Item) (r *rig, pressed *[]int) {
	pressed = new([]int)
	var items []Item
	for i := range buttons {
		items = append(items, Button("Row", func() { *pressed = append(*pressed, i) }))
	}
	r = newRig(t, append(items, more...)...)
	r.Phone(844, 390)
	r.Tick(1)
	return r, pressed
}

func centreOf(area image.Rectangle) image.Point { return area.Min.Add(area.Size().Div(2)) }

func TestADragScrollsWithoutChoosingAndATapChooses(t *testing.T) {
	r, pressed := onPhone(t, 100)
	height := r.list.RowArea(0).Dy()
	r.Swipe(image.Pt(100, 190), image.Pt(103, 150), image.Pt(110, 190-5*height))
	r.Swipe(image.Pt(100, 50), image.Pt(200, 55))
	if r.Tick(60); height < leastFingerRow || r.list.first != 5 || len(*pressed) > 0 {
		t.Fatalf("rows of %d scrolled to %d and pressed %v", height, r.list.first, *pressed)
	}
	at := centreOf(r.list.RowArea(7))
	r.Swipe(at, at.Add(image.Pt(3, 4)))
	r.Swipe(image.Pt(100, -5))
	r.Swipe(image.Pt(100, -30))
	if got := *pressed; len(got) != 2 || got[0] != 7 || got[1] != 5 {
		t.Errorf("a rolling tap, a near miss and a far one pressed %v", got)
	}
}

func TestAFlickGlidesOnAndACancelledTouchChoosesNothing(t *testing.T) {
	r, pressed := onPhone(t, 100)
	r.Touch(0, input.TouchBegan, image.Pt(100, 190))
	for y := 160; y >= 100; y -= 30 {
		r.Touch(0, input.TouchMoved, image.Pt(100, y))
	}
	r.Touch(0, input.TouchEnded, image.Pt(100, 70))
	lifted := r.list.first
	r.Tick(120)
	r.Touch(0, input.TouchBegan, image.Pt(100, 50))
	r.Touch(0, input.TouchCancelled, image.Pt(100, 50))
	if r.list.first < lifted+5 || len(*pressed) > 0 {
		t.Errorf("it went from row %d to %d, and pressed %v", lifted, r.list.first, *pressed)
	}
}

func TestAFingerWorksSlidersTogglesAndChoices(t *testing.T) {
	volume, on, choice := 50, false, 1
	r, _ := onPhone(t, 0, Slider("Volume", &volume, Span{Max: 100, Step: 10}, nil), Toggle("Ghosts", &on, nil), Choice("Size", &choice, []string{"a", "b", "c"}, nil))
	knob := centreOf(ui.SliderTrack(r.list.RowArea(0)))
	if r.Swipe(knob, knob.Add(image.Pt(0, 60))); volume != 50 {
		t.Errorf("scrolling set the slider to %d", volume)
	}
	r.Swipe(knob, knob.Add(image.Pt(20, 0)), knob.Add(image.Pt(200, 60)))
	r.Swipe(centreOf(r.list.RowArea(1)))
	r.Swipe(image.Pt(ui.ControlArea(r.list.RowArea(2)).Min.X-20, centreOf(r.list.RowArea(2)).Y))
	if volume != 100 || !on || choice != 0 {
		t.Errorf("the volume is %d, the toggle %v and the choice %d", volume, on, choice)
	}
}

func TestAnUprightPhoneHasButtonsForMenus(t *testing.T) {
	r, pressed := onPhone(t, 5)
	r.Phone(390, 664)
	for _, action := range []input.Action{input.MenuDown, input.MenuDown, input.MenuDown, input.MenuUp, input.MenuConfirm} {
		r.Swipe(r.TouchButton(action))
	}
	if got := *pressed; len(got) != 1 || got[0] != 2 {
		t.Errorf("pressed %v", got)
	}
}
