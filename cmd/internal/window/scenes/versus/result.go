package versus

import (
	"cmp"
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/contest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/levelselect"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/replays/race"
)

const (
	// tableDelay lets the finish be seen, and keeps a last jump from pressing a button.
	tableDelay = 50
	// podiumDelay is how long the last round's table stays before the podium.
	podiumDelay = tableDelay + 150
)

// result is what follows a round: its table, and after the last round the podium.
type result struct {
	rows  []contest.Row
	final bool
	age   int
	menu  menu.List
}

func (r *result) shown() bool { return r != nil && r.age > tableDelay }

func (r *result) onPodium() bool { return r != nil && r.final && r.age >= podiumDelay }

func (r *result) menuShown() bool {
	return r.shown() && (!r.final || r.age >= podiumDelay+contest.PodiumTicks)
}

func (m *match) rows() []contest.Row { return contest.Rows(m.Tally, &m.positions, m.names, m.score) }

func (m *match) endRound(s *stage.Stage) {
	m.score.Add(m.Result())
	m.result = &result{rows: m.rows()}
	for _, row := range m.result.rows {
		m.places[row.Actor] += row.Place
	}
	m.save(s)
	_, m.result.final = m.score.Champion()
	next := m.levels.after(m.track)
	m.rivals.learn(s, next.Course)
	onward := menu.Item{Label: "Next round", Value: next.Course.Level().Name, Do: func() { m.playOn(s, next) }}
	choose := menu.Button("Choose a level", func() {
		s.Push(levelselect.NewPicker("Versus", func(s *stage.Stage, track campaign.Track) {
			s.Pop()
			m.playOn(s, track)
		}))
	})
	if m.result.menu.Items = []menu.Item{onward, choose, menu.Button("Leave the match", s.Pop)}; m.result.final {
		m.result.menu = contest.PodiumMenu(menu.Button("Rematch", onward.Do), choose, menu.Button("Leave", s.Pop))
	}
}

func (m *match) playOn(s *stage.Stage, track campaign.Track) {
	if m.result.final {
		m.score, m.places, m.number = race.Score{}, [domain.MaxRunners]int{}, 0
	}
	m.number++
	m.start(s, track)
}

// save keeps a shared world as one replay. A world to oneself is like any solo run, so
// each person's finish is kept as a friend's, where it cannot pass for the owner's record.
func (m *match) save(s *stage.Stage) {
	track, apart := m.track, m.Apart()
	for seat, lane := range m.Lanes {
		if apart && (seat >= m.people() || !lane.Run.World().Finished()) {
			continue
		}
		replay := lane.Run.Replay()
		s.Write("", func() (err error) {
			if apart {
				_, _, err = s.Library.Import(context.Background(), replay)
			} else {
				_, err = s.Library.Save(track, replay)
			}
			return err
		})
	}
}

func (m *match) updateResult(s *stage.Stage) {
	r := m.result
	if r.age++; !r.shown() {
		m.step()
		return
	}
	if r.final && r.age == podiumDelay {
		slices.SortStableFunc(r.rows, func(a, b contest.Row) int { return cmp.Compare(m.places[a.Actor], m.places[b.Actor]) })
	}
	if r.onPodium() {
		contest.SoundPodium(s, len(r.rows), r.age-podiumDelay)
	}
	if !r.final {
		r.menu.Area = contest.TableMenu(s, len(r.rows), len(r.menu.Items))
	}
	if !r.menuShown() {
		return
	}
	if r.menu.Update(s); s.Input.Touching() && s.Input.Pressed(input.MenuBack) {
		s.Pop()
	}
}
