package versus

import (
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
)

const (
	countdownTicks = 3 * domain.TicksPerSecond
	// Once only bots are still out, and the last person's finish has been
	// seen for hurryAfter ticks, the round runs hurrySpeed times as fast.
	hurryAfter, hurrySpeed = 60, 6
)

// match is the rounds of one group.
type match struct {
	names  []string
	panes  []pane // by seat
	rivals rivals
	levels rotation
	pauser live.Pauser
	strip  live.Strip

	score  race.Score
	places [domain.MaxRunners]int // summed over the rounds, which parts equal scores
	number int                    // of the round, from 1

	round
}

// pane is a share of the screen. With no person in the match, one pane follows a bot.
type pane struct {
	view   *render.View
	device *input.Device // nil for a bot
	player *input.Player
}

// round is what starts afresh with each race.
type round struct {
	*race.Round
	track     campaign.Track
	positions race.Positions
	shares    [domain.MaxRunners]float32
	countdown domain.Tick
	result    *result // nil until the round is over
}

func newMatch(s *stage.Stage, people []*input.Device, bots rivals, levels rotation, first campaign.Track) *match {
	m := &match{rivals: bots, levels: levels, pauser: live.Pauser{Seated: people}, panes: make([]pane, max(len(people), 1)), number: 1}
	for seat := range len(people) + bots.count {
		m.names = append(m.names, nameOf(seat, len(people)))
	}
	for i := range m.panes {
		m.panes[i].view = s.Art.NewView(render.SplitScreen(i, len(m.panes)))
		m.panes[i].view.Widens = len(m.panes) > 1
	}
	for i, device := range people {
		m.panes[i].device = device
	}
	m.start(s, first)
	return m
}

func (m *match) people() int { return len(m.pauser.Seated) }

// start begins the present round, or begins it again.
func (m *match) start(s *stage.Stage, track campaign.Track) {
	runners := make([]replays.Runner, len(m.names))
	for seat, name := range m.names {
		if runners[seat].Name = name; seat >= m.people() {
			runners[seat].Driver = replays.Bot
		}
	}
	m.round = round{Round: race.NewRound(track.Course, track.BuiltIn, runners), track: track, countdown: countdownTicks}
	for seat := range m.panes {
		p := &m.panes[seat]
		lane, actor := m.Seat(seat)
		p.view.Actor, p.view.Seat = actor, seat-int(actor)
		p.view.Reset(lane.World())
		if p.device != nil {
			p.player = input.NewPlayer(s.Input, p.device, actor)
			lane.Drivers = append(lane.Drivers, p.player)
		}
	}
	m.rivals.learn(s, track.Course)
	m.strip.Chart(s, track.Course)
	s.PlayTheme(track.Course.Level())
}

// lane is where a seat's runner is.
func (m *match) lane(seat int) *race.Lane {
	lane, _ := m.Seat(seat)
	return lane
}

func (m *match) Update(s *stage.Stage) {
	switch {
	case m.result != nil:
		m.updateResult(s)
	case m.pauser.Update(s, func() []live.Entry { return m.pauseItems(s) }, menu.Button("Leave the match", s.Pop)):
	case m.countdown > 0:
		m.countDown(s)
	default:
		m.play(s)
	}
	if s.Input.PressedBeside(input.BugReport, m.pauser.Seated) {
		m.report(s)
	}
	for seat, p := range m.panes {
		p.view.Update(m.lane(seat).World())
	}
}

func (m *match) report(s *stage.Stage) {
	for _, lane := range m.Lanes {
		live.Report(s, m.track, lane.Run)
	}
}

func (m *match) pauseItems(s *stage.Stage) []live.Entry {
	respawn := live.Shortcut(s, "Respawn", input.Respawn, func() { m.respawn(s) })
	respawn.Disabled = m.countdown > 0 || m.people() == 0
	// Once somebody has finished, starting again would take their win and its replay away.
	won := m.Tally.Finished()
	entries := []live.Entry{{Item: menu.Item{Label: "Restart the round", Disabled: won, Do: func() { m.start(s, m.track) }}}, respawn}
	if s.Input.Last() == s.Input.Keyboard() && slices.Contains(m.pauser.Seated, s.Input.Halves()[0]) {
		entries = entries[:1] // nothing says which of the two is asking
	}
	if len(m.levels.levels) > 1 {
		entries = append(entries, live.Entry{Item: menu.Item{Label: "Skip this level", Disabled: won, Do: func() { m.start(s, m.levels.after(m.track)) }}})
	}
	if len(m.panes) > 1 {
		zoom := menu.Item{Label: "Zoom out", Value: "Always", Do: m.switchZoom}
		if m.panes[0].view.Widens {
			zoom.Value = "At speed"
		}
		entries = append(entries, live.Entry{Item: zoom})
	}
	return append(entries, live.Shortcut(s, "Save a bug report", input.BugReport, func() { m.report(s) }))
}

func (m *match) switchZoom() {
	for _, p := range m.panes {
		p.view.Wide, p.view.Widens = p.view.Widens, !p.view.Widens
	}
}

// respawn acts for whoever chose it in the menu, so nobody can send a rival back.
func (m *match) respawn(s *stage.Stage) {
	for _, p := range m.panes[:m.people()] {
		if m.countdown == 0 && (m.people() == 1 || p.device == s.Input.Last()) {
			p.player.Respawn()
		}
	}
}

// waiting reports whether the countdown has stopped, with a second to go, for the bots' plan.
func (m *match) waiting() bool { return !m.rivals.ready && m.countdown == domain.TicksPerSecond }

func (m *match) countDown(s *stage.Stage) {
	if m.waiting() {
		return
	}
	if m.countdown%domain.TicksPerSecond == 0 {
		s.Sound.Cue(sound.Countdown)
	}
	if m.countdown--; m.countdown > 0 {
		return
	}
	s.Sound.Cue(sound.Go)
	m.Resume(s)
	for seat := m.people(); seat < len(m.names); seat++ {
		lane, actor := m.Seat(seat)
		lane.Drivers = append(lane.Drivers, m.rivals.driver(lane.World(), actor))
	}
}

func (m *match) hurrying() bool {
	return m.people() > 0 && !slices.ContainsFunc(m.Tally.Runners[:m.people()], func(r domain.Runner) bool {
		return r.FinishedAt == 0 || m.Tally.Tick < r.FinishedAt+hurryAfter
	})
}

func (m *match) play(s *stage.Stage) {
	for ticks := 1; ticks < hurrySpeed && m.hurrying() && !m.Over(); ticks++ {
		m.step()
	}
	m.step()
	var listeners []domain.Actor
	for seat, p := range m.panes {
		lane := m.lane(seat)
		if p.player != nil {
			p.player.Feel(lane.Events)
		}
		if listeners = append(listeners, p.view.Actor); m.Apart() || seat == len(m.panes)-1 {
			live.Hear(s, lane.World(), lane.Events, listeners...)
		}
	}
	if m.Over() {
		m.endRound(s)
	}
}

func (m *match) step() {
	m.Step()
	for seat, p := range m.panes {
		p.view.Observe(m.lane(seat).World(), m.lane(seat).Events)
	}
	for seat := range m.names {
		lane, actor := m.Seat(seat)
		m.shares[seat] = m.strip.Share(lane.World(), actor, m.shares[seat])
	}
	if m.result == nil {
		m.positions.Update(m.Tally, m.shares)
	}
}

// Touch gives the controls to whoever sits at the touch screen. Anybody else's finger can still pause.
func (m *match) Touch() (offer input.TouchOffer, runner image.Point) {
	if m.result.shown() {
		return offer, runner
	}
	for seat, p := range m.panes[:m.people()] {
		if p.device.IsTouch() {
			offer, runner = live.Touch(p.view, m.lane(seat).World())
			offer.Seated = true
			return offer, runner
		}
	}
	return input.TouchOffer{Playing: true}, runner
}

// Resume keeps the press that closed a menu from reaching a runner.
func (m *match) Resume(*stage.Stage) {
	for _, p := range m.panes[:m.people()] {
		p.player.Resume()
	}
}

// Leave keeps a round that somebody has finished, even if it is cut short.
func (m *match) Leave(s *stage.Stage) {
	m.rivals.stop()
	m.strip.Stop()
	if m.result == nil && m.Tally.Finished() {
		m.save(s)
	}
}

// Rescue saves the round that a panic interrupted.
func (m *match) Rescue(s *stage.Stage) {
	for _, lane := range m.Lanes {
		live.Rescue(s, m.track, lane.Run)
	}
}

// OwnsPaste keeps Ctrl and V for the runners.
func (*match) OwnsPaste() bool { return true }
