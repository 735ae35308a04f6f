package room

import (
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/contest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
)

// tableDelay lets the end be seen, and keeps a last dash from pressing a button.
const tableDelay = 50

// round is what versus and time attack have in common on screen.
type round struct {
	*Scene
	mode  mode
	began wire.Round
	track campaign.Track
	view  *render.View
	strip live.Strip
	// world is the one on screen.
	world *domain.World
	// followed is whom a spectator's camera is on.
	followed wire.MemberID
	second   int // the last that was counted aloud
	over     int // Updates since the room ended the round
}

// mode is the rest of a round.
type mode interface {
	update(s *stage.Stage, update guest.Update)
	draw(s *stage.Stage)
	// runners are those whom a spectator can follow.
	runners() []wire.MemberID
}

func (r *Scene) newRound(s *stage.Stage) *round {
	g := r.guest
	n := &round{Scene: r, began: g.Round, track: campaign.TrackOfShared(g.Level), view: s.Art.NewView(ui.Screen)}
	if g.Round.Mode == wire.TimeAttack {
		n.mode = newAttack(n)
	} else {
		n.mode = newVersus(n)
	}
	n.strip.Chart(s, n.track.Course, goldRun(n.track)...)
	s.PlayTheme(n.track.Course.Level())
	return n
}

// is reports whether the room is still playing this round. Coming back is told it all again, and a faulty room could change any of it.
func (n *round) is(now *wire.Round) bool {
	return n.began.Number == now.Number && n.began.Mode == now.Mode && n.began.Level == now.Level && slices.Equal(n.began.Seats, now.Seats)
}

// goldRun is a built-in level's, which spares the progress strip a search during the countdown.
func goldRun(track campaign.Track) []*replays.Replay {
	data, _ := assets.Ghost(track.BuiltIn, "gold")
	if run, err := replays.Decode(data); err == nil {
		return []*replays.Replay{run}
	}
	return nil
}

func (n *round) update(s *stage.Stage, update guest.Update) {
	g := n.guest
	if g.Round.Phase == wire.Results {
		n.over++
	}
	second := seconds(g.Until(g.Round.Start))
	switch {
	case second > 0:
		if n.hands.player().Resume(); second != n.second && second <= 3 {
			s.Sound.Cue(sound.Countdown)
		}
	case n.second > 0:
		s.Sound.Cue(sound.Go)
	}
	n.second = second
	n.mode.update(s, update)
}

// seconds rounds up, and is never negative.
func seconds(d time.Duration) int { return int((max(d, 0) + time.Second - 1) / time.Second) }

// steered reports whether the controls belong to a runner, and not to the prompt bar.
func (n *round) steered() bool { return n.racing() && n.over <= tableDelay }

func (n *round) touch() (offer input.TouchOffer, runner image.Point) {
	offer, runner = live.Touch(n.view, n.world)
	offer.Restart = n.guest.Round.Mode == wire.TimeAttack
	return offer, runner
}

var (
	watchingBar = menu.Bar{{Action: input.MenuPreviousTab, Text: "Previous runner"}, {Action: input.MenuNextTab, Text: "Next runner"}, {Action: input.MenuBack, Text: "Menu"}}
	resultsBar  = watchingBar[2:]
)

func (n *round) bar() menu.Bar {
	if n.over > tableDelay {
		return resultsBar
	}
	return watchingBar
}

// followNext moves a spectator along the runners, and with a step of 0 only makes sure that they follow one.
func (n *round) followNext(step int) {
	runners, at := n.mode.runners(), 0
	for i, id := range runners {
		if id == n.followed {
			at = i + step + len(runners)
		}
	}
	if len(runners) > 0 {
		n.followed = runners[at%len(runners)]
	}
}

func (n *round) draw(s *stage.Stage) {
	n.mode.draw(s)
	if s.Top() == stage.Scene(n.Scene) && !n.steered() {
		n.bar().Draw(s)
	}
}

// drawHUD draws what goes over the world until the results.
func (n *round) drawHUD(s *stage.Stage) {
	g, hud, foot := n.guest, render.HUD{}, ui.Bar.Min.Y-14
	if n.racing() {
		hud, foot = live.HUD(s, n.hands.player(), n.world), canvas.Height-12
	} else if m, here := g.Member(n.followed); here {
		note(s, "Watching "+nameOf(m.Runner)+n.whyWatching(), canvas.Width/2, foot, ui.Bright, canvas.Center)
	}
	n.view.DrawHUD(n.world, hud)
	n.strip.Draw(s, live.StripArea)
	note(s, n.ping(), canvas.Width-6, foot, n.pingInk(), canvas.Right)
	switch left := rollback.Ticks(g.Until(g.Round.Start)); {
	case n.second > 0:
		caption := "Round " + strconv.Itoa(g.Round.OfMatch) + ": " + n.track.Title()
		contest.DrawCountdown(s, 1, caption, min(max(left, 1), 3*domain.TicksPerSecond))
	case -left < contest.GoTicks:
		contest.DrawGo(s, 1)
	}
}

func (n *round) whyWatching() string {
	switch {
	case n.me().Watching:
		return ""
	case slices.ContainsFunc(wire.Seats(n.guest.Members), func(t wire.Seat) bool { return t.Member == n.guest.You }):
		return ". You run in the next round."
	}
	return ". The winner stays on, and the rest take turns."
}

// next says what follows the results.
func (n *round) next() string {
	next := "Next: " + shorten(n.guest.Round.Next)
	if n.guest.Round.Champion != 0 {
		next = "Back to the lobby"
	}
	return next + " in " + strconv.Itoa(seconds(n.guest.Until(n.guest.Round.End)))
}

func note(s *stage.Stage, text string, x, y int, ink canvas.Color, align canvas.Align) {
	s.Canvas.TextStyled(text, x, y, canvas.TextStyle{Color: ink, Outline: ui.Night, Align: align})
}
