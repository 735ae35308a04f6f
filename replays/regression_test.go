package replays_test

import (
	"bytes"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/regression"
)

// eachRegressionRun runs a subtest on each file of the set.
func eachRegressionRun(t *testing.T, test func(t *testing.T, path string, r *replays.Replay)) {
	for _, path := range must(replays.Find(".")) {
		t.Run(path, func(t *testing.T) {
			r, err := replays.Load(path)
			if err != nil {
				t.Fatal(err)
			}
			test(t, path, r)
		})
	}
}

func TestRegressionRunsPlayAsRecorded(t *testing.T) {
	eachRegressionRun(t, func(t *testing.T, _ string, r *replays.Replay) {
		if err := replays.Verify(r); err != nil {
			t.Errorf("%v\nThe simulation has changed: see docs/testing.md.", err)
		}
	})
}

// A run has zero for a value that was added after it. It may keep that as long
// as today's value makes no difference to it.
func TestRegressionRunsHaveTodaysTuning(t *testing.T) {
	eachRegressionRun(t, func(t *testing.T, _ string, r *replays.Replay) {
		const advice = "if that is meant, run `game rerecord replays --write`"
		for _, v := range r.Tuning.Values() {
			if *v.Value != 0 && *v.Value != v.Standard {
				t.Errorf("the standard %s has changed; %s", v.Name, advice)
			}
		}
		today := *r
		today.Tuning = domain.StandardTuning()
		if err := replays.Verify(&today); err != nil {
			t.Errorf("under today's Tuning: %v; %s", err, advice)
		}
	})
}

// The files were written by an earlier run, perhaps on another processor, so
// this also shows that the encoder and its compressor have not drifted.
func TestRegressionRunsRoundTripThroughJSONByteForByte(t *testing.T) {
	eachRegressionRun(t, func(t *testing.T, path string, r *replays.Replay) {
		back := must(replays.Encode(must(replays.DecodeJSON(must(replays.EncodeJSON(r))))))
		if !bytes.Equal(back, must(os.ReadFile(path))) {
			t.Error("the bytes differ")
		}
	})
}

func TestRegressionRunsMatchTheLevelFilesBesideThem(t *testing.T) {
	eachRegressionRun(t, func(t *testing.T, path string, r *replays.Replay) {
		source := strings.TrimSuffix(path, replays.Extension) + levelfile.Extension
		text, err := os.ReadFile(source)
		if err == nil && must(levelfile.Parse(source, text)).ID() != r.Level().ID() {
			t.Errorf("%s has changed; run `go generate ./replays/...`", source)
		}
	})
}

func TestRegressionSetUsesEveryMechanic(t *testing.T) {
	used, levels, finished := regression.Uses{}, map[domain.LevelID]bool{}, 0
	eachRegressionRun(t, func(t *testing.T, _ string, r *replays.Replay) {
		equal(t, "traced", r.Traced(), true)
		if r.Result.Ticks < regression.MinTicks || r.BuiltIn != "" {
			return // a bug report may join the set, but does not count towards it
		}
		uses, err := regression.UsesOf(r)
		if err != nil {
			t.Fatal(err)
		}
		maps.Copy(used, uses)
		levels[r.Level().ID()] = true
		finished += min(r.Result.Finishers(), 1)
	})
	if t.Failed() {
		return // what a diverging run would have used is unknown
	}
	if len(levels) < 12 || finished < len(levels)*3/4 {
		t.Errorf("the set has %d levels and %d finishing runs; it needs 12, and three in four to finish", len(levels), finished)
	}
	for _, mechanic := range regression.Mechanics() {
		if !used[mechanic] {
			t.Errorf("no run uses %v; run `go generate ./replays/...`", mechanic)
		}
	}
}

func TestAPieceThatIsOnlyOnTheMapIsNotUsed(t *testing.T) {
	uses := must(regression.UsesOf(replays.Record(setupOf(sprint, 1), nil, second)))
	equal(t, "start", uses[regression.Mechanic{Sort: "piece", Tile: domain.Start}], true)
	equal(t, "spikes", uses[regression.Mechanic{Sort: "piece", Tile: domain.SpikeUp}], false)
}
