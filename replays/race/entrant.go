package race

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// Status is how an entrant's race stands. The better ones come first.
type Status int

// The statuses.
const (
	Finished Status = iota
	Running
	Stopped  // the recording ended short of the goal
	Diverged // the commands no longer give what was recorded
)

// Entrant is one runner of one run. A versus round has several.
type Entrant struct {
	Source
	Actor domain.Actor
	// Number is the entrant's index in Race.Entrants.
	Number int
	// Name is different from every other entrant's.
	Name string
	// Progress covers the whole run, as far as it can be played.
	replays.Progress
	Trace Trace

	// Runner is the entrant at the race's tick, or at the end of their run if
	// that is earlier, and Tick is which.
	Runner domain.Runner
	Tick   domain.Tick

	// Status, Place and Gap are as of the last Rank. Place counts from 1. Gap is
	// how long ago the leader passed their place, which is an estimate until the entrant finishes.
	Status Status
	Place  int
	Gap    domain.Tick

	playback *playback
	toGo     domain.Tick
}

// World is the world that the entrant runs in. Only the followed entrant's is
// sure to be at the race's tick.
func (e *Entrant) World() *domain.World { return e.playback.World() }

// End is the last tick of the entrant's run that can be played.
func (e *Entrant) End() domain.Tick { return e.playback.End() }

// Skip is how far the entrant's run is played ahead of the race's clock. See [Race.StartLevel].
func (e *Entrant) Skip() domain.Tick { return e.playback.skip }

// Divergence is where the entrant's run stops matching its file, or nil.
func (e *Entrant) Divergence() *replays.Divergence { return e.playback.Divergence() }

// Shares reports whether two entrants run in one world.
func (e *Entrant) Shares(other *Entrant) bool { return e.playback == other.playback }

// StatusAt is how the entrant's race stands at a tick of the race. A run that diverges is
// never given a time, since nothing vouches for it.
func (e *Entrant) StatusAt(tick domain.Tick) Status {
	switch tick += e.Skip(); {
	case e.Time > 0 && tick >= e.Time && e.Divergence() == nil:
		return Finished
	case tick < e.End():
		return Running
	case e.Divergence() != nil:
		return Diverged
	}
	return Stopped
}

// nameAll gives each entrant their runner's name, or else their file's.
// Namesakes are told apart by their times, or failing that by a number.
func nameAll(entrants []*Entrant) {
	uses, timed := map[string]int{}, make([]string, len(entrants))
	for i, e := range entrants {
		stem := ""
		if e.File != "" {
			stem = strings.TrimSuffix(filepath.Base(e.File), replays.Extension)
		}
		e.Name = cmp.Or(strings.TrimSpace(e.Replay.Runners[e.Actor].Name), stem, "Runner")
		uses[e.Name]++
		if e.StatusAt(e.End()) == Finished {
			timed[i] = e.Name + " " + strings.TrimPrefix(e.Time.String(), "0:")
			uses[timed[i]]++
		}
	}
	taken, repeats := map[string]bool{}, map[string]int{}
	for i, e := range entrants {
		name := e.Name
		if uses[name] > 1 && uses[timed[i]] == 1 {
			name = timed[i]
		}
		for e.Name = name; taken[e.Name]; {
			repeats[name]++
			e.Name = fmt.Sprintf("%s %d", name, repeats[name]+1)
		}
		taken[e.Name] = true
	}
}
