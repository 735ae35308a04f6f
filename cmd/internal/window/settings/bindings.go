package settings

import (
	"errors"
	"slices"

	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
	"github.com/ghostline-game/ghostline/input"
)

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
	scheme := input.DefaultScheme(model.Layout)
	listed := map[input.Action]*tomltext.Value{}
	for _, v := range actions {
		a, err := readAction(&scheme, v)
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
func readAction(scheme *input.Scheme, v *tomltext.Value) (input.Action, error) {
	a, ok := input.ActionNamed(v.Key)
	if !ok {
		var known []string
		for _, a := range input.Rebindable() {
			known = append(known, a.String())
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
