// Package regression holds the regression set: traced runs on levels of their
// own, which fail as soon as the simulation plays any of them differently.
//
// Its code says which mechanics a run uses. The tests require the set to use
// them all, and the generator picks runs by them.
package regression

//go:generate go run ./generate

import (
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// MinTicks is the length of the shortest run that the set may hold.
const MinTicks = 30 * domain.TicksPerSecond

// Mechanic is a command, piece, effect, event or rule that a run can use.
type Mechanic struct {
	Sort    string
	Tile    domain.Tile
	Fixture domain.FixtureKind
	Kind    domain.Kind
	Arg     domain.Arg
	Event   domain.EventKind
}

func (m Mechanic) String() string {
	switch m.Sort {
	case "piece":
		return "piece " + m.Tile.String()
	case "fixture":
		return "piece " + string(m.Fixture)
	case "command":
		return fmt.Sprintf("command %v %v", m.Kind, m.Arg)
	case "event":
		return fmt.Sprintf("domain.EventKind %d", m.Event)
	}
	return m.Sort
}

// conditions are the mechanics that show in a runner's state.
var conditions = map[string]func(w *domain.World, r *domain.Runner) bool{
	"haste":               func(w *domain.World, r *domain.Runner) bool { return w.Tick < r.HasteEnd },
	"burn":                func(w *domain.World, r *domain.Runner) bool { return w.Tick < r.BurnEnd },
	"chill":               func(w *domain.World, r *domain.Runner) bool { return w.Tick < r.ChillEnd },
	"shield":              func(w *domain.World, r *domain.Runner) bool { return w.Tick < r.ShieldEnd },
	"wall slide":          func(_ *domain.World, r *domain.Runner) bool { return r.Wall != 0 && r.VY > 0 },
	"moving platform":     func(_ *domain.World, r *domain.Runner) bool { return r.Footing == domain.OnPlatform },
	"wired platform":      onWiredPlatform,
	"platform that waits": onWaitingPlatform,
	"rope":                func(_ *domain.World, r *domain.Runner) bool { return r.Roped() && !r.Grounded() },
	"momentum":            func(_ *domain.World, r *domain.Runner) bool { return r.Momentum != 0 && r.Grade != 0 },
	"saw":                 killedBySaw,
	"four runners":        func(w *domain.World, _ *domain.Runner) bool { return len(w.Runners) == domain.MaxRunners },
}

func onWiredPlatform(w *domain.World, r *domain.Runner) bool {
	return r.Footing == domain.OnPlatform && w.Course().Level().Platforms[r.Platform].Wire != domain.NoWire && r.Lift != domain.Vec{}
}

func onWaitingPlatform(w *domain.World, r *domain.Runner) bool {
	return r.Footing == domain.OnPlatform && w.Course().Level().Platforms[r.Platform].Pauses()
}

func killedBySaw(w *domain.World, r *domain.Runner) bool {
	reach := r.Box().Grown(domain.SawRadius)
	return r.Dead() && slices.ContainsFunc(w.Course().Saws(), func(saw domain.Route) bool { return reach.Contains(saw.Hub(w.Tick)) })
}

// Mechanics lists them all. It follows domain's own tables, so a new command,
// tile, fixture or event is demanded of the set as soon as it exists.
func Mechanics() (all []Mechanic) {
	for name := range conditions {
		all = append(all, Mechanic{Sort: name})
	}
	for _, v := range new(domain.Tuning).Values() {
		if isRule(v) {
			all = append(all, Mechanic{Sort: v.Name})
		}
	}
	for _, info := range domain.Tiles() {
		all = append(all, Mechanic{Sort: "piece", Tile: info.Tile})
	}
	for _, info := range domain.FixtureKinds() {
		if !info.Decor {
			all = append(all, Mechanic{Sort: "fixture", Fixture: info.Kind})
		}
	}
	for event := range domain.NumEventKinds {
		all = append(all, Mechanic{Sort: "event", Event: event})
	}
	for kind := range domain.NumKinds {
		for arg := range domain.NumArgs {
			if kind.Accepts(arg) {
				all = append(all, Mechanic{Sort: "command", Kind: kind, Arg: arg})
			}
		}
	}
	return all
}

func isRule(v domain.TuningValue) bool { return v.Standard == 1 && v.Max == 1 }

// Uses is a set of mechanics.
type Uses map[Mechanic]bool

// UsesOf verifies a run and finds what it uses. Being on the map is not enough
// for a piece: a runner must touch it, or an event must be about it.
func UsesOf(r *replays.Replay) (Uses, error) {
	uses := Uses{}
	for _, c := range r.Commands {
		uses[Mechanic{Sort: "command", Kind: c.Kind, Arg: c.Arg}] = true
	}
	uses.noteRules(r)
	return uses, replays.Walk(r, func(w *domain.World, events []domain.Event) error {
		for _, e := range events {
			uses[Mechanic{Sort: "event", Event: e.Kind}] = true
			if e.Piece != domain.NoPiece {
				uses[Mechanic{Sort: "piece", Tile: w.Course().Pieces()[e.Piece].Tile}] = true
			}
		}
		for i := range w.Runners {
			uses.noteRunner(w, &w.Runners[i])
		}
		return nil
	})
}

// noteRules finds the rules without which the runners would move or act differently.
func (uses Uses) noteRules(r *replays.Replay) {
	outcome := func(tuning domain.Tuning) (sum int64) {
		w, script := domain.NewWorld(r.Course, tuning, r.Seed, len(r.Runners)), domain.NewScript(r.Commands)
		for w.Tick < r.Result.Ticks {
			sum += int64(len(w.Advance(script)))
			for _, runner := range w.Runners {
				sum = sum*31 + int64(runner.X)<<24 + int64(runner.Y)
			}
		}
		return sum
	}
	tuning, own := r.Tuning, outcome(r.Tuning)
	for _, v := range tuning.Values() {
		if isRule(v) && *v.Value == 1 {
			if *v.Value = 0; outcome(tuning) != own {
				uses[Mechanic{Sort: v.Name}] = true
			}
			*v.Value = 1
		}
	}
}

func (uses Uses) noteRunner(w *domain.World, r *domain.Runner) {
	for name, holds := range conditions {
		if holds(w, r) {
			uses[Mechanic{Sort: name}] = true
		}
	}
	reach := r.Box().Grown(domain.Pixel)
	for _, f := range w.Course().Level().Fixtures {
		if f.Box().Overlaps(reach) {
			uses[Mechanic{Sort: "fixture", Fixture: f.Kind}] = true
		}
	}
	for row := reach.Top.Tiles(); row <= reach.Bottom.Tiles(); row++ {
		for col := reach.Left.Tiles(); col <= reach.Right.Tiles(); col++ {
			cell := domain.Cell{Col: col, Row: row}
			if tile := w.Course().Level().At(cell); tile.Hitbox(cell).Overlaps(reach) {
				uses[Mechanic{Sort: "piece", Tile: tile}] = true
			}
		}
	}
}
