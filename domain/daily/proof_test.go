package daily_test

import (
	"flag"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/replays/records"
)

var (
	span = flag.String("days", "", "the dailies for the bots to play, as FIRST..LAST; the default is a small sample")
	step = flag.Int("step", 1, "with -days, take one day in this many")
)

// days are those that the flags name, or else one of each day of the week, spread over the pinned ones.
func days(t testing.TB) (dates []daily.Date) {
	from, to, stride := daily.First, daily.First+pinned-1, daily.Date(163)
	if first, last, given := strings.Cut(*span, ".."); given || *span != "" {
		from, to, stride = mustParse(t, first), mustParse(t, last), daily.Date(max(*step, 1))
	}
	for date := from; date <= to; date += stride {
		dates = append(dates, date)
	}
	return dates
}

func mustParse(t testing.TB, text string) daily.Date {
	date, err := daily.ParseDate(text)
	if err != nil {
		t.Fatal(err)
	}
	return date
}

func worldOn(t testing.TB, date daily.Date) *domain.World {
	course, err := domain.NewCourse(levelOn(t, date))
	if err != nil {
		t.Fatal(err)
	}
	return domain.NewWorld(course, domain.StandardTuning(), course.Level().Seed, 1)
}

// This is bots.Check without its rating, which costs most and is only sampled.
func TestBotsFinishEachDailyFindNoProblemAndEarnItsBestMedal(t *testing.T) {
	for _, date := range days(t) {
		t.Run(date.String(), func(t *testing.T) {
			w := worldOn(t, date)
			route := bots.Solve(t.Context(), w, bots.Racer, bots.Options{FirstRoute: true})
			if !route.Finished {
				t.Fatalf("the search got only to %v", route.Closest)
			}
			if problems := bots.FindProblems(t.Context(), w, route.Commands, route.Ticks); len(problems.Found) > 0 || problems.Partial {
				t.Errorf("%+v", problems)
			}
			ace := w.Course().Level().Medals.Ace
			if _, err := bots.Pacer(t.Context(), w.Course(), bots.AceMedal, ace); err != nil {
				t.Errorf("ace, in %v: %v", ace, err)
			}
		})
	}
}

// BenchmarkMedalFit reports the percentage of runs in which each medal's skill of the human model earns it.
func BenchmarkMedalFit(b *testing.B) {
	const runs = 12
	dates := days(b)
	for i, skill := range []bots.Skill{1, 4, 8} {
		medal, earned := records.Bronze+records.Medal(i), 0
		for _, date := range dates {
			w := worldOn(b, date)
			plan, _ := bots.PlanHuman(b.Context(), w, skill, bots.Options{})
			if plan == nil {
				b.Fatalf("%v: skill %d finds no route", date, skill)
			}
			for seed := range uint64(runs) {
				if run := plan.Run(b.Context(), seed); run.Finished && run.Ticks <= medal.Time(w.Course().Level().Medals) {
					earned++
				}
			}
		}
		b.ReportMetric(100*float64(earned)/float64(runs*len(dates)), "%"+medal.Word())
	}
}

// BenchmarkDifficulty reports the mean difficulty of each day of the week.
func BenchmarkDifficulty(b *testing.B) {
	var sum, count [7]float64
	for _, date := range days(b) {
		sum[date.Weekday()] += float64(bots.Rate(b.Context(), worldOn(b, date)).Difficulty)
		count[date.Weekday()]++
	}
	for i, day := range strings.Fields("1-mon 2-tue 3-wed 4-thu 5-fri 6-sat 7-sun") {
		b.ReportMetric(sum[i]/max(count[i], 1), day)
	}
}
