package marathon

import (
	"context"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// rival is a saved marathon as a ghost. It sets off on each level when the player does,
// and restarts when it did, so that it is in sight however far apart the clocks are.
type rival struct {
	records.Marathon
	label string
	runs  *replays.Marathon
	// finishes are how the try that finished each level went, by the level's id.
	finishes map[string]replays.Progress
	// playback is nil on a level that the marathon lacks.
	playback *replays.Playback
}

// rivals are the ghosts of a marathon. Splits are set against the first.
type rivals struct {
	list     []rival
	assisted bool
	hidden   bool
	pictures []render.Ghost
	cancel   func()
}

// load fetches the ghosts in the background. They join the race wherever it has got to.
func (r *rivals) load(s *stage.Stage, it replays.Itinerary, challenger records.Marathon, assisted bool) {
	stage.Cancel(r.cancel)
	r.assisted, r.hidden = assisted, !s.Settings.Ghosts.Best && !challenger.Finished()
	r.cancel = stage.Search(s, func(ctx context.Context) ([]rival, error) {
		return loadRivals(ctx, s.Library, it, challenger, assisted)
	},
		func(list []rival, err error) {
			if r.list = list; err != nil {
				s.WarnOf("A ghost is left out: ", err)
			}
		})
}

func loadRivals(ctx context.Context, lib *library.Library, it replays.Itinerary, challenger records.Marathon, assisted bool) (list []rival, problem error) {
	listing, err := lib.Marathons(ctx, it)
	if err != nil {
		return nil, err
	}
	wanted := []rival{{Marathon: listing.Best(assisted), label: "Best"}, {Marathon: listing.OldBest(assisted), label: "Old best"}}
	if challenger.Path != wanted[0].Path && challenger.Path != wanted[1].Path {
		wanted = append([]rival{{Marathon: challenger, label: nameOf(challenger)}}, wanted...)
	} else if challenger.Finished() && challenger.Path == wanted[1].Path {
		wanted[0], wanted[1] = wanted[1], wanted[0]
	}
	for _, r := range wanted {
		if !r.Finished() {
			continue
		}
		if r.runs, err = lib.LoadMarathon(r.Marathon, it); err != nil {
			problem = err
			continue
		}
		r.finishes = map[string]replays.Progress{}
		for _, tries := range r.runs.Levels {
			summary, _ := replays.Summarize(tries.Finish()) // loading has verified it
			r.finishes[tries.Finish().BuiltIn] = summary.Runners[0]
		}
		list = append(list, r)
	}
	return list, problem
}

// nameOf is a friend's name, or "You".
func nameOf(m records.Marathon) string {
	if m.Category == records.Imported {
		return m.Player
	}
	return "You"
}

// first is the zero rival if there is none.
func (r *rivals) first() rival {
	if len(r.list) == 0 {
		return rival{}
	}
	return r.list[0]
}

func (r *rivals) toggle() { r.hidden = !r.hidden }

// splitAt is the time on a level at which the first rival's last try passed a checkpoint,
// or for NoPiece the goal. It is 0 if that did not happen.
func (r *rivals) splitAt(builtIn string, checkpoint domain.PieceID) domain.Tick {
	first := r.first()
	finish, whole := first.finishes[builtIn], first.TicksAt(builtIn)
	if checkpoint == domain.NoPiece {
		return whole
	}
	if tick, passed := finish.SplitAt(checkpoint); passed {
		return whole - finish.Time + tick
	}
	return 0
}

// keepUp brings every ghost to where it was after some ticks on a level.
func (r *rivals) keepUp(builtIn string, ticks domain.Tick) {
	for i := range r.list {
		ghost := &r.list[i]
		tries := ghost.runs.TriesAt(builtIn)
		if tries == nil {
			ghost.playback = nil
			continue
		}
		try, tick := tries.At(ticks)
		if ghost.playback == nil || ghost.playback.Replay() != tries[try] {
			ghost.playback = replays.NewPlayback(tries[try])
		}
		ghost.playback.Seek(tick)
	}
}

// picture is the ghosts as the renderer takes them.
func (r *rivals) picture(art *render.Art) []render.Ghost {
	r.pictures = r.pictures[:0]
	var worn render.Worn
	for i, ghost := range r.list {
		if ghost.playback != nil && !r.hidden {
			w, costume := ghost.playback.World(), worn.Claim(ghost.playback.Replay().Runners[0].Costume)
			r.pictures = append(r.pictures, render.Ghost{Runner: &w.Runners[0], Tick: w.Tick, Name: ghost.label, Color: art.GhostColorIn(i, costume), Trail: costume.Trail})
		}
	}
	return r.pictures
}
