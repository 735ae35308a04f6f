package play

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
)

// NewChallenge starts a race against somebody's finished run, on its own level,
// Tuning and seed. Any other ghosts join it.
func NewChallenge(s *stage.Stage, to nav.Links, challenger library.Ghost, others ...library.Ghost) *Scene {
	run := challenger.Replay
	return start(s, &Scene{track: campaign.TrackOf(run), to: to, terms: &run.Setup}, append([]library.Ghost{challenger}, others...))
}

// challenger is the friend to beat: the fastest of those whom the player chose to race.
func (r *rivals) challenger() (fastest library.Ghost, found bool) {
	for _, ghost := range r.extra {
		if ghost.Role == library.FriendGhost && ghost.Run.Finished() && (!found || ghost.Run.Time < fastest.Run.Time) {
			fastest, found = ghost, true
		}
	}
	return fastest, found
}

// duel is how a finished run compares with the challenger's.
type duel struct {
	rival library.Ghost
	// lead is by how much the player won, and is negative if they lost.
	lead domain.Tick
	// aids are what the player used and the rival did not.
	aids []string
}

// duelOf is nil if the run was against nobody, or did not finish.
func (p *Scene) duelOf(run *replays.Replay) *duel {
	rival, found := p.rivals.challenger()
	if !found || !run.Result.Finished {
		return nil
	}
	aids := slices.DeleteFunc(campaign.Rules().Aids(run), func(aid string) bool { return slices.Contains(rival.Run.Flags, aid) })
	return &duel{rival, rival.Run.Time - run.Result.Time(), aids}
}

func nameOf(ghost library.Ghost) string { return cmp.Or(strings.TrimSpace(ghost.Label), "Your friend") }

// verdict says who won, and by how much.
func (d *duel) verdict() string {
	switch {
	case d.lead > 0:
		return "You beat " + nameOf(d.rival) + " by " + describe.Span(d.lead) + "!"
	case d.lead < 0:
		return nameOf(d.rival) + " wins by " + describe.Span(-d.lead)
	}
	return "A dead heat with " + nameOf(d.rival) + "!"
}

// duelBanner lies above the result's panel.
var duelBanner = canvas.XYWH(resultPanel.Min.X, 3, resultPanel.Dx(), 41)

// draw has the two runners at the banner's ends, and the winner cheering.
func (d *duel) draw(s *stage.Stage, own domain.Tick, beat int) {
	ink, middle := s.Art.GapColor(-d.lead), duelBanner.Min.X+duelBanner.Dx()/2
	if d.lead == 0 {
		ink = ui.Bright
	}
	s.UI.Panel(duelBanner)
	s.Canvas.Rect(duelBanner.Min.X+1, duelBanner.Max.Y-3, duelBanner.Dx()-2, 2, ink)
	var worn render.Worn
	for side, model := range [...]render.Model{
		{Costume: worn.Claim(s.Settings.Costume), Scale: 1}, {Costume: worn.Claim(d.rival.Replay.Runners[d.rival.Run.Winner].Costume), Actor: 1, Scale: 1},
	} {
		if d.lead == 0 || d.lead > 0 == (side == 0) {
			model.Gait = render.Cheering
		}
		s.Art.DrawModel(model, image.Pt(duelBanner.Min.X+22+side*(duelBanner.Dx()-44), duelBanner.Max.Y-3), beat)
	}
	s.Canvas.TextStyled(d.verdict(), middle, duelBanner.Min.Y+6,
		canvas.TextStyle{Color: ink, Shadow: ui.Night, Scale: 2, Align: canvas.Center, MaxWidth: duelBanner.Dx() - 80})
	times := "You " + flagged(own, d.aids) + "      " + nameOf(d.rival) + " " + flagged(d.rival.Run.Time, d.rival.Run.Flags)
	s.Canvas.TextStyled(times, middle, duelBanner.Min.Y+26, canvas.TextStyle{Color: ui.Ink, Align: canvas.Center, MaxWidth: duelBanner.Dx() - 80})
}

// flagged is a time, with whatever sets its run apart.
func flagged(time domain.Tick, flags []string) string {
	if len(flags) == 0 {
		return time.String()
	}
	return time.String() + " (" + strings.Join(flags, ", ") + ")"
}
