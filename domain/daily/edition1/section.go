package edition1

import (
	"embed"
	"strings"
)

//go:embed sections times.txt
var files embed.FS

// role is the part that a section plays in a day.
type role string

const (
	opening role = "opening" // holds the start
	intro   role = "intro"   // shows an idea, at little risk
	develop role = "develop" // asks more of it
	twist   role = "twist"   // turns it round, or crosses it with another
	climb   role = "climb"   // gains height between ideas
	descent role = "descent" // loses it
	tower   role = "tower"   // a long climb, which may double back
	shaft   role = "shaft"   // a long descent, likewise
	finish  role = "finish"  // holds the goal
	chase   role = "chase"   // a finish with a wall of saws behind it
)

// form is one of a section's variations.
type form int

const (
	mild form = iota // without the columns that the ruler marks
	wide             // with them
	hard             // and with more hazards and less help
)

// section is a stretch of a level, as it is drawn in a file under sections.
//
// Blank lines part the sections of a file. Each has a line with its role and name,
// any lines that place machines (see [stamp.machine]), and its map. The map has the
// glyphs of a level file, and these:
//
//   - in a row of its own, the ruler: this column is left out of the mild form
//     0 to 9     air, and a place that a machine's line refers to
//     { }        a conveyor, to the left or the right
//     w f t      a walker, flyer or turret in the hard form only
//     a v r      likewise, spikes up, spikes down or fire
//   - o         a one-way platform or a refill, except in the hard form
//     m          solid, which in the hard form crumbles
//
// A runner enters on the top solid tile of the first column, and leaves from that of the last.
// What is solid in the top row goes on up to the top of the level, and likewise downward.
// Each has one shard, which a level keeps in three of its sections.
type section struct {
	role     role
	name     string
	machines []string
	ruler    string
	rows     []string
}

func (s *section) rises() bool { return s.role == climb || s.role == tower }

// read is the text of an embedded file.
func read(name string) string {
	text, err := files.ReadFile(name)
	if err != nil {
		panic("edition1: " + err.Error())
	}
	return string(text)
}

// shelf is the sections of one file.
type shelf []section

func readShelf(name string) (sections shelf) {
	for block := range strings.SplitSeq(strings.TrimSpace(read("sections/"+name+".txt")), "\n\n") {
		lines := strings.Split(block, "\n")
		part, title, _ := strings.Cut(lines[0], " ")
		s := section{role: role(part), name: title}
		for _, line := range lines[1:] {
			switch {
			case strings.Contains(line, " "):
				s.machines = append(s.machines, line)
			case strings.Contains(line, "+"):
				s.ruler = line
			default:
				s.rows = append(s.rows, line)
			}
		}
		sections = append(sections, s)
	}
	return sections
}

// playing lists the sections that have a role.
func (all shelf) playing(part role) (sections shelf) {
	for _, s := range all {
		if s.role == part {
			sections = append(sections, s)
		}
	}
	return sections
}
