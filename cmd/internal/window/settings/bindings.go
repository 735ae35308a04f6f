package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
	"github.com/ghostline-game/ghostline/input"
)

// keyboards are the models that have a table of their own.
var keyboards = []input.Model{{}, input.Halves[0], input.Halves[1]}

func tableOf(keyboard input.Model) string { return strings.TrimSuffix("keyboard_"+keyboard.Half, "_") }

// checkHalves refuses a key that would work two runners.
func (r *settingsReader) checkHalves(root *tomltext.Value) error {
	bindings := r.settings.Input.Bindings
	for _, half := range input.Halves {
		table, scheme := root.Get(tableOf(half)), bindings.Scheme(half)
		for a := input.Left; table != nil && half.Has(a); a++ {
			for _, key := range scheme.Controls(a) {
				if v := table.Get(a.String()); v != nil && bindings.OtherHalfHas(half, key) {
					return v.Mistake(fmt.Errorf("%s is on both halves of the keyboard", key))
				}
			}
		}
	}
	return nil
}

func (r *settingsReader) readPad(table *tomltext.Value) error {
	model, raw := input.Model{Layout: input.StandardPad}, false
	var actions []*tomltext.Value
	for _, v := range r.fields(table) {
		var err error
		switch v.Key {
		case "name":
			model.Name, err = v.Text()
		case "id":
			model.ID, err = v.Text()
		case "raw":
			raw, err = v.Bool()
		default:
			actions = append(actions, v)
		}
		if err != nil {
			return err
		}
	}
	if raw {
		model.Layout = input.RawPad
	}
	if model.Name == "" && model.ID == "" {
		return table.Mistake(errors.New("a [[pad]] needs a name or an id, to say which pad it is for"))
	}
	if slices.ContainsFunc(r.settings.Input.Bindings.Pads(), func(earlier input.Model) bool { return earlier.Covers(model) }) {
		return table.Mistake(errors.New("this pad is listed twice"))
	}
	r.readScheme(model, actions)
	return nil
}

// readScheme lets an action that the file leaves out keep its defaults, less any
// control that the file gives to another. Actions that it lists may share one.
func (r *settingsReader) readScheme(model input.Model, actions []*tomltext.Value) {
	scheme := model.DefaultScheme()
	listed := map[input.Action]*tomltext.Value{}
	for _, v := range actions {
		a, err := readAction(model, &scheme, v)
		if r.note(err); err == nil {
			listed[a] = v
		}
	}
	for _, a := range input.Rebindable() {
		for _, control := range scheme.Controls(a) {
			for _, other := range scheme.Conflicts(a, control) {
				if listed[a] == nil || listed[other] != nil {
					continue
				}
				if err := scheme.Replace(other, control, 0); err != nil {
					r.note(listed[a].Mistake(err))
				}
			}
		}
	}
	r.settings.Input.Bindings = r.settings.Input.Bindings.With(model, scheme)
}

// readAction takes a list of controls, or a single one.
func readAction(model input.Model, scheme *input.Scheme, v *tomltext.Value) (input.Action, error) {
	a, ok := input.ActionNamed(v.Key)
	if !ok || !model.Has(a) {
		var known []string
		for _, a := range input.Rebindable() {
			if model.Has(a) {
				known = append(known, a.String())
			}
		}
		return a, v.Mistake(tomltext.UnknownKey(v.Key, known))
	}
	names, err := v.List()
	if err != nil {
		names = []*tomltext.Value{v}
	}
	controls := make([]input.Control, len(names))
	for i, item := range names {
		name, err := item.Text()
		if err != nil {
			return a, err
		}
		if controls[i], err = input.ParseControl(scheme.Layout(), name); err != nil {
			return a, item.Mistake(err)
		}
	}
	if err := scheme.Set(a, controls); err != nil {
		return a, v.Mistake(err)
	}
	return a, nil
}
