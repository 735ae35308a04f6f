package editor

import (
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/safe"
)

const lookPictureWidth, lookPictureHeight = 320, 130

// lookSettings is the dialog for the light, weather and landmark, beneath a picture of them. Each change is an edit.
type lookSettings struct {
	body   image.Rectangle
	list   menu.List
	chosen [3]int
	shown  *domain.Level // a copy, since a thumbnail's level must not change
}

func (e *Editor) openLook() {
	d := &lookSettings{shown: e.level().Clone()}
	for i, part := range d.shown.Look.Parts() {
		d.chosen[i] = slices.Index(part.Names, *part.Value) + 1
		labels, names := append([]string{"as the theme"}, part.Names...), append([]string{""}, part.Names...)
		d.list.Items = append(d.list.Items, menu.Choice(safe.Capital(part.Key), &d.chosen[i], labels, func() {
			p := edit.PropertiesOf(e.level())
			*p.Look.Parts()[i].Value = names[d.chosen[i]]
			e.do(edit.SetProperties(p))
			d.shown = e.level().Clone()
		}))
	}
	d.body = ui.DialogBody(lookPictureWidth, lookPictureHeight+ui.Padding+len(d.list.Items)*ui.RowHeight)
	d.list.Area = d.body
	d.list.Area.Min.Y += lookPictureHeight + ui.Padding
	e.stage.Push(d)
}

func (*lookSettings) Overlay() {}

func (d *lookSettings) Update(s *stage.Stage) {
	if menu.SelectOrBack.Back(s) {
		s.Pop()
		return
	}
	d.list.Update(s)
}

func (d *lookSettings) Draw(s *stage.Stage) {
	s.UI.Dialog("Look", d.body)
	s.Art.DrawThumbnail(d.shown, canvas.XYWH(d.body.Min.X, d.body.Min.Y, lookPictureWidth, lookPictureHeight), s.Ticks)
	d.list.Draw(s)
	menu.SelectOrBack.Draw(s)
}
