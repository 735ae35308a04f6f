package bots_test

import (
	"errors"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

func TestAPacerEarnsItsMedalOrThereIsNone(t *testing.T) {
	level, err := levelfile.Parse("hall", []byte("map = '''\n..................\n.S..............G.\n##################\n'''"))
	if err != nil {
		t.Fatal(err)
	}
	course, _ := domain.NewCourse(level)
	for _, time := range []domain.Tick{200, 45} { // a newcomer manages only the first
		run, err := bots.Pacer(t.Context(), course, bots.BronzeMedal, time)
		w, script := domain.NewWorld(course, domain.StandardTuning(), level.Seed, 1), domain.NewScript(run.Commands)
		for w.Tick < time {
			w.Advance(script)
		}
		if err != nil || run.Ticks == 0 || w.Runners[0].FinishedAt != run.Ticks {
			t.Errorf("for %d ticks it claims %d and takes %d: %v", time, run.Ticks, w.Runners[0].FinishedAt, err)
		}
	}
	if _, err := bots.Pacer(t.Context(), course, bots.AceMedal, 5); !errors.Is(err, bots.ErrNoRoute) {
		t.Error(err)
	}
}
