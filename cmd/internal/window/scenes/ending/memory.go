package ending

import (
	"context"
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/pace"
)

// A memory shows the last memoryRun ticks of a run, and lasts for memoryTicks. Each
// slower run has such a start that it finishes heelTicks after the one before.
const memoryRun, memoryTicks, heelTicks = 200, 260, 7

// memory is the end of the player's best run of a level, in which it catches their other finishes.
type memory struct {
	level campaign.Track
	best  *replays.Replay
	// worlds are those of the runs, the best first, and scripts have their commands.
	worlds  []*domain.World
	scripts []*domain.Script
	ghosts  []render.Ghost
	view    *render.View
	age     int
}

// recall is nil if none of the player's runs of the level opens.
func recall(ctx context.Context, lib *library.Library, level campaign.Track) *memory {
	m := &memory{level: level}
	board, _ := lib.Leaderboard(ctx, level) // which fails only when nobody is waiting
	for _, entry := range board {
		if entry.Role != library.BestGhost && entry.Role != library.PastGhost || ctx.Err() != nil {
			continue
		}
		if run, err := lib.Load(entry.Run); err == nil {
			m.add(run)
		}
	}
	if m.best == nil {
		return nil
	}
	return m
}

func (m *memory) add(run *replays.Replay) {
	w, script := run.NewWorld(), domain.NewScript(run.Commands)
	for from := run.Result.Time() - memoryRun - heelTicks*domain.Tick(len(m.worlds)); w.Tick < from; {
		if w.Advance(script); w.Tick%domain.TicksPerSecond == 0 {
			pace.Yield()
		}
	}
	if m.worlds, m.scripts = append(m.worlds, w), append(m.scripts, script); m.best == nil {
		m.best = run
	} else {
		m.ghosts = append(m.ghosts, render.Ghost{Runner: &w.Runners[0], Name: run.Result.Time().String(), Trail: run.Runners[0].Costume.Trail})
	}
}

func (m *memory) over() bool { return m.age >= memoryTicks }

func (m *memory) open(s *stage.Stage) {
	if m.view == nil {
		m.view = s.Art.NewView(ui.Screen)
		m.view.Dressed, m.view.Costumes = m.level.Course.Level(), m.best.Costumes()
	}
}

func (m *memory) update(s *stage.Stage) {
	m.open(s)
	m.age++
	m.view.Observe(m.worlds[0], m.worlds[0].Advance(m.scripts[0]))
	for i := range m.ghosts {
		w := m.worlds[i+1]
		w.Advance(m.scripts[i+1])
		m.ghosts[i].Tick, m.ghosts[i].Color = w.Tick, s.Art.GhostColor(i)
	}
	m.view.Update(m.worlds[0])
}

func (m *memory) draw(s *stage.Stage) {
	m.open(s)
	drawHaunted(s, m.view, m.worlds[0], render.Frame{Ghosts: m.ghosts})
	const lineY = 30
	s.Canvas.Gradient(image.Rect(0, 0, canvas.Width, 4*lineY), canvas.Alpha(ui.Night, 0.7), canvas.Alpha(ui.Night, 0))
	say(s, worldLines[m.level.Course.Level().Theme], lineY, 1)
	s.Canvas.TextStyled(m.level.Title()+", in "+m.best.Result.Time().String(), canvas.Width/2, lineY+24,
		canvas.TextStyle{Color: ui.Accent, Outline: ui.Night, Align: canvas.Center})
	s.UI.Fade(shown(m.age, memoryTicks))
}

// drawHaunted draws a view with its ghosts strong, however faint the player likes them in a race.
func drawHaunted(s *stage.Stage, view *render.View, w *domain.World, frame render.Frame) {
	const opacity = 0.85
	chosen := s.Art.Options.GhostOpacity
	s.Art.Options.GhostOpacity = max(chosen, opacity)
	view.Draw(w, frame)
	s.Art.Options.GhostOpacity = chosen
}
