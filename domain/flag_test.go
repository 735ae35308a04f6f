package domain_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/ghostline-game/ghostline/domain"
)

func TestAHopThroughTheFlagpoleFinishes(t *testing.T) {
	for tuning, want := range map[domain.Tuning]bool{domain.StandardTuning(): true, firstTuning(): false} {
		g := start(t, draw(stack(5, air(14)), ".S.....G......", ground(14)), tuning, 1)
		equal(t, "finished", g.do(right).wait(23).do(press).wait(2).do(release).wait(32).Finished(), want)
	}
}

func TestAFlagCannotBeTouchedThroughACeiling(t *testing.T) {
	for _, ceiling := range []string{"#", "=", "X"} {
		g := play(t, air(5), "S....", "##"+ceiling+"##", "..G..", ground(5)).do(right).wait(60)
		equal(t, "finished over "+ceiling, g.Finished(), false)
	}
}

func TestAGoalOrCheckpointCountsExactlyWhereItsTilesAndFlagAre(t *testing.T) {
	table, flags := domain.NewTileTable(), 0
	rapid.Check(t, func(t *rapid.T) {
		level := anyLevel(t)
		level.Saws, level.Platforms = nil, nil
		for i, tile := range level.Tiles {
			if table.Sloped(tile) { // it would lift a runner who is put inside it
				level.Tiles[i] = domain.Solid
			}
		}
		for range 4 {
			if i := rapid.IntRange(0, len(level.Tiles)-1).Draw(t, "cell"); level.Tiles[i] != domain.Start {
				level.Tiles[i] = rapid.SampledFrom([]domain.Tile{domain.Goal, domain.Checkpoint}).Draw(t, "tile")
			}
		}
		course, err := domain.NewCourse(level)
		if err != nil {
			t.Skip("the only goal was replaced")
		}
		touches := func(b domain.Box, tile domain.Tile) bool {
			for i := range level.Tiles {
				cell := domain.Cell{Col: i % level.Width, Row: i / level.Width}
				if level.Tiles[i] != tile {
					continue
				}
				if cell.Box().Overlaps(b) {
					return true
				}
				if level.At(domain.Cell{Col: cell.Col, Row: cell.Row + 1}) != tile && level.FlagOn(cell, &table).Overlaps(b) {
					flags++
					return true
				}
			}
			return false
		}
		tuning := domain.StandardTuning()
		tuning.Gravity, tuning.Invincible = 0, 1
		dice := domain.Generator(rapid.Uint64().Draw(t, "places"))
		for range 100 {
			w := domain.NewWorld(course, tuning, 1, 1)
			r := &w.Runners[0]
			r.X, r.Y = domain.Fixed(dice.Below(int32(tiles(level.Width)-domain.RunnerWidth))), domain.Fixed(dice.Below(int32(tiles(level.Height)-domain.RunnerHeight)))
			split := slices.ContainsFunc(w.Step(nil), func(e domain.Event) bool { return e.Kind == domain.Split })
			if w.Finished() != touches(r.Box(), domain.Goal) || !w.Finished() && split != touches(r.Box(), domain.Checkpoint) {
				t.Fatalf("at %v: finished is %v and split is %v", r.Box(), w.Finished(), split)
			}
		}
	})
	expect(t, flags > 100, "only %d places touched a flag", flags)
}
