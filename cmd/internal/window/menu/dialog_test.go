package menu

import (
	"context"
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/ui"
)

func TestConfirmActsOnlyWhenChosen(t *testing.T) {
	for name, test := range map[string]struct {
		answer func(*rig)
		want   bool
	}{
		"stray press": {func(r *rig) { r.Tap(ebiten.KeyEnter) }, false},
		"escape":      {func(r *rig) { r.Tap(ebiten.KeyArrowUp, ebiten.KeyEscape) }, false},
		"back prompt": {func(r *rig) { r.drag(image.Pt(125, ui.Bar.Min.Y+5)) }, false},
		"chosen":      {func(r *rig) { r.Tap(ebiten.KeyArrowUp, ebiten.KeyEnter) }, true},
	} {
		r, done := newRig(t), false
		Confirm(r.Stage, "Delete?", "", "Delete", func() { done = r.Top() == r.list })
		if test.answer(r); done != test.want || r.Top() != r.list {
			t.Errorf("%s: done is %v, and closed is %v", name, done, r.Top() == r.list)
		}
	}
}

func TestAHugeDialogFitsAboveThePromptBar(t *testing.T) {
	d := newDialog(newRig(t).Stage, "Title", strings.Repeat("word ", 5000), make([]Item, 100))
	if !d.body.Inset(-10).In(image.Rect(0, 30, ui.Screen.Dx(), ui.Bar.Min.Y)) || d.list.shown() < 3 {
		t.Errorf("the body is %v with %d answers showing", d.body, d.list.shown())
	}
}

func askText(t *testing.T, entry Entry) (*rig, *[]string) {
	r, answers := newRig(t), new([]string)
	entry.Done = func(text string) { *answers = append(*answers, text) }
	AskText(r.Stage, entry)
	return r, answers
}

func wantAnswers(t *testing.T, got *[]string, want ...string) {
	t.Helper()
	if !slices.Equal(*got, want) {
		t.Errorf("got %q, want %q", *got, want)
	}
}

func TestTypingEditsAtTheCaretAndIgnoresMenuKeys(t *testing.T) {
	r, answers := askText(t, Entry{Text: "Zoe\u0308x", MaxLength: 6, Amend: true})
	r.Tap(ebiten.KeySpace, ebiten.KeyX, ebiten.KeyBackspace, ebiten.KeyHome, ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyArrowRight)
	r.Type("Ω\n ж-too long")
	r.Tap(ebiten.KeyEnter)
	wantAnswers(t, answers, "oΩ ж-ë")
}

func TestTextIsSelectedAndEditedAsInOtherPrograms(t *testing.T) {
	const ctrl, shift, command = ebiten.KeyControlLeft, ebiten.KeyShiftLeft, ebiten.KeyMetaLeft
	const left, right, home, end = ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyHome, ebiten.KeyEnd
	for want, chords := range map[string][][]ebiten.Key{
		"+":             {},
		"+one two, six": {{left}},
		"one two, six+": {{right}},
		"one two, +":    {{end}, {ctrl, ebiten.KeyBackspace}},
		"one +":         {{end}, {ctrl, shift, left}, {ctrl, shift, left}},
		"+ two, six":    {{home}, {ctrl, ebiten.KeyDelete}},
		"o+two, six":    {{home}, {right}, {shift, right}, {shift, right}, {shift, right}, {ebiten.KeyDelete}},
		"one+":          {{home}, {ctrl, right}, {shift, end}},
		"+x":            {{end}, {left}, {command, ebiten.KeyBackspace}},
		"+ne two, six":  {{end}, {ctrl, ebiten.KeyA}, {shift, home}, {shift, right}},
		"one two, si+x": {{home}, {command, ebiten.KeyA}, {right}, {left}},
		"one two, +six": {{end}, {ebiten.KeyAltLeft, left}},
	} {
		r, answers := askText(t, Entry{Text: "one two, six"})
		for _, chord := range chords {
			release := r.Hold(chord[:len(chord)-1]...)
			r.Tap(chord[len(chord)-1])
			release()
		}
		r.Type("+")
		r.Tap(ebiten.KeyEnter)
		wantAnswers(t, answers, want)
	}
}

func TestSelectingAllLetsAFullFieldBeRetypedAndAClickPlacesTheCaret(t *testing.T) {
	r, answers := askText(t, Entry{Text: "Untitled", MaxLength: 8, Amend: true})
	release := r.Hold(ebiten.KeyControlLeft)
	r.Tap(ebiten.KeyA)
	release()
	r.Type("op Skip")
	r.ClickAt(r.Top().(*textEntry).field().Area.Min.Add(image.Pt(2, 5)))
	r.Type("H")
	r.Tap(ebiten.KeyEnter)
	wantAnswers(t, answers, "Hop Skip")
}

func TestCutAndPasteUseTheClipboardAndKeepToOneLineWithinTheLimit(t *testing.T) {
	r, answers := askText(t, Entry{Text: "old", MaxLength: 8})
	e, copied := r.Top().(*textEntry), make(chan string, 1)
	r.Clipboard = stage.Clipboard{
		Copy:  func(text string) error { copied <- text; return nil },
		Paste: func(context.Context) (string, error) { return "Hop\r\n\x1bSkip Jump", nil },
	}
	release := r.Hold(ebiten.KeyControlLeft)
	r.Tap(ebiten.KeyX, ebiten.KeyV)
	release()
	r.Until("the paste", func() bool { return len(e.text) > 0 })
	r.Tap(ebiten.KeyEnter)
	*answers = append(*answers, <-copied)
	wantAnswers(t, answers, "Hop Skip", "old")
}

func TestRefusedTextStaysOpenAndCancelGivesNothing(t *testing.T) {
	r, answers := askText(t, Entry{Check: func(string) error { return errors.New("no") }})
	if r.Tap(ebiten.KeyEnter); r.Top() == r.list {
		t.Error("refused text closed the entry")
	}
	if r.Tap(ebiten.KeyEscape); r.Top() != r.list {
		t.Error("Escape left the entry open")
	}
	wantAnswers(t, answers)
}

func TestAPadAloneCanSpellAndFinish(t *testing.T) {
	const (
		pick, erase, shift = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightLeft, ebiten.StandardGamepadButtonRightTop
		up, left, right    = ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftLeft, ebiten.StandardGamepadButtonLeftRight
		previousAlphabet   = ebiten.StandardGamepadButtonFrontTopLeft
	)
	r, answers := askText(t, Entry{})
	r.TapPad(shift, pick, shift, right, pick, pick, erase, previousAlphabet, pick, up, left, pick)
	wantAnswers(t, answers, "Abб")
}

func TestEveryAlphabetFillsTheGrid(t *testing.T) {
	for i, letters := range alphabets {
		if len(letters) != gridColumns*letterRows {
			t.Errorf("%s has %d letters", alphabetNames[i], len(letters))
		}
	}
}
