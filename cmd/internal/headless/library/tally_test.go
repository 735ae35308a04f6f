package library_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestAKeptLookOutlastsItsRunsMovesWithProgressAndIsNotEarnedTwice(t *testing.T) {
	from, to := newShelf(t), newShelf(t)
	level, err := campaign.Level("first-light")
	from.must(err)
	run := librarytest.Save(t, from.Library, level, librarytest.AtPace(t, level, "Player", records.Ace))
	from.must(from.KeepLooks(t.Context()))
	from.must(from.Delete(run))
	_, err = to.Merge(t.Context(), from.archive())
	to.must(err)
	for _, s := range []*shelf{from, to} {
		s.reopen()
		tally, err := s.Tally(t.Context())
		if earned := tally.EarnedSince(records.Tally{}); err != nil || len(earned) != 1 || earned[0].Costume.Trail != domain.Ribbon || tally.Medals[records.Ace] != 0 {
			t.Errorf("the tally %+v has earned %+v: %v", tally, earned, err)
		}
		none := records.Standing{Category: records.Solo, Medals: s.Medals(level)}
		if was, is, err := s.TallyAround(t.Context(), level, none, none.With(run)); err != nil || len(is.EarnedSince(was)) > 0 || is.Medals[records.Ace] != 1 {
			t.Errorf("the same ace again earns %+v: %v", is.EarnedSince(was), err)
		}
	}
}
