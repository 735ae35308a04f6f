package render

import (
	"image"
	imagecolor "image/color"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// bandGap is the pixels between the bands of a RouteMap.
const bandGap = 6

// RouteMap is a whole level at once, with runners' lines over it. A long level is
// cut into bands, which read like lines of text.
type RouteMap struct {
	art   *Art
	level *domain.Level
	area  image.Rectangle
	scale float32         // screen pixels to a world pixel
	band  image.Rectangle // the first
	bands int
	// tracks has a dot for every place that Track was given, until it is in the atlas.
	tracks *image.RGBA
	labels labels
}

// NewRouteMap lays a level out as large as fits in an area. Only the latest one can be drawn; see Current.
func (a *Art) NewRouteMap(level *domain.Level, area image.Rectangle) *RouteMap {
	m := &RouteMap{art: a, level: level, area: area, tracks: image.NewRGBA(image.Rectangle{Max: area.Max})}
	const largest, large, mostBands, worthACut = 0.75, 0.2, 6, 1.3
	extent := vecOf(extentOf(level))
	for bands := 1; bands <= mostBands && m.scale < large; bands++ {
		across, down := float32(bands*(area.Dx()-1))/extent.x, float32((area.Dy()+bandGap)/bands-bandGap)/extent.y
		if scale := min(across, down, largest); scale > worthACut*m.scale {
			m.scale, m.bands = scale, bands
		}
	}
	size := extent.times(m.scale).pixel()
	m.band = ui.Centered(area, size.X/m.bands+1, m.bands*(size.Y+bandGap)-bandGap)
	m.band.Max.Y = m.band.Min.Y + size.Y
	a.overview.routes = m
	return m
}

// Current reports whether no other RouteMap has been made since.
func (m *RouteMap) Current() bool { return m.art.overview.routes == m }

func (m *RouteMap) bandArea(i int) image.Rectangle {
	return m.band.Add(image.Pt(0, i*(m.band.Dy()+bandGap)))
}

// ToScreen returns where a world pixel is drawn.
func (m *RouteMap) ToScreen(world image.Point) image.Point {
	at := vecOf(world).times(m.scale).pixel()
	band := max(0, min(at.X/m.band.Dx(), m.bands-1))
	return m.bandArea(band).Min.Add(image.Pt(at.X-band*m.band.Dx(), max(0, min(at.Y, m.band.Dy()-1))))
}

// Track adds a faint dot that stays. Any number cost nothing to draw, but all must come before the first Draw.
func (m *RouteMap) Track(world image.Point, color canvas.Color) {
	at := m.ToScreen(world)
	m.tracks.SetRGBA(at.X, at.Y, imagecolor.RGBA{color.R / 3, color.G / 3, color.B / 3, 0xff / 3})
}

// Draw draws the level and the tracks.
func (m *RouteMap) Draw() {
	a, c := m.art, m.art.canvas
	if m.tracks != nil {
		a.show(&a.overview.tracks, ui.Screen.Max, m.tracks)
	}
	m.tracks, m.labels.taken = nil, m.labels.taken[:0]
	tiles, size := a.overviewOf(m.level, a.theme(m.level.Theme)), vecOf(extentOf(m.level)).times(m.scale).pixel()
	for i := range m.bands {
		band := m.bandArea(i)
		c.Outline(band.Inset(-1), slate)
		c.PushClip(band)
		c.Stretch(tiles, canvas.XYWH(band.Min.X-i*band.Dx(), band.Min.Y, size.X, size.Y), canvas.RGB(0x8c8ca0)) // dim, so that the lines stand out
		c.Pop()
	}
	c.Draw(a.overview.tracks.Sprite, 0, 0)
}

// DrawLine joins the first n places that at gives, but not across a respawn or from band to band.
func (m *RouteMap) DrawLine(n int, at func(i int) image.Point, color canvas.Color) {
	const shortest = 3 // pixels, below which a stretch joins the next
	var from, last image.Point
	for i := range n {
		to := m.ToScreen(at(i))
		if i == 0 || vecOf(to.Sub(last)).length() > max(8, 8*tileSize*m.scale) {
			from = to
		} else if i == n-1 || vecOf(to.Sub(from)).length() >= shortest {
			m.art.canvas.Line(from.X, from.Y, to.X, to.Y, color)
			from = to
		}
		last = to
	}
}

// DrawRunner draws a runner as a dot: a large one with their name, if they have one and it has room.
func (m *RouteMap) DrawRunner(r *domain.Runner, name string, color canvas.Color) {
	a, at := m.art, m.ToScreen(pointOf(r.Box().Centre()))
	if name == "" {
		a.canvas.Rect(at.X-1, at.Y-1, 2, 2, color)
		return
	}
	a.ring(at, 4, 4, ink)
	a.ring(at, 3, 3, color)
	for _, rise := range [...]int{11, -11, 22} {
		if tag := keepWithin(tagAt(name, ui.NoMedal, at.Sub(image.Pt(0, rise))), m.area); m.labels.claim(tag) {
			a.drawTag(name, ui.NoMedal, tag, canvas.Mix(color, white, 0.25))
			return
		}
	}
}
