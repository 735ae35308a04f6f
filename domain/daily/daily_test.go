package daily_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

// pinned is how many days, from the first, are pinned and have been proved.
const pinned = 1000

var repin = flag.String("repin", "", "rewrite the pins from this date on, for a new edition that starts then")

func levelOn(t testing.TB, date daily.Date) *domain.Level {
	level, err := daily.Level(date)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// .ci/cross runs this on four processors.
func TestPinnedDailiesNeverChange(t *testing.T) {
	const path = "testdata/pins.txt"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	pins := append(strings.SplitAfter(string(text), "\n"), make([]string, pinned)...)[:pinned]
	for i := range pins {
		date := daily.First + daily.Date(i)
		level := levelOn(t, date)
		m := level.Medals
		got := fmt.Sprintf("%v %v %d %d %d %d %s\n", date, level.ID(), m.Bronze, m.Silver, m.Gold, m.Ace, level.Name)
		if *repin != "" && date >= mustParse(t, *repin) {
			pins[i] = got
		} else if got != pins[i] {
			t.Fatalf("a day that people may have played has changed:\n got %swant %s", got, pins[i])
		}
	}
	if *repin != "" {
		if err := os.WriteFile(path, []byte(strings.Join(pins, "")), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryDailyIsAWholeLevel(t *testing.T) {
	dates := []daily.Date{daily.Last}
	for i := range daily.Date(pinned) {
		dates = append(dates, daily.First+i, daily.First+pinned+i*2909)
	}
	count := func(level *domain.Level, tile domain.Tile, rows int) (n int) {
		for _, t := range level.Tiles[:rows*level.Width] {
			if t == tile {
				n++
			}
		}
		return n
	}
	for _, date := range dates {
		level := levelOn(t, date)
		if err := level.Validate(); err != nil {
			t.Fatalf("%v: %v", date, err)
		}
		m := level.Medals
		if m.Silver < 20*domain.TicksPerSecond || m.Silver > 35*domain.TicksPerSecond || !slices.IsSorted([]domain.Tick{m.Ace, m.Gold, m.Silver, m.Bronze}) {
			t.Errorf("%v has the medals %+v", date, m)
		}
		if shards, checkpoints := count(level, domain.Shard, level.Height), count(level, domain.Checkpoint, 1); shards != 3 || checkpoints < 2 {
			t.Errorf("%v has %d shards and %d checkpoints", date, shards, checkpoints)
		}
	}
}

func TestADailySurvivesItsFile(t *testing.T) {
	for date := daily.First; date < daily.First+80; date++ {
		level := levelOn(t, date)
		text := levelfile.Format(level)
		read, err := levelfile.Parse("daily.toml", text)
		if err != nil || read.ID() != level.ID() || !bytes.Equal(levelfile.Format(read), text) {
			t.Fatalf("%v reads back as another level: %v", date, err)
		}
	}
}

func TestADailyIsKnownByHowItPlaysAndNotByItsWord(t *testing.T) {
	date := daily.First + 40
	for name, c := range map[string]struct {
		change func(*domain.Level)
		is     bool
	}{
		"renamed":             {func(l *domain.Level) { l.Name, l.Author, l.Medals = "Mine", "Me", domain.Medals{} }, true},
		"with a tile added":   {func(l *domain.Level) { l.Tiles[5] = domain.Solid }, false},
		"with the next seed":  {func(l *domain.Level) { l.Seed++ }, false},
		"with no date's seed": {func(l *domain.Level) { l.Seed = 20279999 }, false},
		"with a huge seed":    {func(l *domain.Level) { l.Seed += 1 << 32 }, false},
	} {
		level := levelOn(t, date)
		c.change(level)
		if got, is := daily.DateOf(level); is != c.is || is && got != date || !is && got != 0 {
			t.Errorf("%s, it is the daily of %v: %v", name, got, is)
		}
	}
	if !reflect.DeepEqual(levelOn(t, date), levelOn(t, date)) {
		t.Error("one day gives two levels")
	}
}

func TestThereIsNoDailyBeforeTheFirst(t *testing.T) {
	if _, err := daily.Level(daily.First - 1); err == nil || !strings.Contains(err.Error(), "the first was on 2026-12-01") {
		t.Error(err)
	}
}

func TestAStreakLastsUntilAWholeDayIsMissed(t *testing.T) {
	const today = daily.First + 20
	for _, c := range []struct {
		daysAgo []daily.Date
		want    daily.Streak
	}{
		{nil, daily.Streak{}},
		{[]daily.Date{0, 2, 1, 1}, daily.Streak{Current: 3, Longest: 3}},
		{[]daily.Date{1, 2}, daily.Streak{Current: 2, Longest: 2}},
		{[]daily.Date{2, 3}, daily.Streak{Current: 0, Longest: 2}},
		{[]daily.Date{0, 2, 3, 4}, daily.Streak{Current: 1, Longest: 3}},
		{[]daily.Date{-2, -1, 0}, daily.Streak{Current: 1, Longest: 1}},
	} {
		var kept []daily.Date
		for _, ago := range c.daysAgo {
			kept = append(kept, today-ago)
		}
		if got := daily.StreakOf(kept, today); got != c.want {
			t.Errorf("%d days ago: %+v", c.daysAgo, got)
		}
	}
}

func BenchmarkLevel(b *testing.B) {
	for i := daily.Date(0); b.Loop(); i++ {
		levelOn(b, daily.First+i%pinned)
	}
}
