package store_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/store"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/store/storetest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// The ID names folders on players' disks, so no release may change this one.
func TestATuningsIDIsFrozenAndIgnoresAssists(t *testing.T) {
	const want = "932ad7a2"
	tuning := domain.Tuning{RunSpeed: 768, DashTicks: 9, Invincible: 1}
	if got := store.TuningID(tuning); got != want {
		t.Errorf("the ID is %s, want %s", got, want)
	}
}

// finishUnder leaves a record as a release with another standard Tuning would have.
func (s *shelf) finishUnder(tuning domain.Tuning) store.Run {
	s.t.Helper()
	setup := storetest.Setup(s.track, "Player")
	setup.Tuning = tuning
	run := s.save(storetest.Play(setup, storetest.Move(0, 1000)))
	folder := filepath.Join(s.home, "runs", "solo", "own.hall-"+s.track.ID.String()+"@"+store.TuningID(tuning))
	s.must(os.MkdirAll(filepath.Dir(folder), 0o755))
	s.must(os.Rename(filepath.Dir(run.Path), folder))
	run.Path = filepath.Join(folder, filepath.Base(run.Path))
	return run
}

func TestRecordsOfAnEarlierStandardTuningAreKeptApartAndRetried(t *testing.T) {
	s := newShelf(t)
	faster := domain.StandardTuning()
	faster.RunSpeed += domain.Pixel
	old, today := s.finishUnder(faster), storetest.Run(s.track, "Player", 0).Result.Time()

	got := s.standing(false)
	if e := got.Earlier; got.Finishes != 0 || e == nil || !e.Retuned || e.Was != old.Time || e.Now != today {
		t.Fatalf("%d finishes and earlier %+v, want none, and %v retried as %v", got.Finishes, e, old.Time, today)
	}
	if s.wantGhosts(everyGhost, "Old best"); !s.ghosts(everyGhost)[0].Replay.Standard() {
		t.Error("the ghost runs under the earlier Tuning")
	}
	if runs := s.runs(); len(runs) != 1 || runs[0].Category != store.Solo || !slices.Equal(runs[0].Flags, []string{"earlier tuning"}) {
		t.Errorf("the runs are %+v", runs)
	}

	best := s.finish(0)
	replay, err := replays.Load(old.Path)
	s.must(err)
	s.must(replays.Save(filepath.Join(filepath.Dir(best.Path), "moved.replay"), replay))
	s.wantBest(best)
	s.wantGhosts(everyGhost, "Best")
}
