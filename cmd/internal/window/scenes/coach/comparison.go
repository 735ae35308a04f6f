package coach

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/replays"
)

const (
	leadIn = 40 // ticks
	// Once the coach has waited for hurryAfter ticks, the rest of the player's stretch runs at hurry times the speed.
	hurryAfter, hurry = 90, 4
	slowSpeed         = 40 // percent
	restFrames        = 70 // on the last picture, before the loop begins again
)

// comparison plays one stretch both ways, each in a pane with the other as its ghost.
type comparison struct {
	lesson      *library.Lesson
	own, better side
	pace        live.Pace
	rested      int
}

// side is one way of playing the stretch.
type side struct {
	*replays.Playback
	view *render.View
	end  domain.Tick
}

func newComparison(s *stage.Stage, run *replays.Replay, lesson *library.Lesson) *comparison {
	open := func(r *replays.Replay, area image.Rectangle, end domain.Tick) side {
		view := s.Art.NewView(area)
		view.Costumes = r.Costumes()
		return side{replays.NewPlayback(r), view, end}
	}
	c := &comparison{lesson: lesson, own: open(run, ownPane, lesson.To), better: open(lesson.Suggestion, betterPane, lesson.End())}
	c.rewind()
	return c
}

func (c *comparison) rewind() {
	c.rested = 0
	for _, one := range []*side{&c.own, &c.better} {
		one.Seek(max(c.lesson.From-leadIn, 0))
		one.view.Reset(one.World())
	}
}

func (one *side) arrived() bool { return one.Tick() >= one.end }

func (one *side) step() (events []domain.Event) {
	if !one.arrived() {
		events = one.Step()
		one.view.Observe(one.World(), events)
	}
	return events
}

func (c *comparison) hurrying() bool {
	return !c.own.arrived() && c.own.Tick() > c.better.end+hurryAfter
}

func (c *comparison) update(s *stage.Stage, slow bool) {
	speed := 100
	if slow && !c.better.arrived() {
		speed = slowSpeed
	}
	switch {
	case c.own.arrived():
		if c.rested++; c.rested > restFrames {
			c.rewind()
		}
	case c.hurrying():
		for range hurry {
			c.own.step()
		}
	case c.pace.Due(speed):
		c.own.step()
		live.Hear(s, c.better.World(), c.better.step(), 0)
	}
	for _, one := range []*side{&c.own, &c.better} {
		one.view.UpdateAt(one.World(), render.Moment{Tick: one.Tick(), Short: c.pace.Short(speed)})
	}
}
