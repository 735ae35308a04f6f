package editor

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/replays/safe"
)

const (
	speedStep = 10                        // pixels a second
	timeStep  = domain.TicksPerSecond / 4 // ticks
)

// inspector is the strip over the map for the chosen mover or fixture, the selection or the map's size.
func (e *Editor) inspector() []button {
	var buttons []button
	m, moverChosen := e.chosenMover()
	f, fixtureChosen := e.chosenFixture()
	switch {
	case e.gesture != nil:
	case moverChosen:
		buttons = e.moverButtons(m)
	case fixtureChosen:
		buttons = e.fixtureButtons(f)
	case !e.selection.Empty():
		buttons = []button{
			{label: sizeText(e.selection)},
			{label: "Cut", hint: "Cut (Ctrl+X)", do: e.cutSelection, apart: true},
			{label: "Copy", hint: "Copy (Ctrl+C)", do: e.copySelection},
			{label: "Paste", hint: "Paste (Ctrl+V)", do: e.paste, dim: e.clipboard == nil},
			{label: "Delete", hint: "Delete (Delete)", do: e.remove},
		}
	case e.tool == selectTool && e.clipboard != nil:
		buttons = []button{{label: "Paste", hint: "Paste (Ctrl+V)", do: e.paste}}
	case e.tool == resizeTool:
		buttons = []button{{label: sizeText(edit.Bounds(e.level()))}, {label: "Type a size…", do: e.askSize, apart: true}}
	}
	return wrap(layOut(buttons, mapArea.Min.Add(image.Pt(5, 5))))
}

// wrap moves each group that would leave the map's area, and those after it, to a new row.
func wrap(buttons []button) []button {
	for i, group := 0, 0; i < len(buttons); i++ {
		if buttons[i].apart {
			group = i
		}
		if buttons[i].area.Max.X > mapArea.Max.X-5 && group > 0 && buttons[group].apart {
			buttons[group].apart = false
			layOut(buttons[group:], image.Pt(buttons[0].area.Min.X, buttons[group].area.Max.Y+2))
		}
	}
	return buttons
}

func (e *Editor) inspectorArea() (area image.Rectangle) {
	for _, b := range e.inspector() {
		area = area.Union(b.area.Inset(-2))
	}
	return area
}

func (e *Editor) fixtureButtons(f domain.Fixture) []button {
	buttons := []button{{label: safe.Capital(string(f.Kind)), hint: fixtureKinds.Of(f.Kind).Help}}
	for _, p := range fixtureKinds.Of(f.Kind).Properties {
		shown := f
		if p.Name == domain.WidthProperty || p.Name == domain.HeightProperty {
			shown = edit.Fitted(f, e.footprint(f)) // a typed gate may name only one of its tiles
		}
		buttons = append(buttons, e.stepper(p, p.Get(shown), func(value int) edit.Edit {
			changed := shown
			p.Set(&changed, value)
			return e.putChosen(changed)
		})...)
	}
	return append(buttons, button{label: "Remove", hint: "Remove it (Delete)", do: e.remove, apart: true})
}

func (e *Editor) moverButtons(m domain.Mover) []button {
	buttons := []button{{label: fmt.Sprintf("%s %d", tools()[e.tool].name, e.chosen.index+1)}}
	add := func(p domain.Property, value int, set func(m *domain.Mover, value int)) {
		buttons = append(buttons, e.stepper(p, value, func(value int) edit.Edit {
			changed := m.Clone()
			set(&changed, value)
			return edit.PutMover(e.chosen.kind, e.chosen.index, changed)
		})...)
	}
	if e.chosen.kind == edit.Platform {
		add(domain.Property{Name: "width", Min: 1, Max: domain.MaxPlatformWidth, Unit: "tiles"}, m.Width, func(m *domain.Mover, v int) { m.Width = v })
	}
	add(domain.Property{Name: "speed", Min: 1, Max: domain.MaxMoverSpeed, Unit: "pixels a second", Help: "A runner runs at 180."},
		m.Speed, func(m *domain.Mover, v int) { m.Speed = v })
	wait := domain.Property{Name: "end wait", Type: domain.Duration, Max: int(domain.MaxDelay), Help: "The wait at both ends. Click a point to give it one of its own."}
	points := []int{0, len(m.Path) - 1}
	if point := e.chosenPoint - 1; point >= 0 && point < len(m.Path) {
		wait.Name, wait.Help, points = "wait here", "The wait at the marked point.", []int{point}
	}
	add(wait, int(m.Waits[points[0]]), func(m *domain.Mover, v int) {
		for _, point := range points {
			m.Waits[point] = domain.Tick(v)
		}
	})
	add(domain.Property{Name: "wire", Type: domain.Choice, Max: domain.MaxWires, Choices: domain.WireNames(), Help: "On a wire, it goes to the far end while that is on, and back while it is off."},
		int(m.Wire), func(m *domain.Mover, v int) { m.Wire = domain.Wire(v) })
	return append(buttons, button{label: "Remove", hint: "Remove the whole path (Delete)", do: e.remove, apart: true})
}

// stepper is a property's value between two arrows. A click on the value asks for another.
func (e *Editor) stepper(p domain.Property, value int, with func(value int) edit.Edit) []button {
	hint := strings.TrimSpace(p.Help + " Click the value to choose it.")
	if p.Unit != "" {
		hint = safe.Capital(p.Unit) + ". " + hint
	}
	widest := []string{valueText(p, p.Max), valueText(p, max(p.Max-timeStep, p.Min))}
	if p.Type == domain.Choice {
		widest = p.Choices
	}
	width := canvas.TextWidth(slices.MaxFunc(widest, func(a, b string) int { return canvas.TextWidth(a) - canvas.TextWidth(b) }))
	name := safe.Capital(p.Name) + " "
	arrow := func(label string, way int) button {
		next := stepped(p, value, way)
		return button{label: label, hint: hint, do: func() { e.adjust(with(next)) }, dim: next == value, apart: way < 0}
	}
	return []button{
		arrow("◀", -1),
		{label: name + valueText(p, value), hint: hint, width: canvas.TextWidth(name) + width + 2*buttonPadding, value: true, do: func() { e.askValue(p, value, with) }},
		arrow("▶", 1),
	}
}

// adjust applies an edit to what is chosen.
func (e *Editor) adjust(change edit.Edit) {
	e.do(change)
	e.keepChosen()
}

func valueText(p domain.Property, value int) string {
	switch {
	case p.Type == domain.Choice:
		return p.Choices[value-p.Min]
	case p.Type == domain.Duration && value == 0:
		return "none"
	case p.Type == domain.Duration:
		return levelfile.FormatSeconds(domain.Tick(value)) + " s"
	}
	return strconv.Itoa(value)
}

// stepped is the value after one press of an arrow. Choices go round.
func stepped(p domain.Property, value, way int) int {
	switch {
	case p.Type == domain.Choice:
		return p.Min + (value-p.Min+way+len(p.Choices))%len(p.Choices)
	case p.Type == domain.Duration:
		return max(p.Min, min(value+way*timeStep, p.Max))
	case p.Unit != "tiles":
		way *= speedStep
	}
	if value+way < p.Min {
		return value
	}
	return min(value+way, p.Max)
}

func (e *Editor) askValue(p domain.Property, value int, with func(value int) edit.Edit) {
	if p.Type == domain.Choice {
		var answers []menu.Item
		for i, name := range p.Choices {
			answers = append(answers, menu.Button(safe.Capital(name), func() { e.adjust(with(p.Min + i)) }))
		}
		menu.Ask(e.stage, safe.Capital(p.Name), p.Help, answers...)
		return
	}
	entry := menu.Entry{Title: safe.Capital(p.Name), Text: strconv.Itoa(value), Hint: safe.Capital(p.Unit+". ") + p.Help, MaxLength: 12}
	entry.Done = func(string) { e.keepChosen() }
	if p.Type == domain.Duration {
		entry.Text, entry.Hint = levelfile.FormatSeconds(domain.Tick(value)), "Seconds. "+p.Help
	}
	e.askEdit(entry, func(text string) (edit.Edit, error) {
		typed, err := parseValue(p, strings.TrimSpace(text))
		if fault := p.Fault(typed); err == nil && fault != "" {
			err = errors.New(fault)
		}
		return with(typed), err
	})
}

func parseValue(p domain.Property, text string) (int, error) {
	if p.Type == domain.Duration {
		var ticks domain.Tick
		if setSeconds(&ticks, text) != nil {
			return 0, fmt.Errorf("type seconds, such as 1.5, up to %s", valueText(p, p.Max))
		}
		return int(ticks), nil
	}
	value, err := strconv.Atoi(text)
	if err != nil {
		return 0, fmt.Errorf("type a whole number from %d to %d", p.Min, p.Max)
	}
	return value, nil
}
