package room

import (
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/contest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
)

// podiumTime is the part of a match's last results that shows the podium.
const podiumTime = 8500 * time.Millisecond

// versus is a round in one world. The picture is a prediction, but who has won is only ever the room's word.
type versus struct {
	*round
	seats     []wire.Seat
	names     []string
	picture   rollback.Picture
	confirmed *domain.World
	positions race.Positions
	shares    [domain.MaxRunners]float32
	score     race.Score
	podium    int // its age
}

func newVersus(n *round) *versus {
	setup := n.guest.Round.Setup(n.guest.Level)
	n.world, n.view.Costumes = setup.NewWorld(), setup.Costumes()
	v := &versus{round: n, seats: n.guest.Round.Seats, confirmed: n.world}
	for _, seat := range v.seats {
		v.names = append(v.names, nameOf(seat.Runner))
	}
	return v
}

func (v *versus) runners() (ids []wire.MemberID) {
	for _, seat := range v.seats {
		ids = append(ids, seat.Member)
	}
	return ids
}

func (v *versus) update(s *stage.Stage, update guest.Update) {
	g := v.guest
	if v.racing() {
		v.followed = g.You
	}
	v.view.Actor = domain.Actor(max(slices.IndexFunc(v.seats, func(t wire.Seat) bool { return t.Member == v.followed }), 0))
	v.followed = v.seats[v.view.Actor].Member
	if update.Frame != nil {
		v.show(s, update.Frame)
	}
	v.view.UpdateAt(v.world, render.Moment{Tick: v.world.Tick, Short: update.Short})
	for actor, seat := range v.seats {
		v.shares[actor] = v.strip.Share(v.world, domain.Actor(actor), v.shares[actor])
		if m, here := g.Member(seat.Member); here {
			v.score[actor] = m.Wins
		}
	}
	v.positions.Update(v.confirmed, v.shares)
	if g.Round.Champion != 0 && g.Until(g.Round.End) < podiumTime {
		v.podium++
		contest.SoundPodium(s, len(v.seats), v.podium)
	}
}

// show moves the picture on, and plays each effect once.
func (v *versus) show(s *stage.Stage, frame *rollback.Frame) {
	before, player := v.world.Tick, v.hands.player()
	cut := v.picture.Update(v.guest.Peer, frame)
	w := v.picture.World()
	if v.world, v.confirmed = w, v.guest.Peer.Confirmed().World(); cut {
		v.view.Reset(w)
		player.Resume()
		return
	}
	for range w.Tick - before {
		v.view.Animate(w)
	}
	for _, e := range frame.Undone {
		v.view.Undo(e.ID)
		if s.Sound.Undo(e.ID); v.racing() {
			player.Unfeel(e.Event, w.Tick-e.Tick)
		}
	}
	var felt []domain.Event
	for _, e := range frame.Began {
		if v.view.React(w, e.Event, e.ID); v.over <= tableDelay {
			s.Sound.Event(e.Event, w.Runners[v.view.Actor].Box().Centre(), e.ID)
			felt = append(felt, e.Event)
		}
	}
	if v.racing() {
		player.Feel(felt)
	}
}

func (v *versus) draw(s *stage.Stage) {
	rows := contest.Rows(v.confirmed, &v.positions, v.names, v.score)
	if v.podium > 0 {
		contest.DrawPodium(s, rows, v.podium)
		note(s, v.next(), canvas.Width/2, ui.Bar.Min.Y-36, ui.Dim, canvas.Center)
		return
	}
	v.view.Draw(v.world, render.Frame{Names: v.names, Covered: []image.Rectangle{contest.PlaceArea(ui.Screen)}})
	if v.over > tableDelay {
		area := contest.TableMenu(s, len(rows), 1)
		contest.DrawTable(s, "Round "+strconv.Itoa(v.guest.Round.OfMatch), rows, area)
		if v.guest.Round.Champion == 0 {
			s.UI.Label(area, v.next(), ui.Dim, canvas.Center)
		}
		return
	}
	for i := range v.seats {
		actor := (int(v.view.Actor) + i) % len(v.seats)
		v.strip.Add(v.world, domain.Actor(actor), s.Art.RunnerColor(actor))
	}
	v.drawHUD(s)
	v.drawAbsent(s)
	if v.world.Tick > contest.GoTicks {
		contest.DrawPlace(s, ui.Screen, v.positions.Place(v.confirmed, v.view.Actor))
	}
	if left, closing := race.GraceLeft(v.confirmed); closing && v.over == 0 {
		contest.DrawClosing(s, 1, rows[0], max(left-(v.world.Tick-v.confirmed.Tick), 0))
	}
}

// drawAbsent says why a rival stands still.
func (v *versus) drawAbsent(s *stage.Stage) {
	g, y := v.guest, 72
	for actor, seat := range v.seats {
		m, here := g.Member(seat.Member)
		text := " is away"
		if !here {
			text = " has left"
		}
		if !here || seat.Member != g.You && (m.Away || g.Peer != nil && g.Peer.Left(domain.Actor(actor)) > 0) {
			note(s, "⚠ "+v.names[actor]+text, 6, y, ui.Warn, canvas.Left)
			y += canvas.LineHeight
		}
	}
}
