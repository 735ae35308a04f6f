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

// dice is a source of choices for one purpose and one number.
type dice struct{ domain.Generator }

func newDice(purpose byte, n int) *dice {
	return &dice{domain.Generator(uint64(purpose)<<56 | uint64(n)<<16)}
}

func (d *dice) below(n int) int { return int(d.Below(int32(n))) }

func pick[T any](d *dice, list []T) T { return list[d.below(len(list))] }

func shuffle[T any](d *dice, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := d.below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}

// billing is a day's idea and world. Every idea has one day in each round. It stays in
// its own quarter of the round, so that it never returns within 13 days.
func billing(day int) (number int, w world) {
	all := ideas()
	round, order := day/len(all), make([]int, len(all))
	for i := range order {
		order[i] = i
	}
	d := newDice('r', round)
	for quarter := range slices.Chunk(order, len(all)/4) {
		shuffle(d, quarter)
	}
	var theme string
	for _, number = range order[:day%len(all)+1] {
		if themes := all[number].themes; turn(themes, round) != theme {
			theme = turn(themes, round)
		} else {
			theme = turn(themes, round+1) // not yesterday's again
		}
	}
	return number, worldOf(theme)
}

// planDay chooses a day's sections. What makes two days alike is taken in rotation, by how
// often the idea has had its day, and in periods that seldom meet. Dice choose the rest.
func planDay(day, weekday int) plan {
	all := ideas()
	number, w := billing(day)
	main, round, d := all[number], day/len(all), newDice('d', day)
	guests := slices.DeleteFunc(ideas(), func(i idea) bool { return i.file == main.file || !slices.Contains(i.themes, w.theme) })
	guest := turn(guests, number+round+round/len(guests))

	own, borrowed, links := readShelf(main.file), readShelf(guest.file), readShelf("links")
	steps, twists := own.playing(develop), own.playing(twist)
	up, down := round+number, round+round/7+3*number
	hills := []section{turn(links.playing(climb), up), turn(links.playing(descent), down)}
	spare := turn(links.playing(climb), up+1+d.below(6))
	if shuffle(d, hills); hills[1].role == climb {
		spare = turn(links.playing(descent), down+1+d.below(6))
	}
	ending := turn(links.playing(finish), day)
	if weekday == sunday {
		ending = turn(links.playing(chase), day/7)
	}
	second, third := round+1+round/3%2, round+2-round/3%2
	legs := []leg{
		{section: turn(links.playing(opening), day)},
		{section: turn(own.playing(intro), round), hint: main.hint},
		{section: turn(steps, round)},
		{section: hills[0]},
		{section: pick(d, borrowed.playing(intro)), hint: guest.hint},
		{section: pick(d, borrowed.playing(develop)), spare: 1},
		{section: turn(steps, second)},
		{section: hills[1]},
		{section: turn(steps, third), spare: 3},
		{section: pick(d, borrowed.playing(twist)), spare: 4},
		{section: spare, spare: 2},
		{section: turn(twists, round+round/6+1), spare: 5},
		{section: turn(twists, round+round/6)},
		{section: ending},
	}
	times := read("times.txt")
	for i := range legs {
		l := &legs[i]
		if i > 0 {
			l.form, l.approach = formOn(weekday, i, d), w.approach(d)
		}
		l.ticks = measured(times, l.name, l.form)
	}
	legs = shorten(legs, (21+weekday)*domain.TicksPerSecond)
	mark(legs, d)
	name := turn(main.words, round) + " " + turn(strings.Fields(w.places), number*5+round+round/len(main.words))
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
	legs[last].checkpoint = legs[last].role == chase && !legs[last-1].checkpoint
	for third := range 3 {
		from, to := 1+(last-1)*third/3, 1+(last-1)*(third+1)/3
		legs[from+d.below(to-from)].shard = true
	}
}
