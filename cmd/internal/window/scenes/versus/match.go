package versus

import (
	"image"

	"github.com/ghostline-game/ghostline/bots"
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
	// tableDelay lets the finish be seen, and keeps a last jump from pressing a button.
	tableDelay = 50
)

// match is the rounds of one group on one level.
type match struct {
	track  campaign.Track
	seats  []seat
	names  []string
	panes  []pane
	pauser live.Pauser
	strip  live.Strip
	score  race.Score
	number int // of the round, from 1

	round
}

// pane is a share of the screen. With no person in the match, one pane follows a bot.
type pane struct {
	view   *render.View
	player *input.Player // nil for a bot
}

// round is one race, which becomes one replay.
type round struct {
	run       *replays.Recorder
	people    domain.Controllers
	bots      domain.Controllers
	countdown int
	// afterwards is set when the round ends: a copy of the world, which carries on behind the table.
	afterwards *domain.World
	sinceEnd   int
	menu       menu.List
}

func newMatch(s *stage.Stage, track campaign.Track, seats []seat) *match {
	m := &match{track: track, seats: seats}
	for actor, t := range seats {
		m.names = append(m.names, t.name(actor))
		if t.device != nil {
			m.pauser.Seated = append(m.pauser.Seated, t.device)
			m.addPane(s, domain.Actor(actor), input.NewPlayer(s.Input, t.device, domain.Actor(actor)))
		}
	}
	if len(m.panes) == 0 {
		m.addPane(s, 0, nil)
	}
	for i, p := range m.panes {
		p.view.SetArea(render.SplitScreen(i, len(m.panes)))
	}
	m.startRound()
	m.strip.Chart(s, track.Course)
	s.PlayTheme(track.Course.Level())
	return m
}

func (m *match) addPane(s *stage.Stage, actor domain.Actor, player *input.Player) {
	view := s.Art.NewView(render.SplitScreen(0, 1))
	view.Actor = actor
	m.panes = append(m.panes, pane{view, player})
}

func (m *match) startRound() {
	m.number++
	m.restartRound()
}

func (m *match) restartRound() {
	runners := make([]replays.Runner, len(m.seats))
	for actor, t := range m.seats {
		if runners[actor].Name = m.names[actor]; t.device == nil {
			runners[actor].Driver = replays.Bot
		}
	}
	m.round = round{run: replays.NewRecorder(replays.NewSetup(m.track.Course, m.track.BuiltIn, runners...)), countdown: countdownTicks}
	for actor, t := range m.seats {
		if t.device == nil {
			m.bots = append(m.bots, bots.NewLive(m.run.World(), t.bot, domain.Actor(actor)))
		}
	}
	for _, p := range m.panes {
		p.view.Reset(m.run.World())
		if p.player != nil {
			m.people = append(m.people, p.player)
		}
	}
}

// Commands makes the round the controller of all its runners.
func (r *round) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	return r.bots.Commands(w, r.people.Commands(w, dst))
}

func (r *round) world() *domain.World {
	if r.afterwards != nil {
		return r.afterwards
	}
	return r.run.World()
}

func (m *match) Update(s *stage.Stage) {
	switch {
	case m.afterwards != nil:
		m.updateTable(s)
	case m.pauser.Update(s, func() []live.Entry { return m.pauseItems(s) }, menu.Button("Leave the match", s.Pop)):
	case m.countdown > 0:
		m.countDown(s)
	default:
		m.step(s)
	}
	if s.Input.Pressed(input.BugReport) {
		live.Report(s, m.track, m.run)
	}
	for _, p := range m.panes {
		p.view.Update(m.world())
	}
}

func (m *match) pauseItems(s *stage.Stage) []live.Entry {
	respawn := live.Shortcut(s, "Respawn", input.Respawn, func() { m.respawn(s) })
	respawn.Disabled = m.countdown > 0 || len(m.people) == 0
	return []live.Entry{
		// Once somebody has finished, a restart would take their win and its replay away.
		{Item: menu.Item{Label: "Restart the round", Disabled: m.run.World().Finished(), Do: m.restartRound}},
		respawn,
		live.Shortcut(s, "Save a bug report", input.BugReport, func() { live.Report(s, m.track, m.run) }),
	}
}

// respawn acts for whoever chose it in the menu, so nobody can send a rival back.
func (m *match) respawn(s *stage.Stage) {
	for _, p := range m.panes {
		if p.player != nil && m.countdown == 0 && (len(m.people) == 1 || p.player.Device() == s.Input.Last()) {
			p.player.Respawn()
		}
	}
}

func (m *match) countDown(s *stage.Stage) {
	if m.countdown%domain.TicksPerSecond == 0 {
		s.Sound.Cue(sound.Countdown)
	}
	m.bots.Commands(m.run.World(), nil) // asking early is thinking time
	if m.countdown--; m.countdown == 0 {
		s.Sound.Cue(sound.Go)
		m.Resume(s)
	}
}

func (m *match) step(s *stage.Stage) {
	events, w := m.run.Step(&m.round), m.run.World()
	var listeners [domain.MaxRunners]domain.Actor
	for i, p := range m.panes {
		listeners[i] = p.view.Actor
		p.view.Observe(w, events)
		if p.player != nil {
			p.player.Feel(events)
		}
	}
	live.Hear(s, w, events, listeners[:len(m.panes)]...)
	if left, running := race.GraceLeft(w); m.run.Over() || running && left == 0 {
		m.endRound(s)
	}
}

func (m *match) endRound(s *stage.Stage) {
	replay := m.run.Replay()
	m.afterwards = m.run.World().Clone()
	m.score.Add(replay.Result)
	next := menu.Button("Next round", m.startRound)
	if _, decided := m.score.Champion(); decided {
		s.Sound.Cue(sound.Won)
		next = menu.Button("Rematch", func() {
			m.score, m.number = race.Score{}, 0
			m.startRound()
		})
	}
	m.menu = menu.List{Items: []menu.Item{next, menu.Button("Leave the match", s.Pop)}}
	m.menu.Area = m.menuArea(s)
	m.save(s, replay)
}

func (m *match) save(s *stage.Stage, replay *replays.Replay) {
	track := m.track
	s.Write("", func() error {
		_, err := s.Library.Save(track, replay)
		return err
	})
}

func (m *match) updateTable(s *stage.Stage) {
	if m.sinceEnd++; m.sinceEnd > tableDelay {
		m.menu.Area = m.menuArea(s)
		m.menu.Update(s)
		if s.Input.Touching() && s.Input.Pressed(input.MenuBack) {
			s.Pop()
		}
		return
	}
	events := m.afterwards.Step(nil)
	for _, p := range m.panes {
		p.view.Observe(m.afterwards, events)
	}
}

// Touch gives the controls to whoever sits at the touch screen. Anybody else's finger can still pause.
func (m *match) Touch() (offer input.TouchOffer, runner image.Point) {
	if m.sinceEnd > tableDelay {
		return offer, runner
	}
	for _, p := range m.panes {
		if p.player != nil && p.player.Device().IsTouch() {
			offer, runner = live.Touch(p.view, m.world())
			offer.Seated = true
			return offer, runner
		}
	}
	return input.TouchOffer{Playing: true}, runner
}

// Resume keeps the press that closed a menu from reaching a runner.
func (m *match) Resume(*stage.Stage) {
	for _, p := range m.panes {
		if p.player != nil {
			p.player.Resume()
		}
	}
}

// Leave keeps a round that somebody has finished, even if it is cut short.
func (m *match) Leave(s *stage.Stage) {
	m.strip.Stop()
	if m.afterwards == nil && m.run.World().Finished() {
		m.save(s, m.run.Replay())
	}
}

// Rescue saves the round that a panic interrupted.
func (m *match) Rescue(s *stage.Stage) { live.Rescue(s, m.track, m.run) }

// OwnsPaste keeps Ctrl and V for the runners.
func (*match) OwnsPaste() bool { return true }
