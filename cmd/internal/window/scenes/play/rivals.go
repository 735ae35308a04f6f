package play

import (
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/online"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// rivals is what the player races: the ghosts, each in a world of its own, and
// the records and medals of the level.
type rivals struct {
	extra []library.Ghost
	ahead online.Ahead
	// ranked is false where the library has no part: in a playtest or after a take-over.
	ranked   bool
	standing records.Standing
	choice   library.GhostChoice
	assisted bool

	ghosts     []library.Ghost
	playbacks  []*replays.Playback
	pictures   []render.Ghost // nil after the ghosts have changed
	colorBlind bool           // as the pictures were dressed
	hidden     bool
	tick       domain.Tick // the player's

	loaded bool          // a lineup has arrived
	sought records.Medal // the last whose ghost was asked for

	cancelLoad, cancelSearch func()
}

// lineup is what one trip to the library brings back.
type lineup struct {
	standing  records.Standing
	ghosts    []library.Ghost
	playbacks []*replays.Playback
}

// load fetches the standing and the ghosts in the background. They join the
// race wherever it has got to.
func (r *rivals) load(s *stage.Stage, track campaign.Track) {
	r.ranked, r.choice, r.assisted = true, s.Settings.Ghosts, s.Settings.Assists.On()
	choice, assisted, extra, tick := r.choice, r.assisted, slices.Concat(r.extra, r.ahead.Ghosts), r.tick
	stage.Cancel(r.cancelLoad)
	r.cancelLoad = stage.Search(s, func(ctx context.Context) (l lineup, err error) {
		if l.standing, err = s.Library.Standing(ctx, track, assisted); err == nil {
			l.ghosts, err = s.Library.Ghosts(ctx, track, choice, assisted, extra...)
		}
		l.playbacks = playbacksAt(ctx, l.ghosts, tick)
		return l, err
	}, func(l lineup, err error) {
		if err != nil {
			return // the game is ending
		}
		r.standing, r.ghosts, r.playbacks, r.pictures = l.standing, l.ghosts, l.playbacks, nil
		if problems := s.Library.Problems(); problems != nil {
			s.WarnOf("", problems)
		}
		if !r.loaded {
			r.loaded = true
			announceOldBest(s, l.standing.OldBest)
			r.findMedals(s, track)
		}
		r.findPacer(s, track)
	})
}

// follow loads again if the options have changed who is raced.
func (r *rivals) follow(s *stage.Stage, track campaign.Track) {
	if r.ranked && (r.choice != s.Settings.Ghosts || r.assisted != s.Settings.Assists.On()) {
		r.load(s, track)
	}
}

// followAhead loads again when another player is just ahead on the server's board.
func (r *rivals) followAhead(s *stage.Stage, track campaign.Track) {
	if r.ranked && r.ahead.Update(s, track) {
		r.load(s, track)
	}
}

// findMedals has the bots run a level that ships with no ghosts.
func (r *rivals) findMedals(s *stage.Stage, track campaign.Track) {
	if track.BuiltIn != "" || library.PacedOnDemand(track) {
		return
	}
	r.cancelSearch = stage.Search(s, func(ctx context.Context) (domain.Medals, error) { return s.Library.FindMedals(ctx, track) },
		func(_ domain.Medals, err error) {
			if err == nil { // a level that no bot finishes is played without their medals
				r.load(s, track)
			}
		})
}

// findPacer has a bot plan the ghost of a daily's next medal, whenever that becomes another.
func (r *rivals) findPacer(s *stage.Stage, track campaign.Track) {
	next := r.standing.Medal().Next(r.standing.Medals)
	if !library.PacedOnDemand(track) || !r.choice.NextMedal || next == r.sought {
		return
	}
	r.sought = next
	stage.Cancel(r.cancelSearch)
	r.cancelSearch = stage.Search(s, func(ctx context.Context) (struct{}, error) { return struct{}{}, s.Library.FindPacer(ctx, track, next) },
		func(_ struct{}, err error) {
			if err == nil {
				r.load(s, track)
			}
		})
}

func announceOldBest(s *stage.Stage, earlier *records.OldBest) {
	if earlier == nil {
		return
	}
	change := "The game has been updated."
	if earlier.Edited {
		change = "This level has changed."
	}
	if earlier.Now == 0 {
		s.Toast(change + " Your old best of " + earlier.Was.String() + " no longer finishes.")
	} else {
		s.Toast(change + " Your old best still finishes, in " + earlier.Now.String() + ".")
	}
}

func (r *rivals) stop() {
	stage.Cancel(r.cancelLoad)
	stage.Cancel(r.cancelSearch)
	r.ahead.Stop()
	r.ranked = false
}

// playbacksAt opens ghosts at a tick. For a full field that takes many frames, so it is part of the job.
func playbacksAt(ctx context.Context, ghosts []library.Ghost, tick domain.Tick) []*replays.Playback {
	playbacks := replays.NewPlaybacks(library.ReplaysOf(ghosts))
	for i := 0; i < len(playbacks) && ctx.Err() == nil; i++ {
		playbacks[i].Seek(tick)
	}
	return playbacks
}

// raceOnly sets the one rival of a run that the library has no part in.
func (r *rivals) raceOnly(replay *replays.Replay, actor domain.Actor) {
	r.ghosts = []library.Ghost{{Label: replay.Runners[actor].Name, Replay: replay, Run: records.Run{Winner: actor}}}
	r.playbacks, r.pictures = []*replays.Playback{replays.NewPlayback(replay)}, nil
}

func (r *rivals) toggle() { r.hidden = !r.hidden }

// keepUp brings every ghost to the player's tick, in either direction.
func (r *rivals) keepUp(tick domain.Tick) {
	r.tick = tick
	for _, playback := range r.playbacks {
		playback.Seek(tick)
	}
}

// splitAt is the time to beat at a checkpoint: that of the first ghost in the
// lineup whose route passes it, or else the player's best, or else 0.
func (r *rivals) splitAt(checkpoint domain.PieceID) domain.Tick {
	for _, ghost := range r.ghosts {
		if tick := splitOf(ghost.Run, checkpoint); tick > 0 {
			return tick
		}
	}
	return splitOf(r.standing.Best, checkpoint)
}

func splitOf(run records.Run, checkpoint domain.PieceID) domain.Tick {
	progress := replays.Progress{Splits: run.Splits}
	tick, _ := progress.SplitAt(checkpoint)
	return tick
}

// picture is the ghosts as the renderer takes them.
func (r *rivals) picture(art *render.Art) []render.Ghost {
	if r.hidden {
		r.pictures = nil
		return nil
	}
	if r.pictures == nil || r.colorBlind != art.Options.ColorBlind {
		r.dress(art)
	}
	for i := range r.pictures {
		w := r.playbacks[i].World()
		r.pictures[i].Runner, r.pictures[i].Tick = &w.Runners[r.ghosts[i].Run.Winner], w.Tick
	}
	return r.pictures
}

// dress works out the part of the pictures that is the same in every frame.
func (r *rivals) dress(art *render.Art) {
	r.pictures, r.colorBlind = nil, art.Options.ColorBlind
	var worn render.Worn
	for i, ghost := range r.ghosts {
		runner := ghost.Replay.Runners[ghost.Run.Winner]
		color, medal := art.GhostColorIn(i, worn.Claim(runner.Costume)), records.PacerOf(ghost.Label, runner.Driver)
		if medal != records.NoMedal {
			color = describe.MedalIcon(medal).Color()
		}
		r.pictures = append(r.pictures, render.Ghost{Name: ghost.Label, Color: color, Medal: describe.MedalIcon(medal), Trail: runner.Costume.Trail})
	}
}
