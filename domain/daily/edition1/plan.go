// Package edition1 is the first generator of daily levels. It joins designed sections
// into a level that introduces an idea, develops it, meets a second one, and ends on a twist.
//
// It is frozen: any change to how its levels play, or to their medals, fails the pins in package daily.
package edition1

import (
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
)

// plan is every choice that makes a day.
type plan struct {
	world world
	name  string
	legs  []leg
}

// Level is the level of a day, counted from the edition's first. The week, from 0 on Monday, grows harder.
func Level(day, weekday int) *domain.Level {
	p := planDay(day, weekday)
	level, _ := assemble(p.legs, p.world.built)
	level.Name, level.Theme, level.Medals = p.name, p.world.theme, medals(p.legs)
	p.world.dress(level, day)
	return level
}

// planDay chooses a day's sections. What makes two days alike is taken in rotation, by how
// often the idea has had its day, and in periods that seldom meet. Dice choose the rest.
func planDay(day, weekday int) plan {
	b, d := billingOf(day), newDice('d', day)
	main, guest, w, round := b.main, b.guest, b.world, b.round
	own, borrowed, links := readShelf(main.file), readShelf(guest.file), readShelf("links")
	steps, twists := own.playing(develop), own.playing(twist)
	// One half of the day has a long link and the other a short one. So its outline is a
	// peak, a valley, an ascent or a descent. An idea has the same pair once in 84 rounds.
	short := slices.Concat(links.playing(climb), links.playing(descent))
	n := round + b.number
	hills := []section{turn(slices.Concat(links.playing(tower), links.playing(shaft)), 5*n), turn(short, 3*n)}
	shuffle(d, hills)
	spare := pick(d, slices.DeleteFunc(short, func(s section) bool {
		return s.rises() != hills[1].rises() || s.name == hills[0].name || s.name == hills[1].name
	}))
	ending := turn(links.playing(finish), day)
	if weekday == sunday {
		ending = turn(links.playing(chase), day/7)
	}
	second, third := round+1+round/3%2, round+2-round/3%2
	legs := []leg{
		{section: turn(links.playing(opening), day)},
		{section: turn(own.playing(intro), round+round/14), hint: main.hint},
		{section: turn(steps, round)},
		{section: hills[0]},
		{section: turn(borrowed.playing(intro), n/2+round/14), hint: guest.hint},
		{section: turn(borrowed.playing(develop), n+round/12), spare: 1},
		{section: turn(steps, second)},
		{section: hills[1]},
		{section: turn(steps, third), spare: 3},
		{section: pick(d, borrowed.playing(twist)), spare: 4},
		{section: spare, spare: 2},
		{section: turn(twists, round/2+round/12+1), spare: 5},
		{section: turn(twists, round/2+round/12)},
		{section: ending},
	}
	times := read("times.txt")
	for i := range legs {
		l := &legs[i]
		if i > 0 {
			l.form, l.approach = formOn(weekday, i, d), w.approach(d, hills[2*i/len(legs)].rises())
		}
		l.ticks = measured(times, l.name, l.form)
	}
	legs = shorten(legs, (21+weekday)*domain.TicksPerSecond)
	mark(legs, d)
	name := turn(main.words, round) + " " + turn(strings.Fields(w.places), day+round/len(main.words))
	return plan{w, name, legs}
}

const sunday = 6

// formOn is the form of a leg. Forms grow harder through the week, and through a level.
func formOn(weekday, position int, d *dice) form {
	return min(form((4*weekday+position+d.below(7))/14), hard)
}

// shorten keeps only as many spare legs as it takes for silver to last some ticks.
func shorten(all []leg, ticks int) []leg {
	for spares := 0; ; spares++ {
		legs := slices.DeleteFunc(slices.Clone(all), func(l leg) bool { return l.spare > spares })
		if len(legs) == len(all) || total(legs)[silver] >= ticks {
			return legs
		}
	}
}

// mark gives out the checkpoints, and a shard to each third of the level.
func mark(legs []leg, d *dice) {
	const apart = 5 * domain.TicksPerSecond
	last := len(legs) - 1
	for i, since := 1, 0; i < last; i++ {
		if total(legs[since:i])[silver] >= apart {
			legs[i].checkpoint, since = true, i
		}
	}
	legs[last].checkpoint = legs[last].role == chase
	for third := range 3 {
		from, to := 1+(last-1)*third/3, 1+(last-1)*(third+1)/3
		legs[from+d.below(to-from)].shard = true
	}
}
