package input

import (
	"slices"
	"strings"
)

// Model identifies a kind of device. The zero value is the keyboard.
type Model struct {
	Layout Layout
	// ID is a pad's SDL GUID. Bindings with no ID go by the name alone.
	ID   string
	Name string
	// Half is "left" or "right" for one of the [Halves], and otherwise empty.
	Half string
}

// Covers reports whether bindings saved for m apply to a device of the other model.
func (m Model) Covers(other Model) bool {
	if m.ID == "" {
		return m.Layout == other.Layout && strings.EqualFold(m.Title(), other.Title())
	}
	return m.Layout == other.Layout && strings.EqualFold(m.ID, other.ID)
}

// Bindings holds a Scheme for each model that has been rebound. The zero value
// gives every device its defaults. It never changes, so copies are independent.
type Bindings struct {
	rebound []modelScheme
}

type modelScheme struct {
	model  Model
	scheme Scheme
}

// Scheme returns the model's controls.
func (b Bindings) Scheme(model Model) Scheme {
	if i := b.index(model); i >= 0 {
		return b.rebound[i].scheme
	}
	return model.DefaultScheme()
}

// With returns bindings in which the model has this scheme.
func (b Bindings) With(model Model, scheme Scheme) Bindings {
	rebound := slices.Clone(b.rebound)
	if i := b.index(model); i >= 0 {
		rebound[i].scheme = scheme
	} else {
		rebound = append(rebound, modelScheme{model, scheme})
	}
	return Bindings{rebound}
}

// Pads lists the pad models that have a scheme of their own.
func (b Bindings) Pads() []Model {
	var models []Model
	for _, entry := range b.rebound {
		if entry.model.Layout != Keys {
			models = append(models, entry.model)
		}
	}
	return models
}

func (b Bindings) index(model Model) int {
	return slices.IndexFunc(b.rebound, func(entry modelScheme) bool { return entry.model.Covers(model) })
}
