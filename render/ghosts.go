package render

import (
	"image"
	"math"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// Ghost is a runner of another world.
type Ghost struct {
	Runner *domain.Runner
	// Tick is the tick of the ghost's own world.
	Tick  domain.Tick
	Name  string
	Color canvas.Color
}

const (
	// maxTags bounds the name tags, and also the edge markers, of one frame.
	maxTags = 6
	// maxTagTries bounds how many ghosts are considered for either.
	maxTagTries = 64
	tagWidth    = 76 // pixels, beyond which a name is cut short

	// A ghost is faintest within closeRange pixels of the player, and
	// unaffected beyond clearRange.
	closeRange, clearRange = 8, 44
)

// nearness dims a ghost that would hide the player: 1 far away, less up close.
func nearness(ghost, player image.Point) float32 {
	way := ghost.Sub(player)
	return 0.35 + 0.65*clamp(float32(max(way.X, -way.X, way.Y, -way.Y)-closeRange)/(clearRange-closeRange), 0, 1)
}

// drawGhosts draws one quad for each ghost in view. The first few glow, and
// the rest are fainter the more there are, so that a crowd stays readable.
func (v *View) drawGhosts(w *domain.World, ghosts []Ghost, view image.Rectangle) {
	near, crowd := view.Inset(-2*tileSize), 0
	for i := range ghosts {
		if pointOf(ghosts[i].Runner.Feet()).In(near) {
			crowd++
		}
	}
	if crowd == 0 {
		return
	}
	// The root makes the middle of the setting look half way to solid.
	opacity, thinning := 0.95*float32(math.Sqrt(float64(v.art.Options.GhostOpacity))), clamp(24/float32(crowd), 0.12, 1)
	outfit, player, beat := v.art.outfit(outfitKey{ghost: true}), pointOf(w.Runners[v.Actor].Feet()), v.beat(w)
	for i := len(ghosts) - 1; i >= 0; i-- {
		g := &ghosts[i]
		feet := pointOf(g.Runner.Feet())
		if !feet.In(near) {
			continue
		}
		stance, strength := stanceOf(g.Runner, g.Tick, beat+7*i), opacity*nearness(feet, player)
		foremost := i < maxTags
		if !foremost {
			strength *= thinning
		}
		if g.Runner.Dead() {
			strength *= clamp(float32(g.Runner.RespawnAt-g.Tick)/float32(w.Tuning().RespawnTicks), 0, 1)
		}
		sprite, style := outfit.figure(stance).sprite, canvas.Style{FlipX: stance.flip, Tint: g.Color}
		if foremost {
			v.art.glow(feet.Sub(image.Pt(0, 11)), 26, g.Color, 0.4*strength)
			for lag := 2; lag > 0 && stance.pose == dashing; lag-- {
				style.Fade = 1 - strength/float32(1+lag)
				v.art.drawFigure(sprite, feet.Sub(velocityOf(g.Runner).times(1.5*float32(lag)).pixel()), style)
			}
		}
		style.Fade = 1 - strength
		v.art.drawFigure(sprite, feet, style)
	}
}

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
	v.labels = labels{taken: append(v.labels.taken[:0], rectOf(player.Box()))}
	for n := range w.Runners {
		i := (int(v.Actor) + n) % len(w.Runners) // where tags overlap, the view's own wins
		name := ""
		if i < len(f.Names) {
			name = f.Names[i]
		}
		if i != int(v.Actor) || name != "" {
			v.drawLabel(&w.Runners[i], name, canvas.Mix(v.art.RunnerColor(i), white, 0.45), view)
		}
	}
	if v.art.Options.GhostOpacity <= 0 {
		return
	}
	for i := range f.Ghosts[:min(len(f.Ghosts), maxTagTries)] {
		g := &f.Ghosts[i]
		strength := min(1, 0.4+v.art.Options.GhostOpacity) * nearness(pointOf(g.Runner.Feet()), pointOf(player.Feet()))
		v.drawLabel(g.Runner, g.Name, canvas.Alpha(g.Color, strength), view)
	}
}

func (v *View) drawLabel(r *domain.Runner, name string, color canvas.Color, view image.Rectangle) {
	box := rectOf(r.Box())
	if !box.Overlaps(view) {
		if v.labels.markers < maxTags {
			v.drawMarker(pointOf(r.Box().Centre()), name, color, view)
		}
		return
	}
	if name == "" || v.labels.tags == maxTags {
		return
	}
	tag := tagAt(name, image.Pt(box.Min.X+box.Dx()/2, box.Min.Y-9))
	if tag = keepWithin(tag, view); v.labels.claim(tag) {
		v.labels.tags++
		v.art.drawTag(name, tag, color)
	}
}

// drawMarker points from the edge of the view to a runner beyond it.
func (v *View) drawMarker(target image.Point, name string, color canvas.Color, view image.Rectangle) {
	const hudHeight = 58
	room := view.Inset(5)
	quarters, inward := 1, image.Pt(0, -1)
	switch {
	case target.X >= view.Max.X:
		quarters, inward = 0, image.Pt(-1, 0)
	case target.X < view.Min.X:
		quarters, inward = 2, image.Pt(1, 0)
	case target.Y < view.Min.Y:
		quarters, inward = 3, image.Pt(0, 1)
	}
	if inward.X != 0 {
		room.Min.Y += hudHeight
	}
	tip := keepWithin(image.Rectangle{target, target}, room).Min
	tag := tagAt(name, tip)
	tag = keepWithin(tag.Add(image.Pt(inward.X*(tag.Dx()/2+4), inward.Y*10)), view)
	if v.labels.claim(tag) {
		v.labels.markers++
		v.art.centred(v.art.turned("pointer", quarters)[0], tip, canvas.Style{Tint: color})
		v.art.drawTag(name, tag, color)
	}
}

func tagAt(name string, middle image.Point) image.Rectangle {
	width := min(canvas.TextWidth(name), tagWidth) + 4
	return canvas.XYWH(middle.X-width/2, middle.Y-5, width, 11)
}

func (a *Art) drawTag(name string, tag image.Rectangle, color canvas.Color) {
	a.canvas.TextStyled(name, tag.Min.X+2, tag.Min.Y+2, canvas.TextStyle{Color: color, Outline: canvas.Alpha(ink, float32(color.A)/0xff*0.8), MaxWidth: tagWidth})
}

// keepWithin moves r the least that puts it inside bounds.
func keepWithin(r, bounds image.Rectangle) image.Rectangle {
	r = r.Sub(image.Pt(max(0, r.Max.X-bounds.Max.X), max(0, r.Max.Y-bounds.Max.Y)))
	return r.Add(image.Pt(max(0, bounds.Min.X-r.Min.X), max(0, bounds.Min.Y-r.Min.Y)))
}
