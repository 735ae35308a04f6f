package campaign_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
)

func TestADailysSignsSkiesAndWiresDrawNoWarning(t *testing.T) {
	for date := daily.First; date < daily.First+200; date++ {
		level, _ := daily.Level(date)
		if warnings := campaign.Warnings("daily.toml", levelfile.Format(level)); len(warnings) > 0 {
			t.Errorf("%v: %v", date, warnings)
		}
	}
}

func TestAReplayCannotGiveADailyOtherMedals(t *testing.T) {
	level, _ := daily.Level(daily.First)
	want := level.Medals
	level.Medals = domain.Medals{Ace: 9999}
	course, err := domain.NewCourse(level)
	if err != nil {
		t.Fatal(err)
	}
	if got := campaign.TrackOf(&replays.Replay{Setup: replays.NewSetup(course, "")}); got.Daily != daily.First || got.Course.Level().Medals != want {
		t.Errorf("it is the daily of %v, with %+v", got.Daily, got.Course.Level().Medals)
	}
}

func TestADailysFileIsSharedByItsDateUnlessItHasBeenRestyled(t *testing.T) {
	level, _ := daily.Level(daily.First)
	for name, short := range map[string]bool{level.Name: true, "My remix": false} {
		level.Name = name
		track, err := campaign.Parse("day.toml", levelfile.Format(level))
		if err != nil {
			t.Fatal(err)
		}
		code, _ := campaign.Shipped().LevelCode(track.Course, "")
		shared, err := campaign.Shipped().ReadCode(t.Context(), code)
		if err != nil || campaign.TrackOfShared(shared).Course.Level().Name != name || (len(code) < 40) != short {
			t.Errorf("%s has a code of %d characters, which gives %+v: %v", name, len(code), shared, err)
		}
	}
}
