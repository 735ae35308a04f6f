package store

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ghostline-game/ghostline/input"
)

// settingsReader applies a decoded file to the defaults. It goes on after a
// mistake, so that one typo does not cost the player every other setting.
type settingsReader struct {
	settings Settings
	lines    map[string]int
	line     int
	mistake  error
}

func parseSettings(path string, data []byte) (savedSettings, error) {
	r := settingsReader{settings: DefaultSettings()}
	saved := savedSettings{exists: true, settings: r.settings}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return saved, fmt.Errorf("%s: %w", path, err)
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	var top map[string]any
	if err := toml.Unmarshal(text, &top); err != nil {
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := syntax.Position()
			return saved, fmt.Errorf("%s:%d: %w", path, line, err)
		}
		return saved, fmt.Errorf("%s: %w", path, err)
	}
	saved.comments, r.lines = outline(text)
	r.readTable("", top)
	saved.settings = r.settings
	if r.mistake != nil {
		return saved, fmt.Errorf("%s:%d: %w", path, r.line, r.mistake)
	}
	return saved, nil
}

func (r *settingsReader) report(path string, err error) {
	if line := r.lines[path]; err != nil && (r.mistake == nil || line < r.line) {
		r.line, r.mistake = line, fmt.Errorf("%s: %w", path, err)
	}
}

func (r *settingsReader) readTable(table string, values map[string]any) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		path := strings.TrimPrefix(table+"."+strings.ToLower(name), ".")
		r.report(path, r.readValue(path, values[name]))
	}
}

func (r *settingsReader) readValue(path string, value any) error {
	table, isTable := value.(map[string]any)
	switch {
	case path == "version":
		if value != int64(settingsVersion) {
			return errors.New("must be 1")
		}
		return nil
	case path == "keyboard" && isTable:
		r.readScheme(path, input.Model{}, table)
		return nil
	case path == "pad":
		pads, _ := value.([]any)
		for i, pad := range pads {
			table, _ := pad.(map[string]any)
			model := input.Model{Layout: input.StandardPad}
			model.Name, _ = table["name"].(string)
			model.ID, _ = table["id"].(string)
			if table["raw"] == true {
				model.Layout = input.RawPad
			}
			delete(table, "name")
			delete(table, "id")
			delete(table, "raw")
			r.readScheme(fmt.Sprint("pad.", i), model, table)
		}
		return nil
	}
	for _, key := range r.settings.keys() {
		if key.table == path && isTable {
			r.readTable(path, table)
			return nil
		}
		if strings.TrimPrefix(key.table+"."+key.name, ".") == path {
			return key.field.set(value)
		}
	}
	return errors.New("unknown key")
}

func (r *settingsReader) readScheme(table string, model input.Model, values map[string]any) {
	scheme := input.DefaultScheme(model.Layout)
	for name, value := range values {
		name = strings.ToLower(name)
		a, ok := input.ActionNamed(name)
		names, isList := value.([]any)
		if !ok || !isList {
			r.report(table+"."+name, errors.New("must be an action with a list of controls"))
			continue
		}
		var controls []input.Control
		for _, each := range names {
			c, err := input.ParseControl(model.Layout, fmt.Sprint(each))
			r.report(table+"."+name, err)
			if err == nil {
				controls = append(controls, c)
			}
		}
		r.report(table+"."+name, scheme.Set(a, controls))
	}
	r.settings.Input.Bindings = r.settings.Input.Bindings.With(model, scheme)
}
