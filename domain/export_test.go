package domain

import "slices"

// Root is the integer square root.
var Root = root

// Exhaustive is a copy of the course on which a tick looks at everything, as if all were near and nothing at rest.
func (c *Course) Exhaustive() *Course {
	plain := *c
	plain.traits = slices.Clone(c.traits)
	for i := range plain.traits {
		plain.traits[i] |= nearTouch | nearFlag | nearSpot | nearArea | nearSaw | nearSlope
	}
	if c.machines != nil {
		machines := *c.machines
		machines.gangs, plain.machines = nil, &machines
		for i, route := range machines.driven {
			own := member{i, Tick(route.oneWay)}
			machines.gangs = append(machines.gangs, gang{route.wire, member{i, never}, []member{own}})
		}
	}
	return &plain
}
