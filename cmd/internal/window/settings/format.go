package settings

import (
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
	"github.com/ghostline-game/ghostline/input"
)

// version is the version of the file that this build writes.
const version = 1

const heading = "# Ghostline settings. Edit freely: whatever is left out takes its default.\n"

// layout has no implied entries, since an action that a file leaves out would
// read differently once another action's controls have changed.
func (s *Settings) layout() tomltext.Layout {
	tables := map[string]tomltext.Table{"": {entry("version", strconv.Itoa(version), "")}}
	var names []string
	for _, key := range s.keys() {
		if tables[key.table] == nil {
			names = append(names, key.table)
		}
		tables[key.table] = append(tables[key.table], entry(key.name, key.field.text(), key.help))
	}
	for _, model := range keyboards {
		names, tables[tableOf(model)] = append(names, tableOf(model)), s.scheme(model)
	}
	tables["keyboard"][0].Help = "keys go by their position on a US keyboard"
	tables["keyboard_left"][0].Help = "this table and the next are for two people at one keyboard, in versus"
	l, pads := tomltext.Layout{Top: tables[""]}, tomltext.Section{Header: "[[pad]]"}
	for _, name := range names {
		l.Sections = append(l.Sections, tomltext.Section{Header: "[" + name + "]", Tables: []tomltext.Table{tables[name]}})
	}
	for _, pad := range s.Input.Bindings.Pads() {
		pads.Tables = append(pads.Tables, append(tomltext.Table{
			entry("name", tomltext.Quote(pad.Title()), ""),
			entry("id", tomltext.Quote(pad.ID), ""),
			entry("raw", strconv.FormatBool(pad.Layout == input.RawPad), ""),
		}, s.scheme(pad)...))
	}
	l.Sections = append(l.Sections, pads)
	return l
}

func (s *Settings) scheme(model input.Model) (table tomltext.Table) {
	scheme := s.Input.Bindings.Scheme(model)
	for _, a := range input.Rebindable() {
		if !model.Has(a) {
			break
		}
		var names []string
		for _, control := range scheme.Controls(a) {
			names = append(names, tomltext.Quote(control.String()))
		}
		table = append(table, entry(a.String(), "["+strings.Join(names, ", ")+"]", ""))
	}
	return table
}

func entry(key, value, help string) tomltext.Entry {
	return tomltext.Entry{Key: key, Value: value, Help: help, Presence: tomltext.Always}
}

// rewritten is the file with other settings in it, or nil if it has them already.
func (saved savedSettings) rewritten(s Settings) []byte {
	before, after := saved.settings.layout(), s.layout()
	switch {
	case saved.doc == nil:
		return []byte(heading + after.String())
	case before.String() == after.String():
		return nil
	}
	return saved.doc.Rewrite(before, after)
}
