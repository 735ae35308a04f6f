package input

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// MaxControls is the most controls that one action can have on one device.
const MaxControls = 4

// slots holds an action's controls, followed by zeros.
type slots [MaxControls]Control

func (s *slots) list() []Control {
	if free := slices.Index(s[:], 0); free >= 0 {
		return s[:free]
	}
	return s[:]
}

// Scheme is the controls of every rebindable action on one kind of device.
// It is a plain value: assignment copies it and == compares it.
type Scheme struct {
	layout   Layout
	controls [rebindableCount]slots
}

// DefaultScheme returns the controls that a device of this layout starts with.
func DefaultScheme(layout Layout) Scheme {
	s := Scheme{layout: layout}
	copy(s.controls[:], defaultControls[layout][:])
	return s
}

// Layout reports which kind of device the scheme is for.
func (s *Scheme) Layout() Layout { return s.layout }

// Controls lists the controls of a rebindable action.
func (s *Scheme) Controls(a Action) []Control { return slices.Clone(s.controls[a].list()) }

// Set replaces the controls of a rebindable action, or changes nothing and says
// why. It keeps the ways out of play and of the viewer: Escape and Start always
// pause, and do nothing else.
func (s *Scheme) Set(a Action, controls []Control) error {
	var unique []Control
	for _, c := range controls {
		if err := s.Allows(a, c); err != nil {
			return err
		}
		if !slices.Contains(unique, c) {
			unique = append(unique, c)
		}
	}
	if pause := s.pauseControl(); a == Pause && pause != 0 && !slices.Contains(unique, pause) {
		unique = append(unique, pause)
	}
	if a == Pause && len(unique) == 0 {
		return fmt.Errorf("%s needs a control, or there is no way out of a run", a.Title())
	}
	if len(unique) > MaxControls {
		return fmt.Errorf("%s has %d controls, and the limit is %d", a.Title(), len(unique), MaxControls)
	}
	s.controls[a] = slots{}
	copy(s.controls[a][:], unique)
	return nil
}

// Allows returns an error if the control is kept for something other than the action.
func (s *Scheme) Allows(a Action, c Control) error {
	switch {
	case a.Context() == InViewer && slices.Contains(defaultControls[s.layout][MenuBack].list(), c):
		return fmt.Errorf("%s always leaves the viewer", c)
	case c == keyControl(ebiten.KeyF11):
		return fmt.Errorf("%s always switches fullscreen", c)
	case a != Pause && c == s.pauseControl():
		return fmt.Errorf("%s always pauses", c)
	}
	return nil
}

// pauseControl is the control that pauses whatever is rebound. A raw pad has
// none, because nothing says which of its buttons is Start.
func (s *Scheme) pauseControl() Control {
	if s.layout == RawPad {
		return 0
	}
	return defaultControls[s.layout][Pause][0]
}

// Conflicts lists the other actions that the control triggers at the same time as a.
func (s *Scheme) Conflicts(a Action, c Control) []Action {
	var others []Action
	for other := range rebindableCount {
		if other != a && other.Context() == a.Context() && slices.Contains(s.controls[other].list(), c) {
			others = append(others, other)
		}
	}
	return others
}

// Replace puts a control in the place of one of the action's own. With no old
// control it adds, and with no new one it removes.
func (s *Scheme) Replace(a Action, old, replacement Control) error {
	if old != 0 && replacement == 0 && old == s.pauseControl() {
		return fmt.Errorf("%s always pauses", old)
	}
	controls := s.Controls(a)
	if i := slices.Index(controls, old); i >= 0 {
		controls[i] = replacement
	} else {
		controls = append(controls, replacement)
	}
	return s.Set(a, slices.DeleteFunc(controls, func(c Control) bool { return c == 0 }))
}

// Merge takes from after the controls of each action that differs between before and after.
func (s *Scheme) Merge(before, after *Scheme) {
	for a, controls := range after.controls {
		if controls != before.controls[a] {
			s.controls[a] = controls
		}
	}
}
