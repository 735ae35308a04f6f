package replays_test

import (
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

func TestPlayingTwiceGivesTheSameHashEverySecond(t *testing.T) {
	live := mashed(arena, 4, minute, 1)
	equal(t, "hashes", len(live.Hashes), 60)
	for range 2 {
		file := throughFile(t, live)
		again := replays.Record(file.Setup, file.Commands, file.Result.Ticks)
		equal(t, "same hashes", slices.Equal(again.Hashes, live.Hashes), true)
		equal(t, "same trace", slices.Equal(again.Trace, live.Trace), true)
		equal(t, "result", again.Result, live.Result)
	}
}

// withMoveEdited changes the stick of the command at an index.
func withMoveEdited(r *replays.Replay, i int) *replays.Replay {
	edited := *r
	edited.Commands = slices.Clone(r.Commands)
	edited.Commands[i].X = 123
	return &edited
}

func TestEveryEditedMoveOfABusyRunIsReportedOnTheNextTick(t *testing.T) {
	r := mashed(arena, 4, 20*second, 2)
	for i, c := range r.Commands {
		if c.Kind == domain.Move {
			d := divergenceOf(t, withMoveEdited(r, i))
			equal(t, "tick", d.Tick, c.Tick+1)
			equal(t, "earliest", d.Earliest, c.Tick+1)
			equal(t, "runners named", slices.Contains(d.Parts, domain.RunnersPart), true)
			equal(t, "hashes differ", d.Expected != d.Actual, true)
		}
	}
}

func TestATraceNamesExactlyThePartsThatDiffer(t *testing.T) {
	r, named := mashed(arena, 4, 20*second, 3), map[domain.Part]bool{}
	for i := range r.Commands {
		edited := *r
		edited.Commands = slices.Delete(slices.Clone(r.Commands), i, i+1)
		tick, parts := firstDifference(r, &edited)
		if parts == nil {
			equal(t, "error after a harmless edit", replays.Verify(&edited), nil)
			continue
		}
		if d := divergenceOf(t, &edited); d.Tick != tick || !slices.Equal(d.Parts, parts) {
			t.Fatalf("without command %d: %v; want tick %d in %v", i, d, tick, parts)
		}
		for _, part := range parts {
			named[part] = true
		}
	}
	equal(t, "parts that were ever named", len(named), int(domain.NumParts))
}

// firstDifference plays two runs side by side and compares their full hashes.
func firstDifference(a, b *replays.Replay) (tick domain.Tick, parts []domain.Part) {
	wa, wb, sa, sb := a.NewWorld(), b.NewWorld(), domain.NewScript(a.Commands), domain.NewScript(b.Commands)
	for wa.Tick < a.Result.Ticks && parts == nil {
		wa.Advance(sa)
		wb.Advance(sb)
		ha, hb := wa.PartHashes(), wb.PartHashes()
		for part := range domain.NumParts {
			if ha[part] != hb[part] {
				parts = append(parts, part)
			}
		}
	}
	return wa.Tick, parts
}

func TestAPlainReplayNamesTheSecond(t *testing.T) {
	commands := []domain.Command{{Tick: 130, X: domain.FullTilt}}
	d := divergenceOf(t, withMoveEdited(replays.Record(setupOf(yard, 1), commands, 5*second).Plain(), 0))
	equal(t, "span", [2]domain.Tick{d.Earliest, d.Tick}, [2]domain.Tick{121, 180})
	equal(t, "part", d.Part(), "")

	d = divergenceOf(t, withMoveEdited(replays.Record(setupOf(yard, 1), commands, 150).Plain(), 0))
	equal(t, "span in the last second", [2]domain.Tick{d.Earliest, d.Tick}, [2]domain.Tick{121, 150})
}

func TestAnotherSeedDivergesAtTickZero(t *testing.T) {
	r := sprinted()
	r.Seed++
	d := divergenceOf(t, r)
	equal(t, "tick", d.Tick, 0)
	equal(t, "part", d.Part(), "generator")
}

func TestAFalseClaimFails(t *testing.T) {
	unfinished := func() *replays.Replay { return mashed(yard, 1, 100, 1) }
	for name, c := range map[string]struct {
		run   func() *replays.Replay
		forge func(*replays.Result)
	}{
		"a better time":   {sprinted, func(r *replays.Result) { r.Times[0]-- }},
		"a shorter run":   {sprinted, func(r *replays.Result) { r.Ticks--; r.Times[0]-- }},
		"no finish":       {sprinted, func(r *replays.Result) { r.Finished = false }},
		"another hash":    {sprinted, func(r *replays.Result) { r.Hash++ }},
		"a finish":        {unfinished, func(r *replays.Result) { r.Finished = true }},
		"a finish's time": {unfinished, func(r *replays.Result) { r.Finished, r.Times[0] = true, r.Ticks }},
	} {
		t.Run(name, func(t *testing.T) {
			r := c.run().Plain()
			c.forge(&r.Result)
			equal(t, "tick", divergenceOf(t, r).Tick, r.Result.Ticks)
		})
	}
}

func TestVerifyingAllocatesNoMoreForAnHourThanForSixMinutes(t *testing.T) {
	allocations := func(ticks domain.Tick) float64 {
		r := mashed(yard, 1, ticks, 1).Plain()
		return testing.AllocsPerRun(3, func() { equal(t, "error", replays.Verify(r), nil) })
	}
	equal(t, "allocations", allocations(hour), allocations(6*minute))
}

func TestASummaryHasSplitsDeathsAndShards(t *testing.T) {
	r := sprinted()
	p := must(replays.Summarize(r)).Runners[0]
	equal(t, "time", p.Time, r.Result.Ticks)
	equal(t, "shards, deaths, splits", [3]int{p.Shards, len(p.Deaths), len(p.Splits)}, [3]int{1, 1, 2})
	first, _ := p.SplitAt(r.Course.PieceAt(domain.Cell{Col: 14, Row: 4}))
	if death := p.Deaths[0].Tick; first == 0 || first >= death || death >= p.Splits[1].Tick {
		t.Errorf("the death is not between the splits: %+v", p)
	}
	_, reached := p.SplitAt(domain.NoPiece)
	equal(t, "reached no checkpoint", reached, false)
}
