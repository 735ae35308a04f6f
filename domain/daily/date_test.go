package daily_test

import (
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/domain/daily"
)

func TestDatesAgreeWithTheCalendar(t *testing.T) {
	for date := daily.Date(1); date <= daily.Last; date += 1 + date/40_000*97 {
		noon := time.Unix(date.Start(), 0).UTC().Add(12 * time.Hour)
		parsed, err := daily.ParseDate(noon.Format(time.DateOnly))
		if err != nil || parsed != date || date.String() != noon.Format(time.DateOnly) || date.Weekday() != (int(noon.Weekday())+6)%7 {
			t.Fatalf("%v is %v, weekday %d, and reads as %v, %v", noon, date, date.Weekday(), parsed, err)
		}
	}
	if daily.First.String() != "2026-12-01" || daily.Last.String() != "9999-12-31" {
		t.Errorf("the days run from %v to %v", daily.First, daily.Last)
	}
}

func TestADayEndsAtMidnightInUTC(t *testing.T) {
	auckland := time.FixedZone("", 13*60*60)
	last := time.Date(2027, 1, 3, 12, 59, 59, 0, auckland).Unix()
	if before, after := daily.DateAt(last), daily.DateAt(last+1); before.String() != "2027-01-02" || after != before+1 {
		t.Errorf("the days around midnight are %v and %v", before, after)
	}
}

func TestOnlyARealDateIsRead(t *testing.T) {
	for _, text := range []string{"", "today", "2027-02-29", "2027-13-01", "2027-00-10", "2027-01-00", "2027-1-2", "2027/01/02", "+027-01-02", "2027-01-02 ", "2027--1-02", "0000-01-01"} {
		if date, err := daily.ParseDate(text); err == nil {
			t.Errorf("%q reads as %v", text, date)
		}
	}
}
