package daily

import (
	"fmt"
	"strconv"
)

// Date is a day in UTC, counted from 1970-01-01. Zero stands for no day.
type Date int32

const (
	// First is the day of the first daily, 2026-12-01.
	First Date = 20788
	// Last is the last day that has one, 9999-12-31.
	Last Date = 2932896

	secondsPerDay = 24 * 60 * 60
	daysPerEra    = 146097 // the calendar repeats every 400 years
	eraToEpoch    = 719468 // the days from 0000-03-01 to 1970-01-01
)

// DateAt is the day on which a Unix time falls. A time outside 1970 to 9999 gives the nearest day within them.
func DateAt(unixSeconds int64) Date { return Date(min(max(unixSeconds/secondsPerDay, 0), int64(Last))) }

// Start is the Unix time of the midnight at which the day begins.
func (d Date) Start() int64 { return int64(d) * secondsPerDay }

// NewDate is a day of a month, counted from 1. A day or a month past the end runs on into the next.
func NewDate(year, month, day int) Date {
	months := year*12 + month - 3 // years begin in March here, so that a leap day comes last
	year, month = months/12, months%12
	return Date(year*365 + year/4 - year/100 + year/400 + (153*month+2)/5 + day - 1 - eraToEpoch)
}

// Civil is the year, the month from 1 and the day from 1.
func (d Date) Civil() (year, month, day int) {
	era, ofEra := (int(d)+eraToEpoch)/daysPerEra, (int(d)+eraToEpoch)%daysPerEra
	years := (ofEra - ofEra/1460 + ofEra/36524 - ofEra/(daysPerEra-1)) / 365
	ofYear := ofEra - (years*365 + years/4 - years/100)
	fromMarch := (5*ofYear + 2) / 153
	months := (era*400+years)*12 + fromMarch + 2
	return months / 12, months%12 + 1, ofYear - (153*fromMarch+2)/5 + 1
}

// Weekday is from 0 on a Monday to 6 on a Sunday.
func (d Date) Weekday() int { return (int(d) + 3) % 7 }

// String is the date as YYYY-MM-DD.
func (d Date) String() string {
	year, month, day := d.Civil()
	return fmt.Sprintf("%04d-%02d-%02d", year, month, day)
}

// ParseDate reads YYYY-MM-DD, and nothing else.
func ParseDate(text string) (Date, error) {
	if len(text) == len("YYYY-MM-DD") {
		// What is not a number reads as 0, and then does not print as it was typed.
		year, _ := strconv.Atoi(text[:4])
		month, _ := strconv.Atoi(text[5:7])
		day, _ := strconv.Atoi(text[8:])
		if date := NewDate(year, month, day); year > 0 && date.String() == text {
			return date, nil
		}
	}
	return 0, fmt.Errorf("%.40q is not a date; write one as YYYY-MM-DD, such as %v", text, First)
}
