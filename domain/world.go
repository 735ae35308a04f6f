package domain

// World is a State together with the Course and Tuning that give it meaning.
// Restore one with w.CopyFrom(&saved), from a state of the same course and
// number of runners.
type World struct {
	State
	course *Course
	grid   grid // the course's, kept here because every tick reads it
	tuning Tuning

	momentum bool // the course has slopes or anchors

	// Scratch space of one Step.
	events   []Event
	asked    [MaxRunners * int(NumKinds)]Command
	wishes   [MaxRunners]wish
	occupied pieceSet // masses; empty until a crumbling block is due back

	decks, blades traffic                    // of platforms and saws
	firstAwake    [][MaxAwakeEnemies]PieceID // see wakeAfresh
}

// NewWorld starts a run with 1 to MaxRunners runners and a valid Tuning. It
// allocates all the storage that stepping will need.
func NewWorld(course *Course, tuning Tuning, seed uint64, runners int) *World {
	w := &World{course: course, grid: course.grid, tuning: tuning, momentum: course.hilly || course.anchored}
	w.Generator = Generator(seed)
	w.Runners = make([]Runner, runners)
	w.Enemies = make([]Enemy, 0, min(course.enemies, MaxAwakeEnemies))
	w.Shots = make([]Shot, 0, MaxShots)
	w.Timers = make([]Timer, 0, course.returning)
	w.Marks = make([]uint64, (worldSets+setsPerRunner*runners)*len(course.lasting))
	w.occupied = make(pieceSet, 0, len(course.lasting))
	w.decks, w.blades = newTraffic(&course.platforms), newTraffic(&course.saws)
	if course.enemies > MaxAwakeEnemies && runners == 1 {
		w.firstAwake = make([][MaxAwakeEnemies]PieceID, course.Checkpoints()+1)
	}
	if m := course.machines; m != nil {
		w.Circuits, w.Drives = make([]Circuit, m.wires), make([]Drive, len(m.driven))
	}
	w.events = make([]Event, 0, 32*runners+len(w.Circuits)+min(2*len(course.pieces), 400))
	for i := range w.Runners {
		w.Runners[i].Facing = 1
		w.place(&w.Runners[i])
	}
	w.wakeEnemies()
	return w
}

// Course is the level being run.
func (w *World) Course() *Course { return w.course }

// Tuning is the numbers in force. Callers must not change them.
func (w *World) Tuning() *Tuning { return &w.tuning }

// Clone returns an independent world in the same state.
func (w *World) Clone() *World {
	clone := NewWorld(w.course, w.tuning, 0, len(w.Runners))
	clone.CopyFrom(&w.State)
	return clone
}
