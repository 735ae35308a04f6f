package input_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/input"
)

var layouts = []input.Layout{input.Keys, input.StandardPad, input.RawPad}

func TestDefaultsAreAllowedAndDoNotConflict(t *testing.T) {
	for _, layout := range layouts {
		scheme := input.DefaultScheme(layout)
		for _, a := range input.Rebindable() {
			if layout == input.Keys && len(scheme.Controls(a)) == 0 {
				t.Errorf("%s has no key", a)
			}
			for _, c := range scheme.Controls(a) {
				if others := scheme.Conflicts(a, c); len(others) > 0 {
					t.Errorf("%s is both %s and %v", c, a, others)
				}
				if err := scheme.Allows(a, c); err != nil {
					t.Error(err)
				}
				if strings.HasPrefix(c.String(), "Shift") {
					t.Errorf("%s is on Shift, which opens Sticky Keys", a)
				}
			}
		}
	}
}

func TestAControlConflictsOnlyWithinItsContext(t *testing.T) {
	scheme := input.DefaultScheme(input.Keys)
	k := controls(t, input.Keys, "k")[0]
	if got := scheme.Conflicts(input.Jump, k); !slices.Equal(got, []input.Action{input.Dash}) {
		t.Errorf("in play K conflicts with %v", got)
	}
	if got := scheme.Conflicts(input.ViewerSlower, k); !slices.Equal(got, []input.Action{input.ViewerPlay}) {
		t.Errorf("in the viewer K conflicts with %v", got)
	}
}

func TestNoRebindingRemovesTheWayOut(t *testing.T) {
	for _, layout := range layouts {
		scheme := input.DefaultScheme(layout)
		if err := scheme.Set(input.Pause, nil); (err != nil) != (layout == input.RawPad) {
			t.Errorf("layout %d: clearing pause: %v", layout, err)
		}
		if scheme != input.DefaultScheme(layout) {
			t.Errorf("layout %d: pause is now %v", layout, scheme.Controls(input.Pause))
		}
	}
	for _, taken := range []struct {
		layout  input.Layout
		action  input.Action
		control string
	}{
		{input.Keys, input.Jump, "Escape"},
		{input.Keys, input.Jump, "F11"},
		{input.StandardPad, input.Jump, "Start"},
		{input.StandardPad, input.ViewerPlay, "FaceRight"},
		{input.RawPad, input.ViewerPlay, "Button1"},
	} {
		scheme := input.DefaultScheme(taken.layout)
		if scheme.Set(taken.action, controls(t, taken.layout, taken.control)) == nil {
			t.Errorf("%s could be bound to %s", taken.control, taken.action)
		}
	}
}

func TestReplaceChangesAddsAndRemoves(t *testing.T) {
	scheme := input.DefaultScheme(input.Keys)
	keys := controls(t, input.Keys, "Space", "C", "B", "N")
	space, c, b, n := keys[0], keys[1], keys[2], keys[3]
	for _, step := range []struct {
		old, replacement input.Control
		want             []input.Control
	}{
		{space, b, []input.Control{b, c}},
		{0, n, []input.Control{b, c, n}},
		{c, 0, []input.Control{b, n}},
		{b, n, []input.Control{n}},
	} {
		err := scheme.Replace(input.Jump, step.old, step.replacement)
		if got := scheme.Controls(input.Jump); err != nil || !slices.Equal(got, step.want) {
			t.Errorf("replacing %q with %q gave %v, %v", step.old, step.replacement, got, err)
		}
	}
}

func TestEveryControlHasALabelAndANameThatReadsBack(t *testing.T) {
	devices := input.NewDevices()
	for c := input.Control(1); !strings.HasPrefix(c.String(), "Axis16"); c++ {
		readBy := 0
		for layout := input.Keys; layout <= input.TouchScreen; layout++ {
			if got, err := input.ParseControl(layout, strings.ToUpper(c.String())); err == nil && got == c {
				readBy++
				if devices.ControlLabel(input.Model{Layout: layout}, c) == "" {
					t.Errorf("%s has no label", c)
				}
			}
		}
		twoKeys := slices.Contains([]string{"Alt", "Control", "Shift", "Meta"}, c.String())
		if (readBy == 1) == twoKeys {
			t.Errorf("%q is read back by %d layouts", c, readBy)
		}
	}
}
