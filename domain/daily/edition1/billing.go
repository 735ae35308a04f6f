package edition1

import "slices"

// billing is what a day is about, and where.
type billing struct {
	main, guest idea
	world       world
	// number is the main idea's place in [ideas], and round is how many days it has had before.
	number, round int
}

// billingOf gives every idea one day in each round. An idea stays in its own quarter of the
// round, so it never returns within 13 days. Within a round, a day has neither yesterday's
// world nor, if that can be helped, a guest that has just been seen or is tomorrow's idea.
func billingOf(day int) billing {
	order := ideas()
	b := billing{round: day / len(order)}
	d := newDice('r', b.round)
	quarter := len(order) / 4
	for part := range slices.Chunk(order, quarter) {
		shuffle(d, part)
	}
	var seen []string
	for i, main := range order[:day%len(order)+1] {
		theme := turn(main.themes, b.round)
		if theme == b.world.theme {
			theme = turn(main.themes, b.round+1)
		}
		recent := append(slices.Clone(seen[max(len(seen)-8, 0):]), turn(order, i+1).file)
		for at, near := range order {
			// The rounds on either side are in another order, so all of a neighbouring quarter may be near.
			if i < quarter && at >= len(order)-quarter || at < quarter && i >= len(order)-quarter {
				recent = append(recent, near.file)
			}
		}
		if at := slices.Index(seen, main.file); at >= 0 {
			recent = append(recent, seen[at-1]) // or the two would only swap parts
		}
		guests := slices.DeleteFunc(ideas(), func(g idea) bool { return g.file == main.file || !slices.Contains(g.themes, theme) })
		if fresh := slices.DeleteFunc(slices.Clone(guests), func(g idea) bool { return slices.Contains(recent, g.file) }); len(fresh) > 0 {
			guests = fresh
		}
		b.main, b.guest, b.world = main, pick(d, guests), worldOf(theme)
		seen = append(seen, main.file, b.guest.file)
	}
	b.number = slices.IndexFunc(ideas(), func(i idea) bool { return i.file == b.main.file })
	return b
}
