package menu

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/ui"
)

// showPad makes the pad the device in use, and returns the points at which each prompt of a bar is then drawn.
func (r *rig) showPad(bar Bar) [][]image.Point {
	r.TapPad(ebiten.StandardGamepadButtonRightStick)
	points, prompts := make([][]image.Point, len(bar)), bar.prompts(r.Input.Last(), nil)
	for at := ui.Bar.Min.Add(image.Pt(0, 5)); at.In(ui.Bar); at.X++ {
		if i := ui.PromptAt(prompts, at); i >= 0 {
			points[i] = append(points[i], at)
		}
	}
	return points
}

func TestAClickChoosesThePromptThatWasDrawnForAPad(t *testing.T) {
	r, bar := newRig(t), Bar{{input.MenuConfirm, "Rebind"}, {input.MenuDelete, "Clear"}, {input.MenuDetails, "Restore"}, Back}
	for i, points := range r.showPad(bar) {
		r.showPad(bar)
		r.Hardware.Cursor = points[len(points)/2]
		release := r.HoldMouse(ebiten.MouseButtonLeft)
		for j, prompt := range bar {
			if clicked := bar.Clicked(r.Stage, prompt.Action); clicked != (i == j) {
				t.Errorf("a click on %s: %s is clicked is %v", bar[i].Text, prompt.Text, clicked)
			}
		}
		release()
	}
}

func TestAClickOnAPadsPromptsClosesATextEntryOnlyOnDoneOrCancel(t *testing.T) {
	for i, prompt := range pickBar {
		r, answers := askText(t, Entry{Text: "kept"})
		points := r.showPad(pickBar)[i]
		r.ClickAt(points[len(points)/2])
		done, closed := len(*answers) > 0, r.Top() == r.list
		if done != (prompt.Text == "Done") || closed != (done || prompt.Text == "Cancel") {
			t.Errorf("after a click on %s, done is %v and closed is %v", prompt.Text, done, closed)
		}
	}
}
