package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// Ghost is a runner of another world.
type Ghost struct {
	// Runner must keep its address from frame to frame, to be drawn between ticks.
	Runner *domain.Runner
	// Tick is the tick of the ghost's own world.
	Tick  domain.Tick
	Name  string
	Color canvas.Color
	// Medal is the icon of the medal whose pace the ghost sets, if any. Its tag shows it.
	Medal ui.Icon
	// Trail shows only behind the first few.
	Trail domain.Trail
	// Distinct keeps the ghost from fading into a crowd.
	Distinct bool
}

// A ghost is faintest within closeRange pixels of the player, and unaffected
// beyond clearRange.
const closeRange, clearRange = 8, 44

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
	// By the middle of the setting a ghost's edge is nearly solid. Beyond that, the first few fill in.
	faint := 1 - v.art.Options.GhostOpacity
	opacity, filling, thinning := 1-faint*faint*faint*faint, 1-2*faint, clamp(24/float32(crowd), 0.12, 1)
	outfit, player, beat := v.art.outfit(outfitKey{ghost: true}), pointOf(w.Runners[v.Actor].Feet()), v.beat(w)
	for i := len(ghosts) - 1; i >= 0; i-- {
		g := &ghosts[i]
		feet := pointOf(g.Runner.Feet())
		if !feet.In(near) {
			continue
		}
		stance, strength := stanceOf(g.Runner, g.Tick, beat+7*i), opacity*nearness(feet, player)
		held, shift, foremost := carriage{vecOf(pointOf(g.Runner.Box().Centre())), leanOf(g.Runner)}, v.motion.runnerShift(g.Runner), i < maxTags
		if foremost || g.Runner.Grade != 0 { // a crowd is spared the search for a slope to land on
			held = carriageOf(w.Course().Level(), g.Runner, held.lean)
		}
		feet = held.feet().Add(shift)
		if !foremost && !g.Distinct {
			strength *= thinning
		}
		if g.Runner.Dead() {
			strength *= clamp(float32(g.Runner.RespawnAt-g.Tick)/float32(w.Tuning().RespawnTicks), 0, 1)
		}
		sprite, style := outfit.figure(stance).sprite, canvas.Style{FlipX: stance.flip, Angle: held.lean, Tint: canvas.Mix(g.Color, white, 0.1)}
		if foremost && g.Trail != domain.NoTrail && g.Trail < domain.NumTrails {
			v.art.drawTrail(g.Trail, v.wakeOf(g.Runner, g.Tick), g.Color, 0.6*strength)
		}
		if foremost && g.Runner.Roped() {
			hand, anchor := held.hand(stance.flip).Add(shift), pointOf(g.Runner.Rope.Anchor)
			v.art.canvas.Line(hand.X, hand.Y, anchor.X, anchor.Y, canvas.Alpha(g.Color, 0.6*strength))
		}
		if foremost {
			v.art.glow(feet.Sub(image.Pt(0, 11)), 26, g.Color, 0.3*strength)
			if style.Fade = 1 - filling*strength; filling > 0 {
				v.art.drawFigure(sprite, feet, style)
			}
			for lag := 2; lag > 0 && stance.pose == dashing; lag-- {
				style.Fade = 1 - strength/float32(1+lag)
				v.art.drawFigure(sprite, feet.Sub(velocityOf(g.Runner).times(1.5*float32(lag)).pixel()), style)
			}
		}
		style.Fade = 1 - strength
		v.art.drawFigure(sprite, feet, style)
	}
}
