package ending

import (
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/pace"
)

// In ticks: the first ghost's distance behind the runner, the most between two
// ghosts, and the longest line that fits on the screen.
const leadTicks, widestGap, lineTicks = 7, 7, 135

// restTicks is how long they all stand at the goal before the last page.
const restTicks = 6 * domain.TicksPerSecond

// procession is the run along the road. A ghost for each finished level waits by
// the way, and falls in at the end of the line, where it retraces the runner's steps.
type procession struct {
	road
	world     *domain.World
	followers []follower
	ghosts    []render.Ghost
	sky       sky
	view      *render.View
	age       int
}

// follower is the ghost of one level.
type follower struct {
	name  string
	medal ui.Icon
	// post is the step at which it waits, and lag how many it then runs behind the runner.
	post, lag int
	runner    domain.Runner
}

func newProcession(finished []library.Listing) (*procession, error) {
	const firstPost, runUp = 70, 40
	r, err := openRoad()
	if err != nil {
		return nil, err
	}
	p := &procession{road: r, world: r.start.Clone(), sky: newSky(r), followers: make([]follower, len(finished))}
	var posts []int
	for i := range slices.IndexFunc(r.steps, func(step domain.Runner) bool { return step.Roped() }) - runUp {
		if i >= firstPost && r.steps[i].Grounded() {
			posts = append(posts, i)
		}
	}
	for i, level := range finished {
		f := &p.followers[i]
		f.name, f.medal = level.Name, describe.MedalIcon(max(level.Solo.Medal(level.Medals), level.Assisted.Medal(level.Medals)))
		f.lag = leadTicks + min(i*widestGap, i*lineTicks/len(finished))
		f.post = posts[len(posts)*(2*i+1)/(2*len(finished)+2)]
		color := ui.Accent
		if f.medal != ui.NoMedal {
			color = f.medal.Color()
		}
		p.ghosts = append(p.ghosts, render.Ghost{Runner: &f.runner, Color: color})
	}
	p.follow()
	return p, nil
}

func (p *procession) over() bool { return p.age >= len(p.steps)+restTicks }

// waiting reports whether the line has yet to pass a follower.
func (p *procession) waiting(f *follower) bool { return p.age-f.lag < f.post }

// follow puts each ghost where it belongs at the procession's age.
func (p *procession) follow() {
	const waveTicks = 30 // after the goal, the cheer takes this long to reach the first ghost
	for i := range p.followers {
		f := &p.followers[i]
		step := max(f.post, min(p.age, len(p.steps))-f.lag)
		f.runner, p.ghosts[i].Tick = p.steps[step], domain.Tick(step)
		if rested := p.age - len(p.steps); p.waiting(f) || rested > 0 {
			f.runner.VX, f.runner.StickX, f.runner.Momentum = 0, 0, 0
			if rested > waveTicks+f.lag/2 {
				f.runner.FinishedAt = domain.Tick(step)
			}
		}
		if p.age < f.post {
			f.runner.Facing = -f.runner.Facing // it watches the runner come
		}
	}
}

func (p *procession) open(s *stage.Stage) {
	const roomForTheLine = 160 // pixels
	if p.view == nil {
		p.view = s.Art.NewView(ui.Screen)
		p.view.Costumes[0] = s.Settings.Costume
		p.view.StandAside(roomForTheLine)
	}
}

func (p *procession) update(s *stage.Stage) {
	p.open(s)
	p.age++
	if p.world.Tick < domain.MaxTicks {
		p.view.Observe(p.world, p.world.Advance(stroller{}))
	}
	p.follow()
	p.view.Update(p.world)
}

// skip goes to the end.
func (p *procession) skip() {
	for ; !p.over(); p.age++ {
		p.world.Advance(stroller{})
		pace.Yield()
	}
	p.follow()
	p.view = nil
}

func (p *procession) draw(s *stage.Stage) {
	p.open(s)
	// With the whole screen covered, no marker points to the ghosts that are out of sight.
	frame := render.Frame{Ghosts: p.ghosts, Covered: []image.Rectangle{ui.Screen}}
	p.sky.draw(s, p.age, func(dressed *domain.Level) {
		p.view.Dressed = dressed
		drawHaunted(s, p.view, p.world, frame)
	})
	p.drawNames(s)
	const lineY = 312
	if each := len(p.steps) / len(roadLines); p.age < each*len(roadLines) {
		say(s, roadLines[p.age/each], lineY, shown(p.age%each, each))
	} else if rested := p.age - len(p.steps) - fadeTicks; rested > 0 && !p.over() {
		say(s, dawnLine, lineY, shown(rested, restTicks-fadeTicks))
		s.Canvas.PushClip(image.Rect(0, 0, canvas.Width*rested/sweepTicks, canvas.Height))
		s.UI.Logo(canvas.Width/2+ui.Margin, 44, s.Ticks)
		s.Canvas.Pop()
	}
	s.UI.Fade(min(1, float32(p.age)/fadeTicks))
}

// drawNames says which level each ghost is from, until it sets off. Neighbours' names are at different heights.
func (p *procession) drawNames(s *stage.Stage) {
	const above, rows, rowHeight = 40, 3, 14
	for i := range p.followers {
		f := &p.followers[i]
		at := p.view.ToScreen(p.steps[f.post].Feet())
		strength := min(1, float32(f.post+f.lag+2*fadeTicks-p.age)/fadeTicks)
		if strength <= 0 || !at.In(ui.Screen.Inset(-ui.Margin)) {
			continue
		}
		y, ink := at.Y-above-i%rows*rowHeight, canvas.Alpha(p.ghosts[i].Color, strength)
		width := s.Canvas.TextStyled(f.name, at.X, y, canvas.TextStyle{Color: ink, Outline: canvas.Alpha(ui.Night, strength), Align: canvas.Center})
		if f.medal != ui.NoMedal && strength > 0.5 {
			s.UI.Icon(f.medal, at.X-width/2-ui.IconSize-2, y-3)
		}
	}
}
