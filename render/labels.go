package render

import (
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	// maxTags bounds the name tags, and also the edge markers, of one frame.
	maxTags = 6
	// maxTagTries bounds how many ghosts are considered for either.
	maxTagTries = 64
	tagWidth    = 76 // pixels, beyond which a name is cut short
	tagHeight   = 11
	// markerTries is how many places along its edge a marker tries.
	markerTries = 19
)

// labels hands out room for tags and markers, first come first served.
type labels struct {
	taken         []image.Rectangle
	tags, markers int
}

func (l *labels) claim(area image.Rectangle) bool {
	if slices.ContainsFunc(l.taken, area.Overlaps) {
		return false
	}
	l.taken = append(l.taken, area)
	return true
}

// drawLabels names the other runners and the first ghosts, and points to those
// out of view.
func (v *View) drawLabels(w *domain.World, f Frame, view image.Rectangle) {
	player := &w.Runners[v.Actor]
	v.labels = labels{taken: append(v.labels.taken[:0], v.boxOf(player, view.Min))}
	for _, rival := range v.Rivals {
		v.labels.taken = append(v.labels.taken, v.boxOf(rival, view.Min))
	}
	hud := v.hudAreas()
	for _, areas := range [...][]image.Rectangle{hud[:], f.Covered} {
		for _, area := range areas {
			v.labels.taken = append(v.labels.taken, area.Add(view.Min.Sub(v.area.Min)))
		}
	}
	for n := range w.Runners {
		i := (int(v.Actor) + n) % len(w.Runners) // where tags overlap, the view's own wins
		name := ""
		if i < len(f.Names) {
			name = f.Names[i]
		}
		if i != int(v.Actor) || name != "" {
			v.drawLabel(&w.Runners[i], name, ui.NoMedal, canvas.Mix(v.outfitOf(w, domain.Actor(i), true).scarf, white, 0.45), view)
		}
	}
	if v.art.Options.GhostOpacity <= 0 {
		return
	}
	for i := range f.Ghosts[:min(len(f.Ghosts), maxTagTries)] {
		g := &f.Ghosts[i]
		// A faint name is a smudge, so it goes altogether as its ghost nears the player.
		if strength := min(1, 5*nearness(pointOf(g.Runner.Feet()), pointOf(player.Feet()))-2.5); strength > 0 {
			v.drawLabel(g.Runner, g.Name, g.Medal, canvas.Alpha(canvas.Mix(g.Color, white, 0.25), strength*min(1, 0.5+v.art.Options.GhostOpacity)), view)
		}
	}
}

func (v *View) drawLabel(r *domain.Runner, name string, medal ui.Icon, color canvas.Color, view image.Rectangle) {
	box := v.boxOf(r, view.Min)
	if !box.Overlaps(view) {
		if v.labels.markers < maxTags {
			v.drawMarker(box.Min.Add(box.Size().Div(2)), name, medal, color, view)
		}
		return
	}
	if name == "" || v.labels.tags == maxTags {
		return
	}
	tag := tagAt(name, medal, image.Pt(box.Min.X+box.Dx()/2, box.Min.Y-9))
	for row := range 1 + min(len(v.Rivals), 1) { // in a fight, a name may stand on another
		if tag := keepWithin(tag.Sub(image.Pt(0, row*tagHeight)), view); v.labels.claim(tag) {
			v.labels.tags++
			v.art.drawTag(name, medal, tag, color)
			return
		}
	}
}

// drawMarker points from the edge of the view to a runner beyond it. It steps
// along the edge to be clear of other markers and of the HUD.
func (v *View) drawMarker(target image.Point, name string, medal ui.Icon, color canvas.Color, view image.Rectangle) {
	quarters, inward := 1, image.Pt(0, -1)
	switch {
	case target.X >= view.Max.X:
		quarters, inward = 0, image.Pt(-1, 0)
	case target.X < view.Min.X:
		quarters, inward = 2, image.Pt(1, 0)
	case target.Y < view.Min.Y:
		quarters, inward = 3, image.Pt(0, 1)
	}
	room, step := view.Inset(5), image.Pt(0, tagHeight+1)
	if inward.X == 0 {
		step = image.Pt(2*tagHeight, 0)
	}
	nearest := keepWithin(image.Rectangle{target, target}, room).Min
	for try := range markerTries {
		tip := nearest.Add(step.Mul((try + 1) / 2 * (try%2*2 - 1)))
		tag := tagAt(name, medal, tip)
		tag = keepWithin(tag.Add(image.Pt(inward.X*(tag.Dx()/2+4), inward.Y*10)), view)
		if tip.In(room.Inset(-1)) && v.labels.claim(tag) {
			v.labels.markers++
			v.art.plate(tag, canvas.Alpha(ink, 0.55))
			v.art.centred(v.art.turned("pointer", quarters)[0], tip, canvas.Style{Tint: color})
			v.art.drawTag(name, medal, tag, color)
			return
		}
	}
}

func tagAt(name string, medal ui.Icon, middle image.Point) image.Rectangle {
	width := min(canvas.TextWidth(name), tagWidth) + 4
	if medal != ui.NoMedal {
		width += ui.IconSize + 1
	}
	return canvas.XYWH(middle.X-width/2, middle.Y-5, width, tagHeight)
}

func (a *Art) drawTag(name string, medal ui.Icon, tag image.Rectangle, color canvas.Color) {
	if medal != ui.NoMedal {
		a.painter.Icon(medal, tag.Min.X+1, tag.Min.Y-1)
		tag.Min.X += ui.IconSize + 1
	}
	a.canvas.TextStyled(name, tag.Min.X+2, tag.Min.Y+2, canvas.TextStyle{Color: color, Outline: canvas.Alpha(ink, float32(color.A)/0xff), MaxWidth: tagWidth})
}

// keepWithin moves r the least that puts it inside bounds.
func keepWithin(r, bounds image.Rectangle) image.Rectangle {
	r = r.Sub(image.Pt(max(0, r.Max.X-bounds.Max.X), max(0, r.Max.Y-bounds.Max.Y)))
	return r.Add(image.Pt(max(0, bounds.Min.X-r.Min.X), max(0, bounds.Min.Y-r.Min.Y)))
}
