package replays_test

import (
	"errors"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/replays"
)

func TestACodeNamesADailyByItsDate(t *testing.T) {
	for _, date := range []daily.Date{daily.First, daily.First + 5000, daily.Last} {
		course := must(domain.NewCourse(must(daily.Level(date))))
		run := replays.Record(replays.NewSetup(course, "", replays.Runner{Name: "Ann"}), []domain.Command{{Kind: domain.Move, X: domain.FullTilt}}, 90)
		s := shipping(nil)
		code := must(s.RunCode(run))
		if wantSameRun(t, s, code, run); len(code) > 70 {
			t.Errorf("%v has the long code %s", date, code)
		}
	}
}

func TestACodeOfALaterGeneratorsDailySaysToUpdate(t *testing.T) {
	s := shipping(nil)
	data := unspell(must(s.LevelCode(must(domain.NewCourse(must(daily.Level(daily.First)))), "")))
	data[len(data)-3] ^= 1 // within the identity
	if _, err := s.ReadCode(t.Context(), spell(data)); !errors.Is(err, replays.ErrNewer) {
		t.Error(err)
	}
}
