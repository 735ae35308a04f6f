package domain

// State is everything that can affect the future, apart from the immutable
// Course and Tuning. Only Step and CopyFrom change it; everything else reads.
//
// It holds only what is awake or has changed, so copying and hashing stay
// cheap on a large level. Timers are deadlines: a field named for an end is
// running while Tick is less than it, and costs nothing to keep.
type State struct {
	Tick      Tick
	Generator Generator
	Flipped   bool // the gates are the opposite of how the map draws them
	Runners   []Runner
	Enemies   []Enemy
	Shots     []Shot
	Timers    []Timer
	Circuits  []Circuit // by Wire, from 1
	Drives    []Drive
	Marks     []uint64 // sets of pieces; read them through World.Present
}

// CopyFrom makes s equal to src, reusing its storage. The zero State is valid
// storage and grows only to what src holds, which suits key frames and searches.
func (s *State) CopyFrom(src *State) {
	s.Tick, s.Generator, s.Flipped = src.Tick, src.Generator, src.Flipped
	s.Runners = append(s.Runners[:0], src.Runners...)
	s.Enemies = append(s.Enemies[:0], src.Enemies...)
	s.Shots = append(s.Shots[:0], src.Shots...)
	s.Timers = append(s.Timers[:0], src.Timers...)
	s.Marks = append(s.Marks[:0], src.Marks...)
	if len(s.Circuits)+len(src.Circuits)+len(s.Drives)+len(src.Drives) > 0 {
		s.Circuits = append(s.Circuits[:0], src.Circuits...)
		s.Drives = append(s.Drives[:0], src.Drives...)
	}
}

// Left is the time until a deadline, or 0 once it has passed.
func (s *State) Left(end Tick) Tick { return max(end-s.Tick, 0) }

// Finished reports whether any runner has reached the goal.
func (s *State) Finished() bool { return s.FinishTime() > 0 }

// FinishTime is the winner's time, or 0 while no runner has reached the goal.
func (s *State) FinishTime() Tick {
	var best Tick
	for i := range s.Runners {
		if at := s.Runners[i].FinishedAt; at > 0 && (best == 0 || at < best) {
			best = at
		}
	}
	return best
}

// AllFinished reports whether every runner has reached the goal.
func (s *State) AllFinished() bool {
	for i := range s.Runners {
		if s.Runners[i].FinishedAt == 0 {
			return false
		}
	}
	return true
}
