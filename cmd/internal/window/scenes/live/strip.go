package live

import (
	"context"
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
)

const (
	// gaugedAtOnce is how many runners are measured in a frame. A larger field takes turns.
	gaugedAtOnce = 32
	// routeSteps bounds the search for a route to measure by.
	routeSteps = 8_000_000
)

// StripArea is below the touch controls, and between what the corners hold.
var StripArea = render.StripArea(ui.Screen, 200)

// Strip shows how far along everyone is in a race that is being played. In each
// frame, Add the player, then the others in a steady order, and Draw.
type Strip struct {
	course *domain.Course
	cancel func()
	gauge  *race.Gauge // nil until it is ready, and for good if no route was found
	pins   []render.Pin
	added  int
	turn   int
}

// Chart works out in the background how to measure a course, unless it has already. It goes
// by the first of the runs that finishes there, or else by a bot's first route.
func (p *Strip) Chart(s *stage.Stage, course *domain.Course, runs ...*replays.Replay) {
	if p.course == course {
		return
	}
	p.Stop()
	p.course = course
	kept := slices.Clone(runs) // so that a call which does nothing allocates nothing
	p.cancel = stage.Search(s, func(ctx context.Context) (*race.Gauge, error) {
		id := replays.IdentityOf(course)
		if i := slices.IndexFunc(kept, func(r *replays.Replay) bool { return r.Result.Time() > 0 && replays.IdentityOf(r.Course) == id }); i >= 0 {
			return race.NewGauge(ctx, kept[i])
		}
		setup := replays.NewSetup(course, "", replays.Runner{})
		route := bots.Solve(ctx, setup.NewWorld(), bots.Racer, bots.Options{FirstRoute: true, RouteSteps: routeSteps})
		if !route.Finished {
			return nil, ctx.Err()
		}
		return race.NewGauge(ctx, replays.Record(setup, route.Commands, route.Ticks))
	}, func(gauge *race.Gauge, _ error) { p.gauge = gauge }) // it fails only by being cancelled
}

// Stop ends any work, and forgets the course.
func (p *Strip) Stop() {
	stage.Cancel(p.cancel)
	*p = Strip{}
}

// Share is [race.Gauge.Share], for [race.Positions]. It is 0 while there is no route to go by.
func (p *Strip) Share(w *domain.World, actor domain.Actor, before float32) float32 {
	if p.gauge == nil {
		return 0
	}
	return p.gauge.Share(w, actor, before)
}

// Add puts a runner of any world on this frame's strip.
func (p *Strip) Add(w *domain.World, actor domain.Actor, color canvas.Color) {
	if p.added == len(p.pins) {
		p.pins = append(p.pins, render.Pin{})
	}
	pin, turns := &p.pins[p.added], 1+len(p.pins)/gaugedAtOnce
	if pin.Color = color; p.gauge != nil && (p.added < gaugedAtOnce/4 || p.added%turns == p.turn%turns) {
		pin.Share = p.gauge.Share(w, actor, pin.Share)
	}
	p.added++
}

// Draw draws those who were added, if that is more than one.
func (p *Strip) Draw(s *stage.Stage, area image.Rectangle) {
	if p.gauge != nil && p.added > 1 {
		s.Art.DrawStrip(area, p.gauge.Checkpoints, p.pins[:p.added])
	}
	p.added, p.turn = 0, p.turn+1
}
