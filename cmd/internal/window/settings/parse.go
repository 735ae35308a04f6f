package settings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
	"github.com/ghostline-game/ghostline/input"
)

// settingsReader applies a file to the defaults. It goes on after a mistake, so
// that one typo does not cost the player every other setting.
type settingsReader struct {
	settings     Settings
	firstMistake error
}

func parseSettings(fileName string, data []byte) (savedSettings, error) {
	r := settingsReader{settings: Default()}
	doc, err := tomltext.Parse(fileName, data)
	if err == nil {
		err = checkVersion(doc.Root.Get("version"))
	}
	if err != nil {
		return savedSettings{settings: r.settings}, err
	}
	for _, v := range r.fields(doc.Root) {
		r.note(r.readTopLevel(v))
	}
	r.note(r.checkHalves(doc.Root))
	return savedSettings{settings: r.settings, doc: doc}, r.firstMistake
}

func checkVersion(v *tomltext.Value) error {
	if v == nil {
		return nil
	}
	switch found, err := v.Int(); {
	case err != nil || found < 1:
		return v.MustBe(fmt.Sprintf("%d, without quotes", version))
	case found > version:
		return v.Mistake(fmt.Errorf("version %d is from a newer game; this one reads version %d", found, version))
	}
	return nil
}

func (r *settingsReader) note(mistake error) { r.firstMistake = cmp.Or(r.firstMistake, mistake) }

func (r *settingsReader) fields(table *tomltext.Value) []*tomltext.Value {
	fields, err := table.Fields()
	r.note(err)
	return fields
}

func (r *settingsReader) readTopLevel(v *tomltext.Value) error {
	switch keyboard := slices.IndexFunc(keyboards, func(m input.Model) bool { return tableOf(m) == v.Key }); {
	case v.Key == "version":
	case keyboard >= 0:
		r.readScheme(keyboards[keyboard], r.fields(v))
	case v.Key == "pad":
		pads, err := v.List()
		for _, pad := range pads {
			r.note(r.readPad(pad))
		}
		return err
	case v.Key != "" && slices.ContainsFunc(r.settings.keys(), func(key settingKey) bool { return key.table == v.Key }):
		for _, inner := range r.fields(v) {
			r.note(r.readKey(v.Key, inner))
		}
	default:
		return r.readKey("", v)
	}
	return nil
}

func (r *settingsReader) readKey(table string, v *tomltext.Value) error {
	var known []string
	for _, key := range r.settings.keys() {
		switch {
		case key.name == v.Key && key.table == table:
			return key.field.read(v)
		case key.name == v.Key && key.table == "":
			return v.Mistake(errors.New(key.name + " belongs at the top of the file"))
		case key.name == v.Key:
			return v.Mistake(fmt.Errorf("%s belongs under [%s]", key.name, key.table))
		case key.table == table:
			known = append(known, key.name)
		case table == "":
			known = append(known, key.table)
		}
	}
	if table == "" {
		known = append(slices.Compact(known), "keyboard", "keyboard_left", "keyboard_right", "pad", "version")
	}
	return v.Mistake(tomltext.UnknownKey(v.Key, known))
}
