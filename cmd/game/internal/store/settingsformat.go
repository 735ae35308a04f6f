package store

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/ghostline-game/ghostline/input"
)

// settingsVersion is the version of the file that this build writes.
const settingsVersion = 1

const (
	settingsHeading = "# Ghostline settings. Edit freely: whatever is left out takes its default."
	keyboardHelp    = "keys go by their position on a US keyboard"
)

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
	w.value("version", settingsVersion, "")
	for _, key := range s.keys() {
		if key.table != w.table {
			w.open(key.table, "["+key.table+"]", "")
		}
		w.value(key.name, key.field.get(), key.help)
	}
	w.open("keyboard", "[keyboard]", keyboardHelp)
	w.scheme(s.Input.Bindings.Scheme(input.Model{}))
	for i, pad := range s.Input.Bindings.Pads() {
		w.open(fmt.Sprint("pad.", i), "[[pad]]", "")
		w.value("name", strings.ToValidUTF8(pad.Name, "?"), "")
		w.value("id", pad.ID, "")
		w.value("raw", pad.Layout == input.RawPad, "")
		w.scheme(s.Input.Bindings.Scheme(pad))
	}
	for _, path := range slices.Sorted(maps.Keys(w.comments)) {
		w.comment(path)
	}
	return w.String()
}

func (w *settingsWriter) scheme(scheme input.Scheme) {
	for _, a := range input.Rebindable() {
		names := []string{}
		for _, control := range scheme.Controls(a) {
			names = append(names, control.String())
		}
		w.value(a.String(), names, "")
	}
}

func (w *settingsWriter) open(table, header, help string) {
	w.table = table
	w.WriteString("\n")
	w.line(table, header, help)
}

func (w *settingsWriter) value(key string, value any, help string) {
	text, _ := toml.Marshal(map[string]any{key: value}) // Flags, numbers and text always encode.
	w.line(strings.TrimPrefix(w.table+"."+key, "."), strings.TrimSpace(string(text)), help)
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
