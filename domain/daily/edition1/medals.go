package edition1

import (
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
)

// pace is a number for each of bronze, silver, gold and ace.
type pace [4]int

const bronze, silver, gold = 0, 1, 2

// measured finds a line of times.txt, which holds the ticks that the medals' bots take over each form of each section.
func measured(table, name string, f form) (ticks pace) {
	_, line, _ := strings.Cut(table, "\n"+name+" ")
	line, _, _ = strings.Cut(line, "\n")
	for i, word := range strings.Fields(line) {
		if i/len(ticks) == int(f) {
			ticks[i%len(ticks)], _ = strconv.Atoi(word)
		}
	}
	// Where a better skill was the slower, its plan was a risky one that a whole level's seldom repeats.
	ticks[silver] = min(ticks[silver], ticks[bronze])
	ticks[gold] = min(ticks[gold], ticks[silver])
	return ticks
}

// total adds up the times of some legs.
func total(legs []leg) (ticks pace) {
	tenthsPerColumn := pace{53, 42, 32, 24} // of an approach
	for _, l := range legs {
		for i := range ticks {
			ticks[i] += l.ticks[i] + tenthsPerColumn[i]*len(l.approach)/10
		}
	}
	return ticks
}

// medals come from the times of a day's legs, so that no bot has to play it first. As in
// the campaign, each is at least an eighth slower than the next. They are whole tenths of a second.
func medals(legs []leg) domain.Medals {
	percent := pace{104, 103, 92, 100} // what a whole level takes, against the sum of its parts
	ticks := total(legs)
	var times [len(ticks) + 1]domain.Tick
	for i := len(ticks) - 1; i >= 0; i-- {
		const tenth = domain.TicksPerSecond / 10
		time := max(domain.Tick(ticks[i]*percent[i]/100), times[i+1]+times[i+1]/8)
		times[i] = (time + tenth - 1) / tenth * tenth
	}
	return domain.Medals{Bronze: times[0], Silver: times[1], Gold: times[2], Ace: times[3]}
}
