package campaign_test

import (
	"context"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
)

func shardsOf(l *domain.Level) (cells []domain.Cell) {
	for i, tile := range l.Tiles {
		if tile == domain.Shard {
			cells = append(cells, domain.Cell{Col: i % l.Width, Row: i / l.Width})
		}
	}
	return cells
}

// trailOf is the cell that a medal's ghost is in on each tick.
func trailOf(t *testing.T, level campaign.Track, medal string) (trail []domain.Cell) {
	run, w := ghost(t, level, medal), solo(level.Course)
	play(w, run.Commands, run.Result.Time(), func(bots.Feats) {
		at := w.Runners[0].Box().Centre()
		trail = append(trail, domain.Cell{Col: at.X.Tiles(), Row: at.Y.Tiles()})
	})
	return trail
}

// screens is how far apart two cells are, in hundredths of half a screen, which is 20 tiles by 12.
func screens(a, b domain.Cell) int {
	return max(max(a.Col-b.Col, b.Col-a.Col)*100/20, max(a.Row-b.Row, b.Row-a.Row)*100/12)
}

// nearest is when a trail comes nearest to a cell.
func nearest(trail []domain.Cell, to domain.Cell) int {
	return slices.Index(trail, slices.MinFunc(trail, func(a, b domain.Cell) int { return screens(a, to) - screens(b, to) }))
}

func TestEveryWorldHasShardsThatAreMoreThanHalfAScreenFromEveryMedalsRoute(t *testing.T) {
	for _, world := range campaignWorlds(t) {
		t.Run(world.Name, func(t *testing.T) {
			var secretive []string
			for _, level := range world.Levels {
				var trails []domain.Cell
				for _, medal := range []string{"bronze", "silver", "gold", "ace"} {
					trails = append(trails, trailOf(t, level, medal)...)
				}
				unseen := func(shard domain.Cell) bool { return screens(trails[nearest(trails, shard)], shard) > 100 }
				if slices.ContainsFunc(shardsOf(level.Course.Level()), unseen) {
					secretive = append(secretive, level.BuiltIn)
				}
			}
			if t.Logf("with a secret: %v", secretive); len(secretive) < 3 {
				t.Error("want at least three")
			}
		})
	}
}

// shardHunt builds one run that takes every shard. The bots seek only the goal, so
// each leg is planned on a copy of the level that has its goal at the next shard.
type shardHunt struct {
	t      *testing.T
	course *domain.Course
	tries  int // searches left
}

// leg is a run so far.
type leg struct {
	commands []domain.Command
	end      domain.Tick
}

func (l leg) on(course *domain.Course) *domain.World {
	w := solo(course)
	play(w, l.commands, l.end, func(bots.Feats) {})
	return w
}

func (h *shardHunt) search(from leg, course *domain.Course, bot bots.Bot) (leg, bool) {
	if h.tries--; h.tries < 0 {
		return leg{}, false
	}
	result := bots.Solve(context.Background(), from.on(course), bot, bots.Options{FirstRoute: true, RouteSteps: 4_000_000})
	return leg{slices.Concat(from.commands, result.Commands), result.Ticks}, result.Finished
}

// reach steers from the edge of a shard's cell to the shard itself.
func (h *shardHunt) reach(from leg, held int16) (leg, bool) {
	for x := range domain.Axis(3) {
		for _, press := range []domain.Arg{domain.Release, domain.Press} {
			onward := append(slices.Clip(from.commands), domain.Command{Tick: from.end, Kind: domain.Move, X: (x - 1) * domain.FullTilt},
				domain.Command{Tick: from.end, Kind: domain.Jump, Arg: press})
			for w := from.on(h.course); w.Tick < from.end+12; {
				if play(w, onward[min(len(from.commands)+2*int(w.Tick-from.end), len(onward)):], w.Tick+1, func(bots.Feats) {}); w.Finished() {
					break
				}
				if w.Runners[0].Inventory.Shards >= held {
					return leg{onward, w.Tick}, true
				}
			}
		}
	}
	return leg{}, false
}

func (h *shardHunt) finish(from leg, left []domain.Cell) bool {
	for i, shard := range left {
		toShard := changed(h.t, h.course, func(l *domain.Level) {
			tiles("G", domain.Air).change(l)
			l.Tiles[shard.Row*l.Width+shard.Col] = domain.Goal
		})
		for _, bot := range []bots.Bot{bots.Rookie, bots.Racer} {
			run, found := h.search(from, toShard, bot)
			if found {
				run, found = h.reach(run, int16(h.course.Shards()-len(left)+1))
			}
			if h.t.Logf("%s, from %v to the shard at %v: %t", bot, from.end, shard, found); found && h.finish(run, slices.Delete(slices.Clone(left), i, i+1)) {
				return true
			}
		}
	}
	if len(left) > 0 {
		return false
	}
	run, found := h.search(from, h.course, bots.Racer)
	return found && int(run.on(h.course).Runners[0].Inventory.Shards) == h.course.Shards()
}

func TestOneRunCanTakeEveryShardOfALevel(t *testing.T) {
	searching(t)
	for _, level := range campaignLevels(t) {
		t.Run(level.BuiltIn, func(t *testing.T) {
			t.Parallel()
			shards, trail := shardsOf(level.Course.Level()), trailOf(t, level, "bronze")
			slices.SortFunc(shards, func(a, b domain.Cell) int { return nearest(trail, a) - nearest(trail, b) })
			if hunt := (shardHunt{t: t, course: level.Course, tries: 30}); !hunt.finish(leg{}, shards) {
				t.Error("no such run was found")
			}
		})
	}
}
