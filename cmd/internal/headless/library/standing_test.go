package library_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestOnlyAStandardSoloRunSetsARecord(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*replays.Setup)
		want   records.Category
	}{
		"standard":       {func(*replays.Setup) {}, records.Solo},
		"invincible":     {func(s *replays.Setup) { s.Tuning.Invincible = 1 }, records.Assisted},
		"endless dashes": {func(s *replays.Setup) { s.Tuning.EndlessDashes = 1 }, records.Assisted},
		"slowed":         {func(s *replays.Setup) { s.Runners[0].Marks = replays.SlowMotion }, records.Assisted},
		"rewound":        {func(s *replays.Setup) { s.Runners[0].Marks = replays.Rewound | replays.SlowMotion }, records.Practice},
		"taken over":     {func(s *replays.Setup) { s.Runners[0].Marks = replays.TakenOver }, records.Practice},
		"retuned":        {func(s *replays.Setup) { s.Tuning.RunSpeed++ }, records.Practice},
		"other seed":     {func(s *replays.Setup) { s.Seed++ }, records.Practice},
		"bot":            {func(s *replays.Setup) { s.Runners[0].Driver = replays.Bot }, records.Practice},
		"versus":         {func(s *replays.Setup) { s.Runners = append(s.Runners, replays.Runner{Name: "Two"}) }, records.Versus},
	} {
		s := newShelf(t)
		setup := librarytest.Setup(s.track, "Player")
		test.change(&setup)
		run := s.save(librarytest.Play(setup, librarytest.Move(0, 1000)))
		solo, assisted := s.standing(false).Best.Finished(), s.standing(true).Best.Finished()
		if run.Category != test.want || solo != (test.want == records.Solo) || assisted != (test.want == records.Assisted) {
			t.Errorf("%s: saved as %s, record %v, assisted record %v", name, run.Category, solo, assisted)
		}
		finishes := !slices.Contains([]string{"taken over", "bot", "versus"}, name)
		if got := s.Listing(t.Context(), s.track).Finished; got != finishes {
			t.Errorf("%s: the level counts as finished: %v", name, got)
		}
		if kept := s.runs(); len(kept) != 1 || !kept[0].Finished() || (len(kept[0].Flags) == 0) != (test.want == records.Solo) {
			t.Errorf("%s: kept %+v", name, kept)
		}
	}
}

func TestBestAndLatestAreNeverConfused(t *testing.T) {
	s := newShelf(t)
	s.finish(20)
	best := s.finish(5)
	s.finish(5) // a tie takes nothing away
	latest := s.finish(40)
	for range 2 {
		s.wantBest(best)
		ghosts := s.ghosts(library.GhostChoice{Best: true, Last: true})
		if len(ghosts) != 2 || ghosts[0].Replay.Result.Time() != best.Time || ghosts[1].Replay.Result.Time() != latest.Time {
			t.Errorf("the ghosts are %+v", ghosts)
		}
		s.reopen()
	}
}

func TestAFileGainsNothingByItsNameOrFolder(t *testing.T) {
	s := newShelf(t)
	best, slow := s.finish(10), s.finish(30)
	dir := filepath.Dir(best.Path)
	s.must(os.Rename(slow.Path, filepath.Join(dir, "20200101-000000.000000_1_a_shards.replay")))
	cheat := librarytest.Setup(s.track, "Player")
	cheat.Tuning.RunSpeed *= 2
	s.must(replays.Save(filepath.Join(dir, "cheat.replay"), librarytest.Play(cheat, librarytest.Move(0, 1000))))
	easy := librarytest.Track(t, t.TempDir(), "hall", librarytest.Corridor("S.G"))
	s.must(replays.Save(filepath.Join(dir, "easy.replay"), librarytest.Run(easy, "Player", 0)))
	lie := *librarytest.Run(s.track, "Player", 11).Plain()
	lie.Result.Hash++
	lie.Commands = []domain.Command{librarytest.Move(0, -1000)}
	s.must(replays.Save(filepath.Join(dir, "lie.replay"), &lie))
	s.wantBest(best)
	s.wantGhosts(everyGhost, "Best", slow.Time.String())

	s.must(replays.Save(filepath.Join(dir, "from my old computer.REPLAY"), librarytest.Run(s.track, "Player", 0)))
	if got := s.standing(false); got.Best.Time != best.Time-10 || got.AllShards {
		t.Errorf("after copying a run in, the record is %+v", got.Record)
	}
}

func TestTheShardBadgeNeedsEveryShardInOneFinish(t *testing.T) {
	s := newShelf(t)
	best := s.finish(0)
	s.save(librarytest.Play(librarytest.Setup(s.track, "Player"), librarytest.Move(0, -1000)))
	if s.standing(false).AllShards {
		t.Error("a finish without the shard, and an abandoned run with it, earned the badge")
	}
	s.save(librarytest.Play(librarytest.Setup(s.track, "Player"), librarytest.Move(0, -1000), librarytest.Move(20, 1000)))
	if s.wantBest(best); !s.standing(false).AllShards {
		t.Error("a slow finish with the shard earned no badge")
	}
}

func TestTheAllShardsRecordIsTheFastestFinishWithEveryShardAndRaces(t *testing.T) {
	s := newShelf(t)
	fetch := func(turn domain.Tick) records.Run {
		return s.save(librarytest.Play(librarytest.Setup(s.track, "Player"), librarytest.Move(0, -1000), librarytest.Move(turn, 1000)))
	}
	fetch(24)
	fastest := fetch(20)
	fetch(22)
	for wait := range domain.Tick(6) { // enough to fill the player's places on the leaderboard
		s.finish(wait)
	}
	if got := s.standing(false); got.AllShardsBest.Path != fastest.Path || got.Best.Time >= fastest.Time {
		t.Errorf("the record is %+v, want %v with every shard", got.Record, fastest.Time)
	}
	s.wantGhosts(library.GhostChoice{Best: true, AllShards: true}, "Best", "All shards")
	if got := s.ghostTimes()["All shards"]; got != fastest.Time {
		t.Errorf("the leaderboard has %v with every shard, want %v", got, fastest.Time)
	}
	// So slow a runner turns back short of the shard.
	s.update(func(t *domain.Tuning) { t.RunSpeed /= 6 })
	if got := s.standing(false); !got.AllShards || got.AllShardsBest.Finished() || !got.Best.Finished() {
		t.Errorf("after the rules changed, the badge must stay and the record go: %+v", got.Record)
	}
}

func TestBestSegmentsComeFromDifferentRuns(t *testing.T) {
	s := newShelf(t)
	clean := librarytest.Run(s.track, "Player", 0).Result.Time()
	s.finish(30)
	s.save(librarytest.Play(librarytest.Setup(s.track, "Player"), librarytest.Move(0, 1000), librarytest.Move(65, 0), librarytest.Move(100, 1000)))
	got := s.standing(false)
	if got.Best.Time != clean+30 || got.SumOfBest() != clean || len(got.Best.Splits) != 2 {
		t.Errorf("the best is %d with a sum of %d and splits %v; a clean run takes %d", got.Best.Time, got.SumOfBest(), got.Best.Splits, clean)
	}
}

func TestSegmentsAreMatchedByTheirCheckpoints(t *testing.T) {
	route := func(time domain.Tick, splits ...replays.Split) records.Run {
		return records.Run{Category: records.Solo, Time: time, Splits: splits}
	}
	high := route(100, replays.Split{Checkpoint: 1, Tick: 10}, replays.Split{Checkpoint: 3, Tick: 60})
	low := route(110, replays.Split{Checkpoint: 2, Tick: 70}, replays.Split{Checkpoint: 3, Tick: 80})
	got := newShelf(t).standing(false).With(high).With(low)
	if sum := got.SumOfBest(); sum != 10+50+30 {
		t.Errorf("the sum is %d, from %v", sum, got.Segments)
	}
}

func TestAddingARunToAStandingAgreesWithTheDisk(t *testing.T) {
	s := newShelf(t)
	for _, wait := range []domain.Tick{20, 5, 5, 40} {
		before := s.standing(false)
		untouched := s.standing(false)
		run := s.finish(wait)
		if got, want := before.With(run), s.standing(false); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
		if got, err := s.StandingBefore(t.Context(), s.track, run); err != nil || !reflect.DeepEqual(got, before) {
			t.Errorf("before the run: got %+v (%v), want %+v", got, err, before)
		}
		if !reflect.DeepEqual(before, untouched) || s.standing(true).With(run).Finishes != 0 {
			t.Error("the run changed a standing that it should not have")
		}
	}
}

func TestAttemptsIncludeAbandonedTriesAndOtherCopies(t *testing.T) {
	s := newShelf(t)
	s.finish(0)
	if got := s.standing(false).Attempts; got != 1 {
		t.Errorf("a finish with no counter gives %d attempts", got)
	}
	for range 3 {
		s.must(s.CountAttempt(s.track, false))
		s.must(library.New(storage.OnDisk(s.home)).CountAttempt(s.track, false))
	}
	s.must(s.CountAttempt(s.track, true))
	if solo, assisted := s.standing(false).Attempts, s.standing(true).Attempts; solo != 6 || assisted != 1 {
		t.Errorf("%d attempts and %d assisted ones", solo, assisted)
	}
}

func TestCosmeticEditsAndRenamingKeepRecords(t *testing.T) {
	s := newShelf(t)
	best := s.finish(5)
	text := "name = 'New'\ntheme = 'summit'\n" + librarytest.Corridor(hallRow) + "[[sign]]\nat = [3, 3]\ntext = 'Hi'\n[medals]\ngold = 9\n"
	s.track = librarytest.Track(t, s.LevelsFolder(), "renamed", text)
	s.finish(9)
	s.wantBest(best)
	s.wantGhosts(library.GhostChoice{Best: true, Last: true}, "Best", "Last")
	if got := s.standing(false); got.OldBest != nil || got.Medal() != records.Gold {
		t.Errorf("earlier is %+v and the medal %v", got.OldBest, got.Medal())
	}
}

func TestAfterAnEditTheOldBestIsRetried(t *testing.T) {
	s := newShelf(t)
	s.finish(30)
	old := s.finish(10)

	s.edit(librarytest.Corridor(strings.Replace(hallRow, "G.", ".G", 1)))
	got := s.standing(false)
	if got.Best.Finished() || got.OldBest == nil || got.OldBest.Was != old.Time || got.OldBest.Now <= old.Time {
		t.Fatalf("with the goal further off: best %v, earlier %+v", got.Best.Time, got.OldBest)
	}
	s.wantGhosts(everyGhost, "Old best")
	second := s.finish(0)
	s.wantGhosts(everyGhost, "Best")

	s.edit(librarytest.Corridor(strings.Replace(hallRow, ".G", "#G", 1)))
	if got := s.standing(false).OldBest; got == nil || got.Was != second.Time || got.Now != 0 {
		t.Errorf("with a block in the way: earlier %+v", got)
	}
	s.wantGhosts(everyGhost)

	s.track = librarytest.Track(t, s.LevelsFolder(), "another", librarytest.Corridor("S...G"))
	if got := s.standing(false).OldBest; got != nil {
		t.Errorf("another level has %+v", got)
	}
	s.edit(librarytest.Corridor(hallRow))
	s.wantBest(old)
}

func TestDeletingTheBestFallsBackToTheNext(t *testing.T) {
	s := newShelf(t)
	next, best := s.finish(9), s.finish(2)
	s.wantBest(best)
	revision := s.Revision()
	s.must(s.Delete(best))
	if s.wantBest(next); s.Revision() == revision {
		t.Error("the revision did not change")
	}
	for _, path := range []string{"", s.track.Path} {
		if s.Delete(records.Run{Path: path}) == nil {
			t.Errorf("deleted %q, which is no run", path)
		}
	}
	if !slices.ContainsFunc(s.catalogue().Own, func(l library.Listing) bool { return l.Solo.Best.Path == next.Path }) {
		t.Error("the level or its record has gone")
	}
}
