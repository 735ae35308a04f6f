package domain

import "slices"

// Wire joins levers and plates to the gates, platforms and saws that they drive.
type Wire int32

// NoWire is the Wire of what is not wired. The others run from 1 to MaxWires.
const NoWire Wire = 0

// WireNames names each Wire, from NoWire on, by the colour in which it is drawn.
func WireNames() []string {
	return []string{"none", "yellow", "pink", "green", "blue", "orange", "violet", "white", "red"}
}

// String is the wire's name in files.
func (wire Wire) String() string { return WireNames()[wire] }

// Circuit is the state of one Wire. The sets have a bit for each actor.
type Circuit struct {
	Flipped bool  // its levers that have no timer were pulled an odd number of times
	Pressed uint8 // who has stepped on one of its plates that have no timer
	End     Tick  // a timer keeps it on until then
	Span    Tick  // the whole length of that timer

	// What a death goes back to.
	Pulled    uint8            // who has pulled an odd number of times since their checkpoint
	Unsaved   uint8            // who of Pressed has stepped there since their checkpoint
	SavedTime [MaxRunners]Tick // what the timer had left at each runner's checkpoint
	Owed      uint8            // who has respawned, and gets that time on setting off
}

// Live reports whether a wire is on. Its gates are then the opposite of how the
// map draws them, and its movers make for the far end of their paths.
func (s *State) Live(wire Wire) bool {
	c := &s.Circuits[wire-1]
	return c.Flipped || c.Pressed != 0 || s.Tick < c.End
}

// LiveWires has a bit for each wire that is on, the lowest for wire 1.
func (s *State) LiveWires() (set uint8) {
	for i := range s.Circuits {
		set |= uint8(bit(s.Live(Wire(i+1)))) << i
	}
	return set
}

// Switched reports whether the gates of a wire, or the unwired ones for NoWire,
// are the opposite of how the map draws them.
func (s *State) Switched(wire Wire) bool {
	if wire == NoWire {
		return s.Flipped
	}
	return s.Live(wire)
}

// Countdown is the time until a timer turns a wire off, and that timer's whole
// length. Both are 0 if none will.
func (s *State) Countdown(wire Wire) (left, span Tick) {
	if c := &s.Circuits[wire-1]; s.Tick < c.End && !c.Flipped && c.Pressed == 0 {
		return s.Left(c.End), max(c.Span, s.Left(c.End))
	}
	return 0, 0
}

// pullLever flips the lever's wire, or starts its timer afresh.
func (w *World) pullLever(a Actor, r *Runner, cell Cell) {
	var lever Fixture
	if f := w.course.FixtureAt(cell); f != nil && f.Kind == WiredLever {
		lever = *f
	}
	pull := Event{Kind: LeverPulled, Actor: a, At: cell.Box().Centre(), Amount: int32(lever.Wire)}
	switch {
	case lever.Time > 0:
		w.startTimer(&lever)
	case w.undoesRival(pull):
		return
	case lever.Wire == NoWire:
		w.Flipped, r.Pulled = !w.Flipped, !r.Pulled
	default:
		c := &w.Circuits[lever.Wire-1]
		c.Flipped, c.Pulled = !c.Flipped, c.Pulled^1<<a
	}
	w.emit(pull)
}

// undoesRival reports whether, under Tuning.FairTies, a rival has flipped the same
// wire during this Step.
func (w *World) undoesRival(pull Event) bool {
	return w.tuning.FairTies != 0 && slices.ContainsFunc(w.events, func(e Event) bool {
		if e.Kind != LeverPulled || e.Amount != pull.Amount {
			return false
		}
		f := w.course.FixtureAt(e.At.Cell())
		return f == nil || f.Time == 0 || f.Kind != WiredLever
	})
}

// PlateBox is the part of a plate's tiles in which a runner presses it.
func (f *Fixture) PlateBox() Box {
	b := f.Box()
	b.Top = b.Bottom - 6*Pixel
	return b
}

// pressPlate turns a plate's wire on for good, or keeps its timer full.
func (w *World) pressPlate(a Actor, f *Fixture) {
	c := &w.Circuits[f.Wire-1]
	fresh := c.Pressed>>a&1 == 0
	if f.Time > 0 {
		fresh = c.End < w.Tick+f.Time
		w.startTimer(f)
	} else if fresh {
		c.Pressed, c.Unsaved = c.Pressed|1<<a, c.Unsaved|1<<a
	}
	if fresh {
		w.emit(Event{Kind: PlatePressed, Actor: a, At: f.PlateBox().Centre(), Amount: int32(f.Wire)})
	}
}

// startTimer never shortens a timer that is running.
func (w *World) startTimer(f *Fixture) {
	if c, end := &w.Circuits[f.Wire-1], w.Tick+1+f.Time; end > c.End {
		c.End, c.Span = end, f.Time
	}
}

// The beat of a timer, which doubles for its last stretch.
const (
	timerBeat = 30

	// TimerHurry is the time left from which a timer beats twice as fast.
	TimerHurry Tick = 90
)

func (w *World) stepWires() {
	circuits, now := w.Circuits, w.Tick
	for i := range circuits {
		if c := &circuits[i]; c.Owed != 0 || now < c.End {
			w.stepWire(Wire(i+1), c)
		}
	}
}

// stepWire gives respawned runners their timer back, and reports a timer that
// beats or runs out. A lone runner's timers stand still until they set off; in a
// race that would let one who waits hold a gate shut.
func (w *World) stepWire(wire Wire, c *Circuit) {
	held := false
	for a := 0; c.Owed>>a != 0; a++ {
		waits := w.Runners[a].Waiting
		if c.Owed>>a&1 != 0 && (!waits || len(w.Runners) == 1) {
			c.End, held = max(c.End, w.Tick+1+c.SavedTime[a]), true
		}
		if !waits {
			c.Owed &^= 1 << a
		}
	}
	left, _ := w.Countdown(wire)
	switch left--; {
	case left < 0 || held || left == c.Span: // it is off, stands still, or is kept full
	case left == 0:
		w.emit(Event{Kind: TimerEnded, Actor: Nobody, At: w.Runners[0].Box().Centre(), Amount: int32(wire)})
	case left%timerBeat == 0 || left < TimerHurry && left%(timerBeat/2) == 0:
		w.emit(Event{Kind: TimerBeat, Actor: Nobody, At: w.Runners[0].Box().Centre(), Amount: int32(left)})
	}
}

// wiringUnsaved reports whether a checkpoint has anything new to save of the wires.
func (w *World) wiringUnsaved(a Actor) bool {
	return slices.ContainsFunc(w.Circuits, func(c Circuit) bool {
		return (c.Pulled|c.Unsaved)>>a&1 != 0 || w.Left(c.End-1) > c.SavedTime[a]
	})
}

// saveWiring makes a runner's switching survive their death. A checkpoint that
// is passed again never saves less of a timer, since the way on may need it.
func (w *World) saveWiring(a Actor, again bool) {
	for i := range w.Circuits {
		c := &w.Circuits[i]
		c.Pulled, c.Unsaved = c.Pulled&^(1<<a), c.Unsaved&^(1<<a)
		c.SavedTime[a] = max(c.SavedTime[a]*Tick(bit(again)), w.Left(c.End-1))
	}
	if len(w.Runners) == 1 {
		w.saveDrives()
	}
}

// undoWiring takes back a runner's switching since their checkpoint. For a lone
// runner timers stop too, and wired movers go back.
func (w *World) undoWiring(a Actor) {
	own := uint8(1) << a
	for i := range w.Circuits {
		c := &w.Circuits[i]
		c.Flipped, c.Pressed = c.Flipped != (c.Pulled&own != 0), c.Pressed&^(c.Unsaved&own)
		c.Pulled, c.Unsaved = c.Pulled&^own, c.Unsaved&^own
		if len(w.Runners) == 1 {
			c.End = 0
		}
		if c.SavedTime[a] > 0 {
			c.Owed |= own
		}
	}
	if len(w.Runners) == 1 {
		w.restoreDrives()
	}
}
