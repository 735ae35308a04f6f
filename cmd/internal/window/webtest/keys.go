package webtest

import (
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/hajimehoshi/ebiten/v2"
)

// modifierBits are as the DevTools protocol numbers them.
var modifierBits = map[ebiten.Key]int64{
	ebiten.KeyAltLeft: 1, ebiten.KeyAltRight: 1, ebiten.KeyControlLeft: 2, ebiten.KeyControlRight: 2,
	ebiten.KeyMetaLeft: 4, ebiten.KeyMetaRight: 4, ebiten.KeyShiftLeft: 8, ebiten.KeyShiftRight: 8,
}

// Settle waits until the game has had a tick in which to see its input.
func (tab *Tab) Settle() {
	tab.t.Helper()
	tab.Run(`(async () => {
		const frame = () => new Promise(askForFrame);
		for (const start = await frame(); await frame() < start + 30;);
	})()`)
}

// Hold presses keys until Release. Modifiers must name a side, as ebiten.KeyControlLeft does.
func (tab *Tab) Hold(keys ...ebiten.Key) {
	tab.t.Helper()
	for _, key := range keys {
		tab.modifiers |= modifierBits[key]
		tab.sendKey(input.DispatchKeyEventTypeRawKeyDown, key)
	}
}

// Release lets keys go.
func (tab *Tab) Release(keys ...ebiten.Key) {
	tab.t.Helper()
	for _, key := range keys {
		tab.modifiers &^= modifierBits[key]
		tab.sendKey(input.DispatchKeyEventTypeKeyUp, key)
	}
}

func (tab *Tab) sendKey(kind input.DispatchKeyEventType, key ebiten.Key) {
	tab.t.Helper()
	event := input.DispatchKeyEventParams{Type: kind, Modifiers: tab.modifiers, Code: key.String(), Key: key.String()}
	if letter := key.String(); len(letter) == 1 {
		event.Code, event.Key, event.WindowsVirtualKeyCode = "Key"+letter, strings.ToLower(letter), int64(letter[0])
	}
	Call(tab, input.DispatchKeyEvent, event)
}

// Tap presses each key in turn.
func (tab *Tab) Tap(keys ...ebiten.Key) {
	tab.t.Helper()
	for _, key := range keys {
		tab.Chord(key)
	}
}

// Chord taps keys together, as in Ctrl+Z.
func (tab *Tab) Chord(keys ...ebiten.Key) {
	tab.t.Helper()
	tab.Hold(keys...)
	tab.Settle()
	tab.Release(keys...)
	tab.Settle()
}

// Type enters text. It presses no key that the game knows.
func (tab *Tab) Type(text string) {
	tab.t.Helper()
	for _, r := range text {
		for _, kind := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
			Call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: "F24", Key: string(r), Text: string(r)})
		}
	}
	tab.Settle()
}
