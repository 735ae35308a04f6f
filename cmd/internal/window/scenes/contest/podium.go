package contest

import (
	"cmp"
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	floor     = 272
	stepWidth = 112
	riseTicks = 18 // for each step, the lowest first
	crownedAt = domain.MaxRunners*riseTicks + 12

	// PodiumTicks is the age at which a podium has shown its winner, and its menu should appear.
	PodiumTicks = crownedAt + 3*ui.StampTicks
)

// steps are by place: how many steps right of the winner's each stands, and its height.
var steps = [domain.MaxRunners]struct{ across, height int }{{0, 96}, {-1, 66}, {1, 52}, {2, 40}}

// PodiumMenu is a menu of up to three items, laid out beneath a podium.
func PodiumMenu(items ...menu.Item) menu.List {
	area := canvas.XYWH(canvas.Width/2-110, floor+9, 220, 3*ui.RowHeight)
	return menu.List{Items: items, Area: area, Tiles: menu.Tiles{Area: canvas.XYWH(80, floor+10, canvas.Width-160, 44), Columns: len(items)}}
}

// SoundPodium makes the sounds of a podium. Call it in each Update, with its age.
func SoundPodium(s *stage.Stage, runners, age int) {
	switch {
	case age == crownedAt+ui.StampTicks:
		s.Sound.Cue(sound.Won)
	case age < crownedAt && age%riseTicks == 0 && age/riseTicks > domain.MaxRunners-runners:
		s.Sound.Cue(sound.Stamp)
	}
}

// DrawPodium fills the screen with the end of a match, so many ticks after it began.
// The runners stand by their wins, and those with as many in the order of the rows.
func DrawPodium(s *stage.Stage, rows []Row, age int) {
	rows = slices.Clone(rows)
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(b.Wins, a.Wins) })
	winner, since := rows[0], age-crownedAt
	middle := canvas.Width/2 + [...]int{0, 1, 0, -1}[len(rows)-1]*stepWidth/2
	s.UI.Backdrop(s.Ticks)
	s.UI.Rays(image.Pt(middle, 136), 250, canvas.Alpha(winner.color(s), 0.7), since)
	for i, r := range slices.Backward(rows) {
		drawStep(s, r, i, middle+steps[i].across*stepWidth, age)
	}
	s.Canvas.Gradient(image.Rect(0, floor, canvas.Width, canvas.Height), ui.Slate, ui.Night)
	s.Canvas.Rect(0, floor, canvas.Width, 1, ui.Edge)
	if since < 0 {
		return
	}
	title := winner.Name + " wins the match!"
	shout(s, title, canvas.Width/2, 22, min(3, (canvas.Width-2*ui.Padding)/canvas.TextWidth(title)), winner.color(s))
	s.UI.Trophy(ui.Gold, image.Pt(middle, floor-steps[0].height+42), since)
	for i, from := range [...]image.Point{{middle, 90}, {110, 110}, {canvas.Width - 110, 110}} {
		s.UI.Confetti(from, (since-ui.StampTicks-i*45)%200, winner.color(s), ui.Bright, ui.Gold.Color())
	}
}

// drawStep raises a step out of the floor, with its runner on it.
func drawStep(s *stage.Stage, r Row, i, x, age int) {
	left := float32(max(0, (domain.MaxRunners-i)*riseTicks-age)) / riseTicks
	top, ink := floor-steps[i].height+int(left*left*220), places[i].ink
	if left >= 1 {
		return
	}
	block := canvas.XYWH(x-stepWidth/2+2, top, stepWidth-4, steps[i].height)
	s.Canvas.Gradient(block, canvas.Mix(ui.Raised, ink, 0.3), ui.Slate)
	s.Canvas.Outline(block, ui.Edge)
	s.Canvas.Rect(block.Min.X-1, top, block.Dx()+2, 3, ink)
	model := render.Model{Actor: int(r.Actor), Scale: 3}
	if i == 0 {
		if model.Scale = 4; age >= crownedAt {
			model.Gait = render.Cheering
		}
	} else {
		shout(s, places[i].name, x, top+(block.Dy()-28)/2+1, 2, ink)
		s.Canvas.TextStyled(r.Name, x, top-79, canvas.TextStyle{Color: r.color(s), Shadow: ui.Night, Align: canvas.Center, MaxWidth: stepWidth})
	}
	s.Art.DrawModel(model, image.Pt(x, top), age+17*i)
	drawStars(s, x, block.Max.Y-ui.IconSize-3, r.Wins)
}
