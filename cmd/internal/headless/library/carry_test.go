package library_test

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// update starts the game again as a later build with another standard Tuning.
func (s *shelf) update(change func(*domain.Tuning)) {
	rules := s.Rules
	change(&rules.Standard)
	s.reopen()
	s.Rules = rules
}

func (s *shelf) playBuiltIn(id string) {
	s.t.Helper()
	var err error
	s.track, err = campaign.Level(id)
	s.must(err)
}

// ghostTimes are the times of every ghost on the leaderboard that takes a place on it.
func (s *shelf) ghostTimes() map[string]domain.Tick {
	s.t.Helper()
	board, err := s.Leaderboard(s.t.Context(), s.track)
	s.must(err)
	times := map[string]domain.Tick{}
	for _, ghost := range board {
		ghost, err := s.LoadGhost(ghost)
		s.must(cmp.Or(err, replays.Verify(ghost.Replay)))
		if ghost.Role == library.MedalGhost || len(ghost.Run.Flags) == 0 {
			times[ghost.Label] = ghost.Replay.Result.Time()
		}
	}
	return times
}

func TestATuningValueForAPieceThatALevelLacksChangesNothing(t *testing.T) {
	s := shelfOfRelease1(t)
	s.playBuiltIn("first-light")
	if slices.Contains(s.track.Course.Level().Tiles, domain.BombItem) {
		t.Fatal("the level has a bomb")
	}
	// As far as this build knows, bombs have yet to be given a thrust.
	s.update(func(t *domain.Tuning) { t.BombThrust = 0 })
	gold, err := s.Load(s.standing(false).Best)
	s.must(err)
	s.save(gold)
	before, ghosts, chosen := s.standing(false), s.ghostTimes(), labels(s.ghosts(everyGhost))
	if len(ghosts) < 7 || ghosts["Bo"] == 0 || ghosts["Ace bot"] == 0 {
		t.Fatalf("the ghosts are %v", ghosts)
	}

	s.update(func(t *domain.Tuning) { t.BombThrust = 6 * domain.Pixel })
	after := s.standing(false)
	if after.Best.Time != before.Best.Time || after.Medal() != records.Gold || after.Medals != before.Medals || after.OldBest != nil ||
		after.Finishes != 3 || after.Attempts != before.Attempts || !maps.Equal(after.Segments, before.Segments) {
		t.Errorf("the standing was %+v\nand is %+v", before, after)
	}
	if got := s.ghostTimes(); !maps.Equal(got, ghosts) {
		t.Errorf("the leaderboard was %v and is %v", ghosts, got)
	}
	s.wantGhosts(everyGhost, chosen...)
	if got := s.ghosts(everyGhost)[0].Replay.Tuning; got != s.Rules.Standard {
		t.Error("the best races under the earlier Tuning")
	}
}

func TestAfterARuleChangesOneRecordIsCarriedOverAndOneIsTheOldBestWithItsMedal(t *testing.T) {
	s := shelfOfRelease1(t)
	hall := s.track
	s.update(func(t *domain.Tuning) { t.RunSpeed -= domain.Pixel })

	carried := s.standing(false)
	if best := carried.Best; best.Time <= 89 || best.Original.Time != 89 || !carried.AllShards || carried.OldBest != nil {
		t.Errorf("on a level that only needs running, the record is %+v", best)
	}
	s.playBuiltIn("tailwind")
	broken := s.standing(false)
	if old := broken.OldBest; broken.Best.Finished() || !broken.Finished || broken.Medal() != records.Silver || old == nil || old.Was != 1376 || old.Now != 0 {
		t.Fatalf("on a level of tight jumps, the standing is %+v", broken)
	}
	ghosts, err := s.Ghosts(t.Context(), s.track, library.GhostChoice{Best: true}, false)
	if err != nil || len(ghosts) != 1 || ghosts[0].Label != "Old best" || ghosts[0].Replay.Result.Time() != 1376 || replays.Verify(ghosts[0].Replay) != nil {
		t.Errorf("the ghosts are %q, %v", labels(ghosts), err)
	}

	s.update(func(t *domain.Tuning) { *t = domain.StandardTuning() })
	if s.track = hall; s.standing(false).Best.Time != 89 || len(s.runs()) != 12 {
		t.Error("the originals did not stay")
	}
}

func TestRunsOfAnEarlierVersionOfABuiltInLevelAreCarriedOver(t *testing.T) {
	s := newShelf(t)
	s.playBuiltIn("first-light")
	today := s.track
	data, err := assets.Ghost(today.BuiltIn, "gold")
	s.must(err)
	gold, err := replays.Decode(data)
	s.must(err)
	gold = s.Rules.Retry(gold, today.Course)

	level := today.Course.Level().Clone()
	level.Tiles[0] = domain.Ice
	course, err := domain.NewCourse(level)
	s.must(err)
	s.track.Course, s.track.ID = course, level.ID()
	s.save(replays.Record(librarytest.Setup(s.track, "Player"), gold.Commands, gold.Result.Ticks))

	s.track = today
	if s.wantGhosts(library.GhostChoice{Best: true}, "Best"); s.standing(false).Best.Time != gold.Result.Time() {
		t.Errorf("the best is %+v", s.standing(false).Best)
	}
}

func TestACustomTuningIsNeverCarriedOver(t *testing.T) {
	s := newShelf(t)
	slow := s.finish(30)
	setup := librarytest.Setup(s.track, "Player")
	setup.Tuning.RunSpeed++
	s.must(replays.Save(filepath.Join(filepath.Dir(slow.Path), "moved.replay"), librarytest.Play(setup, librarytest.Move(0, 1000))))
	s.update(func(t *domain.Tuning) { t.BombThrust++ })
	s.wantBest(slow)
}

func TestARunOfEarlierRulesGainsNothingByBeingMovedAmongTodays(t *testing.T) {
	s := newShelf(t)
	best := s.finish(0)
	setup := librarytest.Setup(s.track, "Player")
	setup.Tuning.RunSpeed *= 2
	s.Rules = s.Rules.WithStandard(setup.Tuning)
	s.must(replays.Save(filepath.Join(filepath.Dir(best.Path), "moved.replay"), librarytest.Play(setup, librarytest.Move(1, 1000))))
	s.wantBest(best)
}

func TestAMedalOnThePlayersOwnLevelOutlastsTheRulesThatItWasWonUnder(t *testing.T) {
	s := newShelf(t)
	time := s.finish(0).Time
	level := s.track.Course.Level().Clone()
	level.Medals = domain.Medals{Bronze: time + 2, Silver: time + 1, Gold: time, Ace: time - 1}
	s.edit(string(levelfile.Format(level)))
	s.finish(0)
	s.update(func(t *domain.Tuning) { t.RunSpeed /= 2 })
	if after := s.standing(false); after.Medal() != records.Gold || after.Best.Time <= time {
		t.Errorf("the medal is %v, for %v that was %v", after.Medal(), after.Best.Time, time)
	}
}
