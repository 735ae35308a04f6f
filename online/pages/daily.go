package pages

import (
	"cmp"
	"strings"
	"time"

	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// calendar is the month around a day.
type calendar struct {
	Month string
	// Days begin on a Monday. Those before the month's first are zero.
	Days []calendarDay
	// Earlier and Later are a day of the months on either side, or 0.
	Earlier, Later daily.Date
}

type calendarDay struct {
	Number int
	// Date is 0 unless the day has had its daily.
	Date  daily.Date
	Shown bool
}

func newCalendar(shown, today daily.Date) calendar {
	sofar := func(date daily.Date) daily.Date {
		if date < daily.First || date > today {
			return 0
		}
		return date
	}
	year, month, _ := shown.Civil()
	first, next := daily.NewDate(year, month, 1), daily.NewDate(year, month+1, 1)
	c := calendar{Month: spell(first, "January 2006"), Days: make([]calendarDay, first.Weekday()), Earlier: sofar(first - 1), Later: sofar(next)}
	for date := first; date < next; date++ {
		c.Days = append(c.Days, calendarDay{int(date-first) + 1, sofar(date), date == shown})
	}
	return c
}

func spell(date daily.Date, layout string) string {
	return time.Unix(date.Start(), 0).UTC().Format(layout)
}

func (p *site) daily(v *visit) error {
	const earlierDays = 3
	today := p.league.Today()
	s, err := p.find(v, protocol.Daily.Key(cmp.Or(v.PathValue("date"), today.String())))
	if err != nil {
		return err
	}
	b, err := p.readBoard(v, s)
	if err != nil {
		return err
	}
	date, _ := daily.ParseDate(strings.TrimPrefix(string(s.Key), string(protocol.Daily.Key("")))) // the league has read it
	body := struct {
		Times    *board
		Day      string
		Today    bool
		Calendar calendar
		Earlier  []tile
	}{Times: b, Day: spell(date, "Monday 2 January 2006"), Today: date == today, Calendar: newCalendar(date, today)}
	for day := date - 1; day >= max(date-earlierDays, daily.First); day-- {
		if page, shown := p.top(v, protocol.Daily.Key(day.String()), 1); shown {
			body.Earlier = append(body.Earlier, tile{page, spell(day, "Mon 2 Jan")})
		}
	}
	if v.err != nil {
		return v.err
	}
	return show(v, "daily", head{s.Title, "The daily level of " + body.Day + ". " + b.summary(), "daily", s.Key}, body)
}
