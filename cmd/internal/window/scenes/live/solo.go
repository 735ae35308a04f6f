package live

import (
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
)

// Setup is a run by the player alone, under the standard rules.
func Setup(s *stage.Stage, track campaign.Track) replays.Setup {
	return replays.NewSetup(track.Course, track.BuiltIn, replays.Runner{Name: s.Settings.Name, Costume: s.Settings.Costume})
}

// Assisted is a Tuning with the assists that the player has chosen, and no others.
func Assisted(s *stage.Stage, t domain.Tuning) domain.Tuning {
	t = replays.Unassisted(t)
	if s.Settings.Assists.Invincible {
		t.Invincible = 1
	}
	if s.Settings.Assists.EndlessDashes {
		t.EndlessDashes = 1
	}
	return t
}

// ShowSplit flashes and sounds a time against the one to beat, which is 0 if there is none.
func ShowSplit(s *stage.Stage, view *render.View, time, rival domain.Tick) {
	view.ShowSplit(time, rival)
	switch {
	case rival == 0:
	case time <= rival:
		s.Sound.Cue(sound.SplitAhead)
	default:
		s.Sound.Cue(sound.SplitBehind)
	}
}

// CountAttempt adds to a level's attempts in the background.
func CountAttempt(s *stage.Stage, track campaign.Track, assisted bool) {
	// A folder that cannot be written is reported when a run is at stake, not on every try.
	stage.Do(s, func() error { return s.Library.CountAttempt(track, assisted) }, func(error) {})
}

// HintTop is the y above the line of [DrawWaiting]'s hint.
const HintTop = canvas.Height - ui.BarHeight - 16

// DrawWaiting shows a hint while the world waits for an input, and the prompts unless a finger has buttons for them.
func DrawWaiting(s *stage.Stage, hint string, prompts menu.Bar) {
	if s.Input.Touching() {
		hint = strings.Replace(hint, "Move", "Slide your left thumb", 1)
	} else {
		prompts.Draw(s)
	}
	s.Canvas.TextStyled(hint, canvas.Width/2, canvas.Height-ui.BarHeight-14, canvas.TextStyle{Color: ui.Bright, Outline: ui.Night, Align: canvas.Center})
}
