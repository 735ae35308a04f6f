package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// fixtureLook is how one kind of Fixture appears.
type fixtureLook struct {
	// color stands for it on an overview. One on a wire has the wire's instead.
	color canvas.Color
	// behind is drawn before the rock, and front after the tiles. Either may be nil.
	behind, front func(*painter, *domain.Fixture)
	// sample is the picture for its icon, if a new one of the kind would not do.
	sample func(*painter, *domain.Fixture)
}

var fixtureLooks = map[domain.FixtureKind]fixtureLook{
	domain.Launcher:   {color: yellow, front: (*painter).drawLauncher},
	domain.Conveyor:   {color: yellow, front: (*painter).drawConveyor, sample: (*painter).drawBeltSample},
	domain.Wind:       {color: canvas.Alpha(cyan, 0.3), behind: (*painter).drawWind, sample: sampleSprite("wind_icon")},
	domain.Chaser:     {color: canvas.Alpha(red, 0.3), front: (*painter).drawChaserArea, sample: (*painter).drawChaserSample},
	domain.Plate:      {front: (*painter).drawPlate},
	domain.WiredLever: {front: (*painter).drawWiredLever},
	domain.WiredGate:  {sample: (*painter).drawGateSample}, // its tiles draw themselves
	domain.Arrow:      {color: canvas.Alpha(white, 0.5), behind: (*painter).drawArrow},
	domain.Prop:       {color: canvas.Alpha(green, 0.5), behind: (*painter).drawProp, sample: (*painter).drawPropSample},
}

// maxFixtureQuads bounds a frame however many fixtures overlap. The last in the list are kept.
const maxFixtureQuads = 6000

// drawFixtures draws one layer of the fixtures in view.
func (s *painter) drawFixtures(front bool) {
	near, limit := s.view.Inset(-4*tileSize), s.canvas.Quads()+maxFixtureQuads
	for i := len(s.level.Fixtures) - 1; i >= 0 && s.canvas.Quads() < limit; i-- {
		f := &s.level.Fixtures[i]
		if !rectOf(f.Box()).Overlaps(near) {
			continue
		}
		look := fixtureLooks[f.Kind]
		if front && look.front != nil {
			look.front(s, f)
		} else if !front && look.behind != nil {
			look.behind(s, f)
		}
	}
}

// drawFixtureOverview marks the fixtures on a map that is too small for sprites.
func (a *Art) drawFixtureOverview(level *domain.Level, lens Lens) {
	for i := range level.Fixtures {
		f := &level.Fixtures[i]
		color := fixtureLooks[f.Kind].color
		if f.Wire != domain.NoWire {
			color = WireColor(f.Wire)
		}
		a.canvas.Fill(lens.CellArea(f.At).Union(lens.CellArea(f.Last())), color)
	}
}

// DrawFixtureIcon draws the picture of a kind of fixture about a point.
func (a *Art) DrawFixtureIcon(info *domain.FixtureInfo, centre image.Point) {
	f, look := info.New(domain.Cell{}), fixtureLooks[info.Kind]
	level := &domain.Level{Width: 1, Height: 1, Tiles: []domain.Tile{domain.Air}}
	copy(level.Tiles, info.On)
	a.canvas.PushOffset(centre.X-tileSize/2, centre.Y-tileSize/2)
	s := &painter{Art: a, level: level, view: rectOf(f.Box()), icon: true}
	for _, draw := range [...]func(*painter, *domain.Fixture){look.sample, look.front, look.behind} {
		if draw != nil {
			draw(s, &f)
			break
		}
	}
	a.canvas.Pop()
}

func sampleSprite(name string) func(*painter, *domain.Fixture) {
	return func(s *painter, f *domain.Fixture) { s.centre(s.sprite(name), middleOf(f.At)) }
}

// quartersOf turns a picture that points right, or up and right for a diagonal, to a heading.
func quartersOf(h domain.Heading) int {
	return [...]int{domain.Down: 1, domain.Left: 2, domain.Up: 3, domain.DownRight: 1, domain.DownLeft: 2, domain.UpLeft: 3}[h]
}

// pointing is the frames of a sprite that has a straight and a diagonal form.
func (a *Art) pointing(straight, diagonal string, h domain.Heading) strip {
	if h >= domain.UpRight {
		straight = diagonal
	}
	return a.turned(straight, quartersOf(h))
}

func stepOf(h domain.Heading) image.Point { return image.Pt(int(h.Aim().X), int(h.Aim().Y)) }

// travelled is how many pixels something at a fixture's speed has gone by this frame.
func (s *painter) travelled(f *domain.Fixture) int {
	const lap = 3600 // ticks, after which it jumps; a float32 would blur a longer count
	return round((float32(s.beat%lap) - s.earlier) * float32(f.Speed) / domain.TicksPerSecond)
}

func (s *painter) drawLauncher(f *domain.Fixture) {
	at, step, frame := middleOf(f.At), stepOf(f.Heading), 0
	s.light(at, 24, orange, 0.25)
	for i := 0; i < 3 && !s.icon; i++ { // sparks show the line of fire
		gone := (s.beat/2 + 8*i) % 24
		spark := at.Add(step.Mul((11 + gone) * 5 / (3 + 2*(step.X*step.X+step.Y*step.Y))))
		s.fill(spark.X-1, spark.Y-1, 2, 2, canvas.Alpha(yellow, float32(24-gone)/14))
	}
	if age, fired := s.sprung(f.At); fired {
		at, frame = at.Sub(step.Mul([...]int{4, 3, 1, -1, -1, 0, 0, 0}[age/2])), max(0, 1-age/6)
	}
	s.centre(s.pointing("launcher", "launcher_diagonal", f.Heading)[frame], at)
}

func (s *painter) drawArrow(f *domain.Fixture) {
	sprite, at := s.pointing("arrow", "arrow_diagonal", f.Heading)[0], middleOf(f.At)
	at = at.Sub(image.Pt(sprite.W/2, sprite.H/2))
	s.tinted(sprite, at.X+1, at.Y+1, canvas.Alpha(ink, 0.5))
	s.tinted(sprite, at.X, at.Y, canvas.Alpha(canvas.White, 0.75))
}

// drawConveyor lays a belt over each solid tile, in one casing where they touch.
func (s *painter) drawConveyor(f *domain.Fixture) {
	gone := s.travelled(f)
	belt, end, cells := s.strip("belt")[0], s.sprite("belt_end"), s.cells(0)
	carries := func(col int) bool {
		return col >= f.At.Col && col <= f.Last().Col && s.tileAt(col, f.At.Row) == domain.Solid
	}
	if f.Heading == domain.Left {
		belt, gone = s.sprite("belt_left"), -gone
	}
	for col := max(f.At.Col, cells.Min.X); col <= min(f.Last().Col, cells.Max.X); col++ {
		if at := cornerOf(domain.Cell{Col: col, Row: f.At.Row}); carries(col) {
			s.put(belt.Sub(-gone&(tileSize-1), 0, tileSize, belt.H), at.X, at.Y-1)
			s.put(s.strip("roller").at(s.beat/4), at.X, at.Y-1+belt.H)
			if !carries(col - 1) {
				s.put(end, at.X, at.Y-1)
			}
			if !carries(col + 1) {
				s.put(s.turned("belt_end", 2)[0], at.X+tileSize-end.W, at.Y-1)
			}
		}
	}
}

func (s *painter) drawBeltSample(*domain.Fixture) {
	const left, width = -4, 24
	belt, roller := s.sprite("belt"), s.sprite("roller")
	s.put(belt.Sub(13, 0, 12, belt.H), left, 0)
	s.put(belt.Sub(2, 0, 12, belt.H), left+width/2, 0)
	for x := left; x < left+width; x += width / 2 {
		s.put(roller.Sub(2, 0, width/2, roller.H), x, belt.H)
	}
}

// builtOn reports whether a solid tile is a conveyor or bears a plate, so that nothing grows on it.
func (s *painter) builtOn(column, row int) bool {
	is := func(f *domain.Fixture) bool {
		return f != nil && (f.Kind == domain.Conveyor && f.At.Row == row || f.Kind == domain.Plate && f.At.Row == row-1) &&
			column >= f.At.Col && column < f.At.Col+f.Width
	}
	if s.world != nil {
		return is(s.world.Course().FixtureAt(domain.Cell{Col: column, Row: row})) || is(s.world.Course().FixtureAt(domain.Cell{Col: column, Row: row - 1}))
	}
	for i := range s.level.Fixtures {
		if is(&s.level.Fixtures[i]) {
			return true
		}
	}
	return false
}
