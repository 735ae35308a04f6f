package editor

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// positions is the main block of a keyboard, row by row, from its 0 key.
const positions = `Digit0 Minus Equal Q W E R T Y U I O P BracketLeft BracketRight
	A S D F G H J K L Semicolon Quote Z X C V B N M Comma Period Slash`

// layout is what is printed at those positions.
type layout string

const (
	qwerty  layout = `0-=qwertyuiop[]asdfghjkl;'zxcvbnm,./`
	dvorak  layout = `0[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz`
	colemak layout = `0-=qwfpgjluy;[]arstdhneio'zxcvbkm,./`
	german  layout = `0ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-`
	french  layout = `à)=azertyuiop^$qsdfghjklmùwxcvbn,;:!`
	russian layout = `0-=йцукенгшщзхъфывапролджэячсмитьбю.`
)

// key returns the position of the key that is marked with a letter or sign.
func (l layout) key(mark string) (key ebiten.Key) {
	_ = key.UnmarshalText([]byte(strings.Fields(positions)[slices.Index(strings.Split(string(l), ""), mark)]))
	return key
}

func (l layout) name(key ebiten.Key) string {
	if i := slices.Index(strings.Fields(positions), key.String()); i >= 0 {
		return string([]rune(l)[i])
	}
	return ""
}

func TestShortcutsGoByWhatIsPrintedAndPanningTakesNoneOfTheirKeys(t *testing.T) {
	for _, test := range []struct {
		layout, marks layout // marks is the Latin letters on the keys
		pan, zoomIn   string
	}{
		{qwerty, qwerty, "wasd", "="}, {dvorak, dvorak, "wasd", "="}, {colemak, colemak, "wasd", "="},
		{german, german, "wasd", "+"}, {french, french, "zqsd", "="}, {russian, qwerty, "wasd", "="},
	} {
		r := newRig(t, room)
		r.Hardware.KeyName = test.layout.name
		all := tools()
		for id, tool := range slices.Backward(all[:]) {
			before := r.view.Lens
			if r.Tap(test.marks.key(strings.ToLower(tool.key.String()))); r.tool != toolID(id) || r.view.Lens != before {
				t.Errorf("%s: the key marked %v gave tool %d, or panned", test.layout, tool.key, r.tool)
			}
		}
		for i, letter := range strings.Split(test.pan, "") {
			release := r.Hold(test.marks.key(letter))
			if !r.view.panning[i] || r.tool != 0 {
				t.Errorf("%s: %s did not pan, or changed the tool", test.layout, letter)
			}
			release()
		}
		zoom := r.view.Zoom
		if r.Tap(test.marks.key(test.zoomIn)); r.view.Zoom <= zoom {
			t.Errorf("%s: %s did not zoom in", test.layout, test.zoomIn)
		}
	}
}

func TestGermanSignsDoWhatTheySay(t *testing.T) {
	r := newRig(t, room)
	r.Hardware.KeyName = german.name
	zoom, piece := r.view.Zoom, r.piece
	if r.Tap(german.key("ß"), german.key("´"), german.key("´")); r.view.Zoom != zoom {
		t.Error("the keys where a US keyboard has - and = zoomed")
	}
	if r.Tap(german.key("-")); r.view.Zoom >= zoom {
		t.Error("- did not zoom out")
	}
	if r.Tap(german.key("+")); r.view.Zoom != zoom || r.piece != piece {
		t.Error("+ did not zoom in, or changed the piece")
	}
	next, _ := shortcutFor(plain(ebiten.KeyBracketRight))
	if r.Tap(next.shown(r.Input).key); r.piece == piece {
		t.Errorf("the help's %v did not choose the next piece", next.shown(r.Input))
	}
}
