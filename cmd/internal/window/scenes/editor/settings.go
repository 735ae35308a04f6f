package editor

import (
	"errors"
	"image"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/render/scenery"
	"github.com/ghostline-game/ghostline/render/ui"
)

var errNoName = errors.New("a level needs a name")

// medal ties a medal's name and icon to its time.
type medal struct {
	name string
	icon ui.Icon
	time *domain.Tick
}

func medalsOf(m *domain.Medals) [4]medal {
	return [...]medal{{"Bronze", ui.Bronze, &m.Bronze}, {"Silver", ui.Silver, &m.Silver}, {"Gold", ui.Gold, &m.Gold}, {"Ace", ui.Ace, &m.Ace}}
}

// medals are the level's own times, and the bots' for the rest.
func (e *Editor) medals() domain.Medals {
	return bots.Medals(e.level().Medals, e.prover.Answer().Medals)
}

// levelSettings is the dialog for what has no place on the map. Each change is an edit.
type levelSettings struct {
	editor *Editor
	body   image.Rectangle
	list   menu.List
	theme  int
}

func (e *Editor) openSettings() {
	d := &levelSettings{editor: e}
	d.list.Items = d.items()
	d.body = ui.DialogBody(340, len(d.list.Items)*ui.RowHeight)
	d.list.Area = d.body
	e.stage.Push(d)
}

func (*levelSettings) Overlay() {}

func (d *levelSettings) Update(s *stage.Stage) {
	if menu.SelectOrBack.Back(s) {
		s.Pop()
		return
	}
	d.editor.follow()
	d.Resume(s)
	d.list.Update(s)
}

func (d *levelSettings) Resume(*stage.Stage) { d.list.Items = d.items() }

func (d *levelSettings) Draw(s *stage.Stage) {
	if _, covered := s.Top().(*lookSettings); covered { // its title would show, cut in half, above that dialog
		return
	}
	s.UI.Dialog("Level settings", d.body)
	d.list.Draw(s)
	menu.SelectOrBack.Draw(s)
}

func (d *levelSettings) items() []menu.Item {
	e := d.editor
	p := edit.PropertiesOf(e.level())
	themes := make([]string, scenery.Themes)
	for i := range themes {
		themes[i] = scenery.Theme(i).String()
	}
	d.theme = int(scenery.ThemeNamed(p.Theme))
	items := []menu.Item{
		e.propertyItem("Name", p.Name, "Shown in level select.", func(p *edit.Properties, text string) error {
			if p.Name = text; text == "" {
				return errNoName
			}
			return nil
		}),
		e.propertyItem("Author", p.Author, "", func(p *edit.Properties, text string) error {
			p.Author = text
			return nil
		}),
		menu.Choice("Theme", &d.theme, themes, func() {
			p.Theme = themes[d.theme]
			e.do(edit.SetProperties(p))
		}),
		{Label: "Look", Value: "light, weather and landmark", Do: e.openLook},
		{Label: "Size", Value: sizeText(edit.Bounds(e.level())), Do: e.askSize},
		e.propertyItem("Seed", strconv.FormatUint(p.Seed, 10), "Starts the damage rolls. A new seed makes a new level for records.", setSeed),
		menu.Heading("Medals"),
	}
	return append(items, e.medalItems()...)
}

func setSeed(p *edit.Properties, text string) (err error) {
	if p.Seed, err = strconv.ParseUint(text, 10, 64); err != nil {
		return errors.New("type a whole number, 0 or more")
	}
	return nil
}

func (e *Editor) medalItems() []menu.Item {
	var items []menu.Item
	p, shown := edit.PropertiesOf(e.level()), e.medals()
	for i, m := range medalsOf(&p.Medals) {
		text, value := levelfile.FormatSeconds(*m.time), m.time.String()
		if proposed := *medalsOf(&shown)[i].time; *m.time == 0 && proposed == 0 {
			text, value = "", "from the bots"
		} else if *m.time == 0 && e.prover.Answer().Estimate {
			text, value = "", "from the bots: about "+proposed.String()
		} else if *m.time == 0 {
			text, value = "", "from the bots: "+proposed.String()
		}
		item := e.propertyItem(m.name, text, "Seconds, such as 12.5. With no time, the bots set it.", func(p *edit.Properties, text string) error {
			return setSeconds(medalsOf(&p.Medals)[i].time, text)
		})
		item.Value = value
		items = append(items, item)
	}
	set := func(times domain.Medals) func() {
		return func() {
			p.Medals = times
			e.do(edit.SetProperties(p))
		}
	}
	proposed := e.prover.Answer().Medals
	return append(items,
		menu.Item{Label: "Fix all at the proposed times", Disabled: proposed == domain.Medals{}, Do: set(proposed)},
		menu.Item{Label: "Leave all to the bots", Disabled: p.Medals == domain.Medals{}, Do: set(domain.Medals{})})
}

func setSeconds(time *domain.Tick, text string) error {
	if *time = 0; text == "" {
		return nil
	}
	seconds, err := strconv.ParseFloat(text, 64)
	ticks, ok := levelfile.Seconds(seconds)
	if err != nil || !ok {
		return errors.New("type seconds, such as 12.5, up to 6 hours")
	}
	*time = ticks
	return nil
}

func (e *Editor) propertyItem(label, value, hint string, set func(p *edit.Properties, text string) error) menu.Item {
	return menu.Item{Label: label, Value: value, Do: func() {
		e.askEdit(menu.Entry{Title: label, Text: value, Hint: hint, MaxLength: domain.MaxNameLength}, func(text string) (edit.Edit, error) {
			p := edit.PropertiesOf(e.level())
			err := set(&p, strings.TrimSpace(text))
			return edit.SetProperties(p), err
		})
	}}
}

// askEdit asks for text until it makes an edit that the level accepts.
func (e *Editor) askEdit(entry menu.Entry, parse func(text string) (edit.Edit, error)) {
	entry.Check = func(text string) error {
		change, err := parse(text)
		if err != nil {
			return err
		}
		return e.doc.Do(change)
	}
	done := entry.Done
	entry.Done = func(text string) {
		if e.follow(); done != nil {
			done(text)
		}
	}
	menu.AskText(e.stage, entry)
}
