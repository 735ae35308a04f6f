package input

import (
	"maps"
	"runtime"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// An ebiten.Key is a position, named after what a US keyboard has there. Bindings
// go by position. Prompts and shortcuts go by what the player's layout prints.

// NoKey is the meaning of a key that stands for none of a US keyboard's.
const NoKey ebiten.Key = -1

// KeyLabel is what to call the key at a position.
func (d *Devices) KeyLabel(key ebiten.Key) string { return d.Keyboard().names.label(key) }

// KeyMeaning returns the key of a US keyboard that has this key's letter or sign,
// so that a shortcut is the key marked with it on any layout. A key marked with
// anything else keeps its position, unless another key has that meaning.
func (d *Devices) KeyMeaning(key ebiten.Key) ebiten.Key {
	names := &d.Keyboard().names
	if meaning, ok := usKeys[names.printed(key)]; ok {
		return meaning
	}
	if names.marked(key) != NoKey {
		return NoKey
	}
	return key
}

// KeyFor returns the position of the key marked like one of a US keyboard, or
// that key's own if there is none.
func (d *Devices) KeyFor(meaning ebiten.Key) ebiten.Key {
	if key := d.Keyboard().names.marked(meaning); key != NoKey {
		return key
	}
	return meaning
}

// KeyIsMarked reports whether the player can find one of a US keyboard's keys by its mark.
func (d *Devices) KeyIsMarked(meaning ebiten.Key) bool {
	names := &d.Keyboard().names
	return names.printed(meaning) == "" || names.marked(meaning) != NoKey
}

// usKeys is the key for each letter and sign of a US keyboard, and printingKeys
// is the keys that layouts differ in.
var usKeys, printingKeys = func() (map[string]ebiten.Key, []ebiten.Key) {
	keys := map[string]ebiten.Key{
		"-": ebiten.KeyMinus, "=": ebiten.KeyEqual, "+": ebiten.KeyEqual, "[": ebiten.KeyBracketLeft, "]": ebiten.KeyBracketRight,
		";": ebiten.KeySemicolon, "'": ebiten.KeyQuote, "`": ebiten.KeyBackquote, `\`: ebiten.KeyBackslash,
		",": ebiten.KeyComma, ".": ebiten.KeyPeriod, "/": ebiten.KeySlash,
	}
	for key := range ebiten.KeyMax + 1 {
		if name := strings.TrimPrefix(key.String(), "Digit"); len(name) == 1 {
			keys[name] = key
		}
	}
	return keys, append(slices.Compact(slices.Sorted(maps.Values(keys))), ebiten.KeyIntlBackslash)
}()

// canAsk reports whether the engine may be asked what is printed on a key. It
// ends the game if the system has no code for the key, as Windows has none for IntlBackslash.
func canAsk(key ebiten.Key, goos string) bool {
	return slices.Contains(printingKeys, key) && (key != ebiten.KeyIntlBackslash || goos != "windows")
}

// keyNameUpdates is how soon names follow a change of keyboard layout.
const keyNameUpdates = 120

// keyNames caches what is printed on the keys, because asking the engine waits for the main thread.
type keyNames struct {
	ask   func(ebiten.Key) string
	names [keyCount]string
	known [keyCount]bool
}

func (n *keyNames) follow(ask func(ebiten.Key) string, updates int) {
	if updates%keyNameUpdates == 0 || n.ask == nil {
		clear(n.known[:])
	}
	n.ask = ask
}

// printed is in capitals, and empty for a key that is the same on every layout.
func (n *keyNames) printed(key ebiten.Key) string {
	if !n.known[key] {
		n.names[key], n.known[key] = "", true
		if n.ask != nil && canAsk(key, runtime.GOOS) {
			n.names[key] = strings.ToUpper(strings.TrimSpace(n.ask(key)))
		}
	}
	return n.names[key]
}

// marked returns the key that has the letter or sign of a US keyboard's key, or NoKey.
func (n *keyNames) marked(meaning ebiten.Key) ebiten.Key {
	for _, key := range printingKeys {
		if has, ok := usKeys[n.printed(key)]; ok && has == meaning {
			return key
		}
	}
	return NoKey
}

var shortKeyNames = strings.NewReplacer(
	"Arrow", "", "Digit", "", "Numpad", "Num ", "Escape", "Esc", "PageUp", "PgUp", "PageDown", "PgDn",
	"ShiftLeft", "L Shift", "ShiftRight", "R Shift", "ControlLeft", "L Ctrl", "ControlRight", "R Ctrl",
	"AltLeft", "L Alt", "AltRight", "R Alt", "MetaLeft", "L Meta", "MetaRight", "R Meta", "ContextMenu", "Menu",
	"Period", ".", "Comma", ",", "Slash", "/", "Semicolon", ";", "Quote", "'", "BracketLeft", "[", "BracketRight", "]", "Minus", "-",
)

// label prefers what the layout prints on the key to its US name. Keyboards for
// the scripts that the font lacks carry the US marks as well.
func (n *keyNames) label(key ebiten.Key) string {
	if printed := n.printed(key); printed != "" && !strings.ContainsFunc(printed, beyondFont) {
		return printed
	}
	return shortKeyNames.Replace(key.String())
}

// beyondFont reports whether r is outside the common Latin, Greek and Cyrillic letters.
func beyondFont(r rune) bool {
	return r > 'ſ' && (r < 'Α' || r > 'Ω') && (r < 'Ѐ' || r > 'џ')
}
