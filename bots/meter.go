package bots

// meter counts work in steps, or in what takes about as long as one.
type meter struct {
	spent    int64
	every    int64
	next     int64
	carryOn  func() bool // asked after every so many steps
	finished bool        // carryOn said no
	// abandoned ends the present search, but lets the guide finish what it is building.
	abandoned bool
}

func (m *meter) spend(steps int64) {
	if m.spent += steps; m.spent >= m.next && !m.finished {
		m.next = m.spent + m.every
		m.finished = !m.carryOn()
	}
}

// before reports whether work may go on towards a limit on the steps spent.
func (m *meter) before(limit int64) bool { return m.spent < limit && !m.finished && !m.abandoned }
