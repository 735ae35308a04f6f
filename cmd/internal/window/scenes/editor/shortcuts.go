package editor

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/input"
)

// chord is a key, named by what is printed on it, with its modifiers. Ctrl stands for Command too.
type chord struct {
	key         ebiten.Key
	ctrl, shift bool
}

func plain(key ebiten.Key) chord     { return chord{key: key} }
func shift(key ebiten.Key) chord     { return chord{key: key, shift: true} }
func ctrl(key ebiten.Key) chord      { return chord{key: key, ctrl: true} }
func ctrlShift(key ebiten.Key) chord { return chord{key, true, true} }

var keySymbols = map[ebiten.Key]string{
	ebiten.KeyEqual: "+", ebiten.KeyMinus: "-", ebiten.KeyDigit0: "0", ebiten.KeyEscape: "Esc",
	ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]", ebiten.KeyPageUp: "PgUp", ebiten.KeyPageDown: "PgDn",
}

func (c chord) String() string {
	name, ok := keySymbols[c.key]
	if !ok {
		name = c.key.String()
	}
	if c.shift {
		name = "Shift+" + name
	}
	if c.ctrl {
		name = "Ctrl+" + name
	}
	return name
}

// shortcut is a command of the keyboard.
type shortcut struct {
	label   string
	chords  []chord
	do      func(*Editor)
	repeats bool
}

// shown is the chord for the help: the first whose key is marked with it, if
// another layout lacks the sign.
func (s shortcut) shown(in *input.Devices) chord {
	i := slices.IndexFunc(s.chords, func(c chord) bool { return in.KeyIsMarked(c.key) })
	return s.chords[max(i, 0)]
}

func once(label string, do func(*Editor), chords ...chord) shortcut {
	return shortcut{label, chords, do, false}
}

func held(label string, do func(*Editor), chords ...chord) shortcut {
	return shortcut{label, chords, do, true}
}

// shortcutGroup is a heading of the help and its shortcuts.
type shortcutGroup struct {
	title     string
	shortcuts []shortcut
}

func shortcutGroups() []shortcutGroup {
	var picks []shortcut
	for id, t := range tools() {
		picks = append(picks, once(t.name, func(e *Editor) { e.useTool(toolID(id)) }, plain(t.key)))
	}
	return []shortcutGroup{
		{"Tools", append(picks,
			once("All pieces", (*Editor).openPalette, plain(ebiten.KeyTab)),
			held("Previous piece", func(e *Editor) { e.stepPiece(-1) }, plain(ebiten.KeyBracketLeft), plain(ebiten.KeyPageUp)),
			held("Next piece", func(e *Editor) { e.stepPiece(1) }, plain(ebiten.KeyBracketRight), plain(ebiten.KeyPageDown)))},
		{"Edit", editShortcuts()},
		{"View and test", viewShortcuts()},
	}
}

// newChord avoids Ctrl+N in a browser, which keeps it for a new window.
func newChord() chord {
	if transfer.InBrowser {
		return ctrl(ebiten.KeyB)
	}
	return ctrl(ebiten.KeyN)
}

func editShortcuts() []shortcut {
	return []shortcut{
		held("Undo", (*Editor).undo, ctrl(ebiten.KeyZ)),
		held("Redo", (*Editor).redo, ctrl(ebiten.KeyY), ctrlShift(ebiten.KeyZ)),
		once("Select all", (*Editor).selectAll, ctrl(ebiten.KeyA)),
		once("Cut", (*Editor).cutSelection, ctrl(ebiten.KeyX)),
		once("Copy", (*Editor).copySelection, ctrl(ebiten.KeyC)),
		once("Paste", (*Editor).paste, ctrl(ebiten.KeyV)),
		once("Delete", (*Editor).remove, plain(ebiten.KeyDelete), plain(ebiten.KeyBackspace)),
		once("Level settings", (*Editor).openSettings, plain(ebiten.KeyL)),
		once("New", (*Editor).newLevel, newChord()),
		once("Open", (*Editor).chooseFile, ctrl(ebiten.KeyO)),
		once("Save", func(e *Editor) { e.save(nil) }, ctrl(ebiten.KeyS)),
		once("Save as", func(e *Editor) { e.saveAs(nil) }, ctrlShift(ebiten.KeyS)),
		once("Cancel, or menu", (*Editor).escape, plain(ebiten.KeyEscape)),
	}
}

func viewShortcuts() []shortcut {
	return []shortcut{
		once("Playtest", (*Editor).playFromStart, plain(ebiten.KeyEnter), plain(ebiten.KeyNumpadEnter), plain(ebiten.KeyF5)),
		once("From the cursor", (*Editor).playFromCursor, plain(ebiten.KeyF6), shift(ebiten.KeyEnter), shift(ebiten.KeyF5)),
		once("Jump arcs", (*Editor).cycleArcs, plain(ebiten.KeyJ)),
		once("Routes", func(e *Editor) { e.hideRoute = !e.hideRoute }, plain(ebiten.KeyV)),
		once("Bot's deaths", func(e *Editor) { e.hideHeat = !e.hideHeat }, plain(ebiten.KeyX)),
		once("Grid", func(e *Editor) { e.hideGrid = !e.hideGrid }, plain(ebiten.KeyG)),
		once("Zoom in", func(e *Editor) { e.zoomBy(1) },
			plain(ebiten.KeyEqual), shift(ebiten.KeyEqual), ctrl(ebiten.KeyEqual), plain(ebiten.KeyNumpadAdd)),
		once("Zoom out", func(e *Editor) { e.zoomBy(-1) }, plain(ebiten.KeyMinus), ctrl(ebiten.KeyMinus), plain(ebiten.KeyNumpadSubtract)),
		once("Whole map", func(e *Editor) { e.view.fit(e.level()) }, plain(ebiten.KeyDigit0), ctrl(ebiten.KeyDigit0)),
		once("Go to the start", func(e *Editor) { e.view = newView(e.level()) }, plain(ebiten.KeyHome)),
		once("Go to the trouble", (*Editor).showTrouble, plain(ebiten.KeyN)),
		once("Help", (*Editor).openHelp, plain(ebiten.KeyF1), plain(ebiten.KeyH), shift(ebiten.KeySlash)),
	}
}

func commandHeld(in *input.Devices) bool {
	return in.KeyHeld(ebiten.KeyControl) || in.KeyHeld(ebiten.KeyMeta)
}

// useShortcut runs the command whose keys went down, and reports whether there was one.
func (e *Editor) useShortcut() bool {
	in := e.stage.Input
	if in.Last().IsPad() && (in.Pressed(input.MenuBack) || in.Pressed(input.Pause)) {
		e.openFileMenu() // A pad cannot edit, but it must be able to leave.
		return true
	}
	for key := range ebiten.KeyMax + 1 {
		if in.KeyRepeated(key) && e.useKey(key) {
			return true
		}
	}
	return false
}

func (e *Editor) useKey(key ebiten.Key) bool {
	in := e.stage.Input
	c := chord{in.KeyMeaning(key), commandHeld(in), in.KeyHeld(ebiten.KeyShift)}
	if i := slices.IndexFunc(directions[:], func(d direction) bool { return d.arrow == key }); i >= 0 && !c.ctrl {
		e.nudge(directions[i].step)
		return false
	}
	s, ok := shortcutFor(c)
	if ok = ok && (s.repeats || in.KeyPressed(key)); ok {
		s.do(e)
	}
	return ok
}

func shortcutFor(c chord) (shortcut, bool) {
	for _, group := range shortcutGroups() {
		for _, s := range group.shortcuts {
			if slices.Contains(s.chords, c) {
				return s, true
			}
		}
	}
	return shortcut{}, false
}
