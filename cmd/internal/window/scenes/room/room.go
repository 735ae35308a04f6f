// Package room is the screens of a live room: its lobby, online versus and time attack.
// One scene holds the visit from start to end, and keeps it going beneath any menu.
// What is sent and when is the business of online/rooms/guest.
package room

import (
	"cmp"
	"context"
	"errors"
	"image"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/share"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/socket"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Venue is where a room is.
type Venue struct {
	Dial guest.Dialer
	Now  func() time.Time
	// Invite gives what a friend needs to join.
	Invite func(code string) string
	// Close is set if this game holds the room itself. It is called in the background, on leaving.
	Close func()
}

// At is the venue of a server's rooms.
func At(server string) Venue {
	return Venue{Dial: socket.Dialer(server), Now: time.Now, Invite: func(code string) string { return wire.Link(server+"/", code) }}
}

// Named calls then once the player has a name to be known by.
func Named(s *stage.Stage, then func()) {
	if s.Online.SignedUp() {
		then()
	} else {
		share.WithName(s, func(string) { then() })
	}
}

// Scene is one visit to a room.
type Scene struct {
	venue Venue
	code  string // that was asked for
	token string // that a page keeps, to come back to the same place after a reload
	guest *guest.Guest
	bots  flock
	lobby lobby
	// round is nil in the lobby.
	round *round
	hands hands
}

// New joins the room with a code, or with none makes one.
func New(s *stage.Stage, venue Venue, code string) *Scene {
	hello := wire.Hello{Code: code, Token: transfer.Bookmarked(wire.Link("", code)), Runner: replays.Runner{Name: s.OnlineName(), Costume: s.Settings.Costume}}
	if code == "" {
		hello.Create = new(firstSettings())
	}
	r := &Scene{venue: venue, code: code, guest: guest.New(venue.Now(), campaign.Shipped(), hello, venue.Dial)}
	r.hands = hands{devices: s.Input, guest: r.guest}
	return r
}

// Update carries the visit on, with the player at the controls.
func (r *Scene) Update(s *stage.Stage) {
	r.hands.present = true
	switch r.carryOn(s); {
	case r.guest.Err != nil:
		if s.Pop(); !errors.Is(r.guest.Err, guest.ErrLeft) {
			title := "You are out of the room"
			if r.guest.You == 0 {
				title = "No room"
			}
			menu.Tell(s, title, describe.Sentence(r.guest.Err.Error()))
		}
	case r.round != nil:
		r.answer(s)
	default:
		r.updateLobby(s)
	}
}

// Continue carries it on beneath a menu. A runner lets go of the controls, and the race does not wait.
func (r *Scene) Continue(s *stage.Stage) {
	if another, ok := s.Top().(*Scene); ok && r.guest.Err == nil { // a link was followed
		if another.code == r.guest.Code {
			s.Pop()
			r.token = "" // that scene's leaving has taken the bookmark, so it is made again
			s.Toast("You are in that room already.")
		} else {
			r.Leave(s)
		}
	}
	was := r.round
	r.hands.present = false
	r.carryOn(s)
	switch {
	case r.guest.Err != nil:
		s.Uncover(r)
	case r.round != was && r.round != nil && r.racing() && !s.Uncover(r):
		s.Toast("A round is starting in your room.")
	}
}

func (r *Scene) carryOn(s *stage.Stage) {
	g, now := r.guest, r.venue.Now()
	update := g.Update(now, &r.hands)
	if g.Token() != r.token && g.Connected() {
		r.token = g.Token()
		transfer.Bookmark(wire.Link("", g.Code), r.token)
	}
	r.bots.play(s, now)
	if update.Complaint != "" {
		s.Warn(describe.Sentence(update.Complaint))
	}
	keep(s, update)
	switch {
	case g.Err != nil || !g.Arrived():
		return
	case g.Round.Phase == wire.Lobby:
		r.endRound()
		r.refreshLobby(s)
		return
	case r.round == nil || !r.round.is(&g.Round):
		r.endRound()
		r.round = r.newRound(s)
	}
	r.round.update(s, update)
}

func (r *Scene) endRound() {
	if r.round != nil {
		r.round.strip.Stop()
		r.round = nil
	}
}

// keep saves a round of versus that has ended, or this side of one that the room saw otherwise.
func keep(s *stage.Stage, update guest.Update) {
	if played := update.Played; played != nil {
		s.Write("", func() error {
			_, err := s.Library.Save(campaign.TrackOf(played), played)
			return err
		})
	}
	if traced := update.Disputed; traced != nil {
		stage.Go(s, func(context.Context) (string, error) { return s.Library.SaveReport(campaign.TrackOf(traced), traced) }, func(_ string, err error) {
			if s.Warn("This game and the room disagreed about the race. A bug report is among your replays."); err != nil {
				s.WarnOf("", err)
			}
		})
	}
}

// shorten makes an untrusted name fit to show.
func shorten(name string) string { return safe.Cut(name, wire.MaxNameLength) }

func nameOf(runner replays.Runner) string { return shorten(runner.Name) }

func (r *Scene) me() wire.Member {
	me, _ := r.guest.Member(r.guest.You)
	return me
}

// racing reports whether the player has a runner in this round.
func (r *Scene) racing() bool {
	if r.guest.Round.Mode == wire.TimeAttack {
		return !r.me().Watching
	}
	return r.guest.Actor() != nobody
}

// Draw shows the lobby or the round, and any trouble with the line.
func (r *Scene) Draw(s *stage.Stage) {
	if r.round != nil {
		r.round.draw(s)
	} else {
		r.drawLobby(s)
	}
	r.drawTrouble(s)
}

// Touch puts the controls up while the player has a runner to steer.
func (r *Scene) Touch() (offer input.TouchOffer, runner image.Point) {
	if r.round == nil || !r.round.steered() {
		return offer, runner
	}
	return r.round.touch()
}

// Resume keeps the press that closed a menu from reaching the runner.
func (r *Scene) Resume(*stage.Stage) { r.hands.player().Resume() }

// Leave gives up the player's place and their bots', and closes a room that this game holds.
func (r *Scene) Leave(s *stage.Stage) {
	transfer.Unmark(wire.Link("", cmp.Or(r.guest.Code, r.code)))
	lines, closeRoom := append(r.bots.leave(), r.guest.Leave()), r.venue.Close
	r.venue.Close = nil
	keep(s, r.guest.Update(r.venue.Now(), nil))
	r.endRound()
	s.Write("", func() error {
		for _, line := range lines {
			socket.Flush(line)
		}
		if closeRoom != nil {
			closeRoom()
		}
		return nil
	})
}

// OwnsPaste keeps Ctrl and V for the runner.
func (r *Scene) OwnsPaste() bool { return r.round != nil }
