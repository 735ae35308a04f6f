package settings

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
	"github.com/ghostline-game/ghostline/input"
)

// version is the version of the file that this build writes.
const version = 1

const (
	settingsHeading = "# Ghostline settings. Edit freely: whatever is left out takes its default."
	keyboardHelp    = "keys go by their position on a US keyboard"
)

// settingsComments holds a file's comments by the path of the key or table that
// they stand above or beside, such as "sound.music" or "pad.0.jump". Those at the
// end of the file have the empty path.
type settingsComments map[string][]string

func keyPath(table, key string) string { return strings.TrimPrefix(table+"."+key, ".") }

func padPath(index int) string { return keyPath("pad", strconv.Itoa(index)) }

// settingsWriter lays out a settings file, with the player's own comments
// above the keys and tables that they belonged to.
type settingsWriter struct {
	strings.Builder
	comments settingsComments
	table    string
}

func formatSettings(s Settings, comments settingsComments) string {
	w := settingsWriter{comments: maps.Clone(comments)}
	w.WriteString(settingsHeading + "\n")
	w.value("version", strconv.Itoa(version), "")
	for _, key := range s.keys() {
		if key.table != w.table {
			w.open(key.table, "["+key.table+"]", "")
		}
		w.value(key.name, key.field.text(), key.help)
	}
	w.open("keyboard", "[keyboard]", keyboardHelp)
	w.scheme(s.Input.Bindings.Scheme(input.Model{}))
	for i, pad := range s.Input.Bindings.Pads() {
		w.open(padPath(i), "[[pad]]", "")
		w.value("name", tomltext.Quote(pad.Title()), "")
		w.value("id", tomltext.Quote(pad.ID), "")
		w.value("raw", strconv.FormatBool(pad.Layout == input.RawPad), "")
		w.scheme(s.Input.Bindings.Scheme(pad))
	}
	for _, path := range slices.Sorted(maps.Keys(w.comments)) {
		w.comment(path)
	}
	return w.String()
}

func (w *settingsWriter) scheme(scheme input.Scheme) {
	for _, a := range input.Rebindable() {
		var names []string
		for _, control := range scheme.Controls(a) {
			names = append(names, tomltext.Quote(control.String()))
		}
		w.value(a.String(), "["+strings.Join(names, ", ")+"]", "")
	}
}

func (w *settingsWriter) open(table, header, help string) {
	w.table = table
	w.WriteString("\n")
	w.line(table, header, help)
}

func (w *settingsWriter) value(key, text, help string) {
	w.line(keyPath(w.table, key), key+" = "+text, help)
}

func (w *settingsWriter) line(path, text, help string) {
	if help != "" {
		help = "# " + help
		text = fmt.Sprintf("%-23s %s", text, help)
	}
	w.comment(path, help)
	w.WriteString(text + "\n")
}

// comment writes the comments found at the path, except those that the game wrote.
func (w *settingsWriter) comment(path string, ours ...string) {
	for _, comment := range w.comments[path] {
		if comment != settingsHeading && !slices.Contains(ours, comment) {
			w.WriteString(comment + "\n")
		}
	}
	delete(w.comments, path)
}
