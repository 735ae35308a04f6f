package domain_test

import (
	"math/rand/v2"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

// crowdedLevel has more enemies, saws or platforms than are dealt with one by one.
func crowdedLevel(dice *rand.Rand) *domain.Level {
	l := draw(stack(39, air(70)), ground(70))
	for range dice.IntN(900) {
		l.Tiles[dice.IntN(39)*l.Width+dice.IntN(70)] = domain.Tile("WFTWFT#=C^%"[dice.IntN(11)])
	}
	l.Tiles[37*l.Width+30], l.Tiles[38*l.Width+30] = domain.Air, domain.Start
	movers := func(count, widest int) (all []domain.Mover) {
		for range count {
			m := domain.Mover{Width: min(1+dice.IntN(6), widest), Speed: 1 + dice.IntN(domain.MaxMoverSpeed)}
			col, row, spread := dice.IntN(70), dice.IntN(40), 1+dice.IntN(2)*dice.IntN(30)
			for range 1 + dice.IntN(domain.MaxPathPoints) {
				m.Path = append(m.Path, domain.Cell{Col: min(col+dice.IntN(spread+1), 69), Row: min(row+dice.IntN(spread+1), 39)})
			}
			all = append(all, m)
		}
		return all
	}
	l.Platforms, l.Saws = movers(dice.IntN(400), 6), movers(dice.IntN(2)*dice.IntN(200), 0)
	return l
}

// Release 1.0.0 gave this number, with a plain search through every enemy and mover.
func TestCrowdedLevelsPlayAsTheyDidWithNoShortCuts(t *testing.T) {
	var sum uint64
	for seed := range uint64(60) {
		dice := rand.New(rand.NewPCG(seed, 0))
		tuning := firstTuning()
		tuning.RespawnTicks = 1 + domain.Tick(dice.IntN(24))
		g := start(t, crowdedLevel(dice), tuning, 1+int(seed%2)*dice.IntN(domain.MaxRunners))
		presses, earlier := []domain.Command{left, right, upRight, down, press, press, release, dash, attack, frost}, g.Clone()
		for i := range 900 {
			c := presses[dice.IntN(len(presses))]
			c.Actor = domain.Actor(dice.IntN(2 * len(g.Runners)))
			sum = sum*31 + g.do(c).Hash()
			switch i % 300 {
			case 200:
				earlier.CopyFrom(&g.State)
			case 299:
				g.CopyFrom(&earlier.State)
			}
		}
	}
	equal(t, "the sum of the hashes", sum, 17977015557705061647)
}

func TestAMoverIsExactlyWhereDivisionPutsIt(t *testing.T) {
	level := draw(air(domain.MaxWidth-2), "S", stack(domain.MaxHeight-2, "."))
	dice := rand.New(rand.NewPCG(1, 0))
	paths := [][]domain.Cell{path(0, 0, 1023, 511), path(1023, 511, 0, 0)}
	for range 200 {
		paths = append(paths, path(dice.IntN(1024), dice.IntN(512), dice.IntN(1024), dice.IntN(512)))
	}
	for i, cells := range paths {
		level.Saws = append(level.Saws, domain.Mover{Path: cells, Speed: 1 + min(i/2, 1)*dice.IntN(domain.MaxMoverSpeed)})
	}
	for i, route := range start(t, level, domain.StandardTuning(), 1).Course().Saws() {
		from, ticks := paths[i][0].Origin(), int64(route.Period()/2)
		way := paths[i][1].Origin().Sub(from)
		for tick := range ticks + 1 {
			want := from.Add(domain.Vec{X: domain.Fixed(int64(way.X) * tick / ticks), Y: domain.Fixed(int64(way.Y) * tick / ticks)})
			if got := route.At(domain.Tick(tick)); got != want {
				t.Fatalf("on %v at tick %d it is at %v, want %v", paths[i], tick, got, want)
			}
		}
	}
}
