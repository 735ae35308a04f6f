package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

var tiles = domain.NewTileTable()

// pieceLook is how one kind of tile appears.
type pieceLook struct {
	// sprite names its picture, which is also its icon, and quarters turns it.
	sprite   string
	quarters int
	// color stands for it on an overview, and is the colour of its light.
	color canvas.Color
	draw  func(*painter, piece)
}

// piece is one tile to draw.
type piece struct {
	tile   domain.Tile
	cell   domain.Cell
	corner image.Point
	frames strip
	color  canvas.Color
	// quarters is how far the frames are turned.
	quarters int
}

// pieceLooks has a row for every tile but air and rock. Ledges, slopes and
// spikes take their picture from the theme, and ice is drawn with the rock.
var pieceLooks = [256]pieceLook{
	domain.Ledge:           {"", 0, tan, (*painter).drawLedge},
	domain.SlopeUp:         {"", 0, silver, (*painter).drawSlope},
	domain.SlopeDown:       {"", 0, silver, (*painter).drawSlope},
	domain.ShallowUpLow:    {"", 0, silver, (*painter).drawSlope},
	domain.ShallowUpHigh:   {"", 0, silver, (*painter).drawSlope},
	domain.ShallowDownHigh: {"", 0, silver, (*painter).drawSlope},
	domain.ShallowDownLow:  {"", 0, silver, (*painter).drawSlope},
	domain.Anchor:          {"anchor", 0, yellow, (*painter).drawAnchor},
	domain.Ice:             {"", 0, cyan, nil},
	domain.Crumble:         {"crumble", 0, tan, (*painter).drawCrumble},
	domain.Block:           {"breakable", 0, tan, (*painter).drawBlock},
	domain.SpikeUp:         {"", 0, red, (*painter).drawSpikes},
	domain.SpikeRight:      {"", 1, red, (*painter).drawSpikes},
	domain.SpikeDown:       {"", 2, red, (*painter).drawSpikes},
	domain.SpikeLeft:       {"", 3, red, (*painter).drawSpikes},
	domain.Fire:            {"fire", 0, orange, (*painter).drawFire},
	domain.Start:           {"start", 0, white, (*painter).drawStart},
	domain.Goal:            {"flag", 0, yellow, (*painter).drawGoal},
	domain.Checkpoint:      {"lantern", 0, green, (*painter).drawCheckpoint},
	domain.Spring:          {"spring", 0, yellow, (*painter).drawSpring},
	domain.Refill:          {"refill", 0, green, (*painter).drawRefill},
	domain.Key:             {"key", 0, yellow, (*painter).drawPickup},
	domain.Door:            {"door", 0, yellow, (*painter).drawDoor},
	domain.Lever:           {"lever", 0, cyan, (*painter).drawLever},
	domain.GateShut:        {"gate", 0, cyan, (*painter).drawGate},
	domain.GateOpen:        {"gate", 0, blue, (*painter).drawGate},
	domain.Walker:          {"walker", 0, violet, (*painter).drawPost},
	domain.Flyer:           {"flyer", 0, violet, (*painter).drawPost},
	domain.Turret:          {"turret", 0, violet, (*painter).drawPost},
	domain.Wisp:            {"wisp", 0, violet, (*painter).drawPost},
	domain.HealItem:        {"heal", 0, green, (*painter).drawPickup},
	domain.HasteItem:       {"haste", 0, yellow, (*painter).drawPickup},
	domain.BombItem:        {"bomb", 0, orange, (*painter).drawPickup},
	domain.Shield:          {"shield", 0, blue, (*painter).drawPickup},
	domain.Shard:           {"shard", 0, pink, (*painter).drawPickup},
}

func (s *painter) drawPieces() {
	const tallest = 3 // tiles that a piece's picture reaches beyond its own
	cells := s.cells(tallest).Intersect(image.Rect(0, 0, s.level.Width, s.level.Height))
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		for column := cells.Min.X; column < cells.Max.X; column++ {
			tile := s.level.Tiles[row*s.level.Width+column]
			if look := &pieceLooks[tile]; look.draw != nil {
				cell := domain.Cell{Col: column, Row: row}
				look.draw(s, piece{tile, cell, cornerOf(cell), s.framesOf(s.look, tile), look.color, look.quarters})
			}
		}
	}
}

func (a *Art) framesOf(t *theme, tile domain.Tile) strip {
	if tile == domain.Ledge {
		return t.ledge
	}
	if tiles.Spiked(tile) {
		return t.hazards[pieceLooks[tile].quarters]
	}
	if tiles.Sloped(tile) {
		return nil
	}
	return a.turned(pieceLooks[tile].sprite, pieceLooks[tile].quarters)
}

// present reports whether a piece is still there.
func (s *painter) present(p piece) bool {
	return s.world == nil || s.world.Present(s.world.Course().PieceAt(p.cell), s.actor)
}

// timeLeft is how long until a piece falls or returns, or 0.
func (s *painter) timeLeft(p piece) int {
	if s.world == nil {
		return 0
	}
	return int(s.world.TimeLeft(s.world.Course().PieceAt(p.cell)))
}

// continues reports whether the tile some rows below is of the same kind.
func (s *painter) continues(p piece, rows int) bool {
	return s.level.At(domain.Cell{Col: p.cell.Col, Row: p.cell.Row + rows}) == p.tile
}

func (s *painter) drawLedge(p piece) { s.put(p.frames[0], p.corner.X, p.corner.Y-1) }

// returnTicks is how long before it comes back a piece starts to fade in.
const returnTicks = 30

// drawReturning draws the outline of a piece that will come back.
func (s *painter) drawReturning(p piece, outline string) {
	s.centre(s.sprite(outline), middleOf(p.cell))
	if left, sprite := s.timeLeft(p), p.frames[0]; left < returnTicks {
		at := middleOf(p.cell)
		s.tinted(sprite, at.X-sprite.W/2, at.Y-sprite.H/2, canvas.Alpha(canvas.White, 0.5*float32(returnTicks-left)/returnTicks))
	}
}

func (s *painter) drawCrumble(p piece) {
	switch left := s.timeLeft(p); {
	case !s.present(p):
		s.drawReturning(p, "crumble_gone")
	case left > 0:
		jolt := scenery.Noise(p.cell.Col, left/2)
		s.tinted(p.frames[0], p.corner.X+jolt%3-1, p.corner.Y+jolt>>8%2, canvas.RGB(0xffc8b4))
	default:
		s.put(p.frames[0], p.corner.X, p.corner.Y)
	}
}

func (s *painter) drawBlock(p piece) {
	if s.present(p) {
		s.put(p.frames[0], p.corner.X, p.corner.Y)
	}
}

// drawSpikes sinks the world's hazard by its outline into what it grows from. A
// glint runs along a row of them, which no decoration has.
func (s *painter) drawSpikes(p piece) {
	sprite, way := p.frames.at(scenery.Noise(p.cell.Col, p.cell.Row)), sideways[p.quarters]
	at := middleOf(p.cell).Sub(way.Mul(tileSize/2 + 1))
	s.light(at.Add(way.Mul(5)), 17, p.color, 0.22)
	s.put(sprite, at.X+(way.X-1)*sprite.W/2, at.Y+(way.Y-1)*sprite.H/2)
	if glint := scenery.Wrap(s.beat/3-2*(p.cell.Col+p.cell.Row), 60); glint < 4 {
		s.centre(s.strip("sparkle")[glint], at.Add(way.Mul(11)))
	}
}

func (s *painter) drawFire(p piece) {
	s.light(middleOf(p.cell), 30, p.color, 0.2+0.04*sin(float32(s.beat%3600)/4+float32(p.cell.Col)))
	s.stand(p.frames.at(s.beat/6+p.cell.Col*3), p.corner, 0)
}

// sprungSpring is a spring that has launched a runner, and when.
type sprungSpring struct {
	cell domain.Cell
	tick domain.Tick
}

// springTicks is how long a spring takes to settle.
const springTicks = 16

// sprung is how many ticks ago the spring or launcher in a cell fired, if it has yet to settle.
func (s *painter) sprung(cell domain.Cell) (ago int, ok bool) {
	for _, spring := range s.springs {
		if age := s.world.Tick - spring.tick; spring.cell == cell && age >= 0 && age < springTicks {
			ago, ok = int(age), true
		}
	}
	return ago, ok
}

func (s *painter) drawSpring(p piece) {
	frame := 0
	if age, ok := s.sprung(p.cell); ok {
		frame = [...]int{1, 1, 2, 1, 2, 2, 0, 2}[age/2]
	}
	s.stand(p.frames[frame], p.corner, 1)
}

func (s *painter) drawRefill(p piece) {
	if !s.present(p) {
		s.drawReturning(p, "refill_gone")
		return
	}
	s.hover(p, p.frames.at(s.beat%60/52))
}

func (s *painter) drawPickup(p piece) {
	if s.present(p) {
		s.hover(p, p.frames.at(s.beat/9+p.cell.Col))
	}
}

// hover floats a picture in its own light.
func (s *painter) hover(p piece, sprite canvas.Sprite) {
	phase := s.beat + 11*p.cell.Col
	at := middleOf(p.cell).Add(image.Pt(0, round(1.6*sin(float32(phase%3600)/14))-2))
	s.light(at, 20, p.color, 0.3)
	s.centre(sprite, at)
	if glint := phase / 5 % 24; glint < 4 {
		s.centre(s.strip("sparkle")[glint], at.Add(image.Pt(4, -5)))
	}
}

// drawDoor puts the lock at the height of the hand of a runner who stands by it.
func (s *painter) drawDoor(p piece) {
	if !s.present(p) {
		s.tinted(p.frames[0], p.corner.X, p.corner.Y, canvas.Alpha(slate, 0.3))
		return
	}
	s.put(p.frames[0], p.corner.X, p.corner.Y)
	if !s.continues(p, 1) {
		at := middleOf(p.cell)
		if s.continues(p, -1) {
			at.Y -= tileSize / 2
		}
		s.centre(s.sprite("lock"), at)
	}
}

func (s *painter) drawLever(p piece) {
	if s.wireAt(p) != domain.NoWire {
		return // its fixture draws it
	}
	frame := 0
	if s.world != nil && s.world.Flipped {
		frame = 1
	}
	s.light(middleOf(p.cell), 18, p.color, 0.22)
	s.stand(p.frames[frame], p.corner, 1)
}

func (s *painter) drawGate(p piece) {
	shut := p.tile == domain.GateShut
	if s.world != nil {
		shut = s.world.Solid(p.cell)
	}
	if wire := s.wireAt(p); wire != domain.NoWire {
		s.drawWiredGate(p.corner, wire, shut)
		return
	}
	if shut {
		s.put(p.frames[0], p.corner.X, p.corner.Y)
		return
	}
	s.fill(p.corner.X, p.corner.Y, tileSize, tileSize, canvas.Alpha(ink, 0.4))
	s.put(p.frames[1], p.corner.X, p.corner.Y)
}

// drawPost draws an enemy that has not left its post.
func (s *painter) drawPost(p piece) {
	if s.world == nil {
		if p.tile == domain.Turret {
			s.centre(s.turned("barrel", 2)[0], middleOf(p.cell).Sub(image.Pt(barrelReach, 2)))
		}
		s.stand(p.frames[0], p.corner, 1)
		return
	}
	id := s.world.Course().PieceAt(p.cell)
	if s.world.Asleep(id) {
		e := s.world.EnemyAtPost(id)
		s.drawEnemy(&e, p.frames)
	} else if p.tile == domain.Flyer && !s.present(p) {
		s.drawReturning(p, "refill_gone")
	}
}
