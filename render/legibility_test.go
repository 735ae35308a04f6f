package render

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/render/sheet"
	"github.com/ghostline-game/ghostline/render/ui"
)

// contrast is the ratio of two colours' luminances, as WCAG defines it.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		linear := func(v uint32) float64 {
			if share := float64(v) / 0xffff; share > 0.04045 {
				return math.Pow((share+0.055)/1.055, 2.4)
			}
			return float64(v) / 0xffff / 12.92
		}
		r, g, b, _ := c.RGBA()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func distance(a, b canvas.Color) float64 {
	return math.Hypot(math.Hypot(float64(a.R)-float64(b.R), float64(a.G)-float64(b.G)), float64(a.B)-float64(b.B))
}

var medalIcons = []ui.Icon{ui.Bronze, ui.Silver, ui.Gold, ui.Ace}

// The backgrounds sample the whole colour cube, so no sky that is added later can hide a ghost.
func TestEveryGhostStandsOutFromEveryColorOfSky(t *testing.T) {
	const shades, side, enough, ratio = 5, 40, 50, 2.5 // enough pixels to trace most of a figure
	art, w := NewArt(canvas.New()), worldOn(t, field(200, 32), 1)
	var tints []canvas.Color
	for _, medal := range medalIcons {
		tints = append(tints, medal.Color())
	}
	for colors := domain.Courier + 1; colors < domain.NumColorways; colors++ {
		tints = append(tints, art.GhostColorIn(0, domain.Costume{Colors: colors}))
	}
	tints = slices.Concat(tints, art.sheet.Ramp("ghosts"), art.sheet.Ramp("ghosts.safe"))
	swatch := func(i int) (image.Rectangle, canvas.Color) {
		level := func(n int) uint8 { return uint8(n % shades * 0xff / (shades - 1)) }
		return canvas.XYWH(i%16*side, i/16*side, side, side), canvas.Color{R: level(i), G: level(i / shades), B: level(i / shades / shades), A: 0xff}
	}
	w.Runners[0].X = 3000 * domain.Pixel // far from the ghosts, which fade beside the player
	view := art.NewView(SplitScreen(0, 1))
	for _, tint := range tints {
		frame := screentest.Paint(t, art.canvas, func() {
			for i := range shades * shades * shades {
				area, sky := swatch(i)
				ghost := w.Runners[0]
				ghost.X, ghost.Y = domain.Fixed(area.Min.X+14)*domain.Pixel, domain.Fixed(area.Min.Y+10)*domain.Pixel
				art.canvas.PushClip(area)
				art.canvas.Fill(area, sky)
				view.drawGhosts(w, []Ghost{{Runner: &ghost, Color: tint}}, area)
				art.canvas.Pop()
			}
		})
		for i := range shades * shades * shades {
			area, sky := swatch(i)
			distinct := 0
			for n := 0; n < side*side && distinct < enough; n++ {
				if pixel := frame.RGBAAt(area.Min.X+n%side, area.Min.Y+n/side); pixel != color.RGBA(sky) && contrast(pixel, sky) >= ratio {
					distinct++
				}
			}
			if distinct < enough {
				t.Errorf("only %d pixels of a ghost of %v stand out from %v", distinct, tint, sky)
			}
		}
	}
}

func TestNoOrdinaryGhostWearsAMedalsColor(t *testing.T) {
	for _, tint := range NewArt(canvas.New()).sheet.Ramp("ghosts") {
		for _, medal := range medalIcons {
			if distance(tint, medal.Color()) < 60 {
				t.Errorf("%v is too like the medal's %v", tint, medal.Color())
			}
		}
	}
}

func TestTheRunnerStandsOutFromEveryBackWall(t *testing.T) {
	art := NewArt(canvas.New())
	for theme := range scenery.Theme(scenery.Themes) {
		face := art.sheet.Ramp(theme.String() + ".wall")[2]
		if contrast(art.RunnerColor(0), face) < 2.5 || face.R > face.B {
			t.Errorf("%v: the wall's %v is too light or too red for the runner", theme, face)
		}
	}
}

func TestEveryWorldHasItsOwnHazardWithWhitePointsOverRed(t *testing.T) {
	art, seen := NewArt(canvas.New()), map[string]bool{}
	hitbox := rectOf(domain.SpikeUp.Hitbox(domain.Cell{}))
	for theme := range scenery.Theme(scenery.Themes) {
		for i, frame := range art.sheet.Frames(theme.String() + ".hazard") {
			point, hasWhite := frame.Find('w')
			root, hasRed := frame.Find('r')
			if !hasWhite || !hasRed || point.Y > 2 || root.Y <= point.Y || seen[string(frame.Letters)] {
				t.Errorf("%v: frame %d has its white at %v and its red at %v, or is a copy", theme, i, point, root)
			}
			if frame.W < hitbox.Dx() || frame.H-point.Y < hitbox.Dy() || frame.H > tileSize {
				t.Errorf("%v: frame %d is smaller than what kills, or taller than its tile", theme, i)
			}
			seen[string(frame.Letters)] = true
		}
	}
}

func TestEnemiesFillTheirHitboxesAndMove(t *testing.T) {
	art := NewArt(canvas.New())
	for name, kind := range map[string]domain.Tile{"walker": domain.Walker, "flyer": domain.Flyer, "flyer_alert": domain.Flyer, "turret": domain.Turret, "wisp": domain.Wisp} {
		size, frames := rectOf((&domain.Enemy{Kind: kind}).Box()).Size(), art.sheet.Frames(name)
		for i, frame := range frames {
			box, inside, outside := canvas.XYWH((frame.W-size.X)/2, frame.H-1-size.Y, size.X, size.Y), 0, 0
			for n, letter := range frame.Letters {
				if at := image.Pt(n%frame.W, n/frame.W); letter != sheet.Clear && at.In(box) {
					inside++
				} else if letter != sheet.Clear && letter != sheet.Ink {
					outside++
				}
			}
			if inside < size.X*size.Y*3/4 || outside > inside/2 {
				t.Errorf("%s %d has %d pixels in its hitbox of %v, and %d outside", name, i, inside, size, outside)
			}
			if slices.Equal(frame.Letters, frames[(i+1)%len(frames)].Letters) {
				t.Errorf("%s stands still after frame %d", name, i)
			}
		}
	}
}

func TestWindShowsAtEveryZoomWhicheverWayItBlows(t *testing.T) {
	art, level := NewArt(canvas.New()), carved(image.Rect(0, 0, 80, 60))
	for zoom := minDetailedZoom; zoom <= 0; zoom++ {
		lens := Lens{Area: SplitScreen(0, 1), Zoom: zoom}
		draw := func(fixtures ...domain.Fixture) screentest.Frame {
			level.Fixtures = fixtures
			return screentest.Paint(t, art.canvas, func() { art.DrawLevel(level, lens, 0) })
		}
		calm := draw()
		for _, heading := range []domain.Heading{domain.Right, domain.Down, domain.Left, domain.Up} {
			wind := domain.Fixture{Kind: domain.Wind, At: domain.Cell{Col: 2, Row: 2}, Width: 12, Height: 12, Heading: heading, Speed: 60}
			blown, area, marked := draw(wind), zoom.rect(rectOf(wind.Box())).Inset(2), 0
			for n := range area.Dx() * area.Dy() {
				if x, y := area.Min.X+n%area.Dx(), area.Min.Y+n/area.Dx(); contrast(blown.At(x, y), calm.At(x, y)) >= 2 {
					marked++
				}
			}
			if marked < area.Dx()*area.Dy()/100 {
				t.Errorf("at zoom %d, wind %v marks %d pixels of %v", zoom, heading, marked, area.Size())
			}
		}
	}
}
