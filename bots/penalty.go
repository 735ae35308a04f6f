package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// note adds one of the runner's events to the notes. The flags are how the
// runner was just before the step.
func (p *planner) note(e *domain.Event, grounded, dashing bool, t *routeNotes) {
	penalties := &p.style.penalties
	switch e.Kind {
	case domain.Dashed:
		t.penalty += penalties.dash
	case domain.Jumped:
		if dashing {
			t.penalty += penalties.trick
		} else if !grounded {
			t.penalty += penalties.edge
		}
	case domain.WallJumped:
		t.penalty += penalties.wallJump
	case domain.Landed:
		if penalties.edge > 0 && p.onEdge() {
			t.penalty += penalties.edge
		}
	case domain.Bounced, domain.Exploded:
		t.penalty += penalties.trick
	case domain.Hurt:
		t.penalty += penalties.damage * cost(e.Amount)
	case domain.BlockBroken, domain.Struck, domain.CriticalStruck, domain.Chilled:
		t.changes += uint32(digest(e.Piece).with(0))
		t.broken += int32(bit(e.Kind == domain.BlockBroken, 0))
	case domain.PickedUp, domain.DoorOpened, domain.Respawned:
		t.field = p.guide.fieldFor(p.world, p.actor, t.field)
	}
}

// onEdge reports whether the runner stands with their middle over the edge.
func (p *planner) onEdge() bool {
	r := p.runner()
	return r.Footing != domain.OnPlatform && p.guide.under(r).features&(floorFlipped|floorUnflipped) == 0
}

// brushesHazard reports whether anything harmful is within the style's margin.
func (p *planner) brushesHazard() bool {
	w, r, margin := p.world, p.runner(), p.style.margin
	if w.Left(r.ShieldEnd) > 2*p.style.stride {
		return false
	}
	if r.Chase.On {
		if gap, _ := p.chaserGap(); gap < domain.RunnerWidth/2+margin {
			return true
		}
	}
	box := r.Box().Grown(margin)
	near := p.guide.under(r).features
	if near&nearSpikes != 0 {
		p.meter.spend(1)
	}
	if near&besideSpikes != 0 && p.overlapsSpikes(box) || near&nearSaw != 0 && p.overlapsSaw(box) {
		return true
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.X < box.Right && e.X+domain.EnemyWidth > box.Left && e.Box().Overlaps(box) && w.Tick >= max(e.StunEnd, e.FrozenEnd) {
			return true
		}
	}
	return slices.ContainsFunc(w.Shots, func(s domain.Shot) bool { return s.Caster == domain.Nobody && s.Box().Overlaps(box) })
}

func (p *planner) overlapsSpikes(box domain.Box) bool {
	for row := box.Top.Tiles(); row <= box.Bottom.Tiles(); row++ {
		for col := box.Left.Tiles(); col <= box.Right.Tiles(); col++ {
			c := domain.Cell{Col: col, Row: row}
			if tile := p.guide.level.At(c); tiles.Harmful(tile) && tile.Hitbox(c).Overlaps(box) {
				return true
			}
		}
	}
	return false
}

func (p *planner) overlapsSaw(box domain.Box) bool {
	saws, reach := p.world.Course().Saws(), box.Grown(domain.SawRadius-2*domain.Pixel)
	p.meter.spend(int64(len(saws) / 16))
	for _, i := range p.guide.zoneOf(p.runner()).saws {
		if saw := &saws[i]; saw.Sweep().Overlaps(reach) {
			if _, now := p.world.Clock(saw); reach.Contains(saw.Hub(now)) {
				return true
			}
		}
	}
	return false
}
