package bots

import "github.com/ghostline-game/ghostline/domain"

// posture is how the runner was just before a step.
type posture struct{ grounded, dashing bool }

// note adds one of the runner's events to a trace.
func (p *planner) note(e *domain.Event, before posture, t *trace) {
	tolls := &p.style.tolls
	switch e.Kind {
	case domain.Dashed:
		t.toll += tolls.dash
	case domain.Jumped:
		if before.dashing {
			t.toll += tolls.trick
		} else if !before.grounded {
			t.toll += tolls.edge
		}
	case domain.WallJumped:
		t.toll += tolls.wallJump
	case domain.Landed:
		if tolls.edge > 0 && p.teeters() {
			t.toll += tolls.edge
		}
	case domain.Bounced, domain.Exploded:
		t.toll += tolls.trick
	case domain.Hurt:
		t.toll += tolls.damage * cost(e.Amount)
	case domain.BlockBroken, domain.Struck, domain.CriticalStruck, domain.Chilled:
		t.deeds += uint32(digest(e.Piece).with(0))
		t.broken += int32(bit(e.Kind == domain.BlockBroken, 0))
	case domain.PickedUp, domain.DoorOpened, domain.Respawned:
		t.field = p.guide.fieldFor(p.world, p.actor, t.field)
	}
}

// teeters reports whether the runner stands with their middle over the edge.
func (p *planner) teeters() bool {
	r := p.runner()
	return r.Footing != domain.OnPlatform && p.guide.under(r).features&(floorFlipped|floorUnflipped) == 0
}

// brushesHazard reports whether anything harmful is within the style's margin.
func (p *planner) brushesHazard() bool {
	w, r, margin := p.world, p.runner(), p.style.margin
	if w.Left(r.ShieldEnd) > 2*p.style.stride {
		return false
	}
	box := grown(r.Box(), margin)
	near := p.guide.under(r).features
	if near&nearSpikes != 0 && p.overlapsSpikes(box) || near&nearSaw != 0 && p.overlapsSaw(box) {
		return true
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Box().Overlaps(box) && w.Tick >= max(e.StunEnd, e.FrozenEnd) {
			return true
		}
	}
	for i := range w.Shots {
		if s := &w.Shots[i]; s.Caster == domain.Nobody && s.Box().Overlaps(box) {
			return true
		}
	}
	return false
}

func (p *planner) overlapsSpikes(box domain.Box) bool {
	p.meter.spend(1)
	for row := box.Top.Tiles(); row <= box.Bottom.Tiles(); row++ {
		for col := box.Left.Tiles(); col <= box.Right.Tiles(); col++ {
			c := domain.Cell{Col: col, Row: row}
			if tile := p.guide.level.At(c); (isSpikes(tile) || tile == domain.Fire) && tile.Hitbox(c).Overlaps(box) {
				return true
			}
		}
	}
	return false
}

func (p *planner) overlapsSaw(box domain.Box) bool {
	saws, reach := p.world.Course().Saws(), grown(box, domain.SawRadius-2*domain.Pixel)
	p.meter.spend(int64(len(saws) / 16))
	for i := range saws {
		if saws[i].Sweep().Overlaps(reach) && contains(reach, saws[i].Hub(p.world.Tick)) {
			return true
		}
	}
	return false
}
