// Package menu is the behaviour that menus share: lists, tabs, dialogs, text
// entry and the prompt bar. Each works by keyboard, pad, mouse and finger, makes its own
// sounds, and draws through package ui.
package menu

import (
	"math"
	"strconv"

	"github.com/ghostline-game/ghostline/render/ui"
)

// Item is one row of a List. An Item literal is a button; Toggle, Slider, Choice
// and Heading make the other kinds.
type Item struct {
	Label string
	// Value is shown at the right of a button.
	Value string
	// Hint explains the item, for the scene to show where it likes.
	Hint string
	// Disabled items can be selected, so that their hint can say why, but not used.
	Disabled bool
	// Do is called when a button is pressed, or after another kind's value changes.
	Do func()

	// stays keeps a dialog open when this answer is chosen.
	stays bool

	kind ui.RowKind
	on   *bool
	// number is a slider's value or a choice's index, within span.
	number  *int
	span    Span
	options []string
}

// Span is the values that a slider can take.
type Span struct {
	Min, Max, Step int
	// Unit follows the number, as in "%".
	Unit string
}

// Button returns an item that calls do.
func Button(label string, do func()) Item { return Item{Label: label, Do: do} }

// Heading returns a title for the items below it, which cannot be selected.
func Heading(label string) Item { return Item{Label: label, kind: ui.HeadingRow} }

// Toggle returns an item that flips *value and then calls changed, if not nil.
func Toggle(label string, value *bool, changed func()) Item {
	return Item{Label: label, Do: changed, kind: ui.ToggleRow, on: value}
}

// Slider returns an item that moves *value within span and then calls changed, if not nil.
func Slider(label string, value *int, span Span, changed func()) Item {
	span.Step = max(span.Step, 1)
	return Item{Label: label, Do: changed, kind: ui.SliderRow, number: value, span: span}
}

// Choice returns an item that cycles *index through options and then calls changed, if not nil.
func Choice(label string, index *int, options []string, changed func()) Item {
	return Item{Label: label, Do: changed, kind: ui.ChoiceRow, number: index, options: options}
}

// WithHint returns the item with a hint.
func (it Item) WithHint(hint string) Item {
	it.Hint = hint
	return it
}

func (it Item) row(selected bool) ui.Row {
	row := ui.Row{Kind: it.kind, Label: it.Label, Value: it.Value, Selected: selected, Disabled: it.Disabled}
	switch it.kind {
	case ui.ToggleRow:
		row.On = *it.on
	case ui.SliderRow:
		row.Value = strconv.Itoa(*it.number) + it.span.Unit
		row.Fraction = float32(*it.number-it.span.Min) / float32(max(it.span.Max-it.span.Min, 1))
	case ui.ChoiceRow:
		if *it.number >= 0 && *it.number < len(it.options) {
			row.Value = it.options[*it.number]
		}
	}
	return row
}

// adjust moves the value one step left (-1) or right (1), and reports whether it changed.
func (it Item) adjust(step int) bool {
	switch {
	case it.kind == ui.ToggleRow:
		*it.on = !*it.on
		return true
	case it.kind == ui.SliderRow:
		return it.set(*it.number + step*it.span.Step)
	case len(it.options) > 1:
		*it.number = wrap(*it.number+step, len(it.options))
		return true
	}
	return false
}

// slideTo moves a slider to the step nearest a fraction of its span.
func (it Item) slideTo(fraction float64) bool {
	steps := math.Round(fraction * float64(it.span.Max-it.span.Min) / float64(it.span.Step))
	return it.set(it.span.Min + int(steps)*it.span.Step)
}

func (it Item) set(value int) bool {
	old := *it.number
	*it.number = clamp(value, it.span.Min, it.span.Max)
	return *it.number != old
}

// clamp prefers low when the range is empty.
func clamp(value, low, high int) int { return max(low, min(value, high)) }

func wrap(index, count int) int { return (index%count + count) % count }
