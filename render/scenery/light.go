package scenery

import (
	"image"
	"image/color"

	"github.com/ghostline-game/ghostline/render/sheet"
)

// Light is what a sky holds. Its colours are the ramps of the same name.
type Light struct {
	// OrbAt is the middle of the sun or moon on the screen.
	OrbAt image.Point
	// Stars is how many show.
	Stars int
	// Aurora hangs curtains of light, and Galaxy a band of faint stars.
	Aurora, Galaxy bool

	orb    func(s *silhouette, radius int) // nil if clouds hide it
	radius int
	clouds cloudCover
	land   int // eighths of the scenery's colour that are the world's own
}

// cloudCover is so many clouds of some height, each a step lower than the last.
type cloudCover struct{ count, top, step, height int }

var lights = map[string]Light{
	"dawn":      {OrbAt: image.Pt(536, 138), Stars: 16, orb: sun, radius: 28, clouds: cloudCover{5, 40, 24, 20}, land: 2},
	"morning":   {OrbAt: image.Pt(124, 84), orb: sun, radius: 17, clouds: cloudCover{5, 24, 26, 46}, land: 6},
	"noon":      {OrbAt: image.Pt(528, 58), orb: sun, radius: 20, clouds: cloudCover{3, 30, 34, 22}, land: 5},
	"afternoon": {OrbAt: image.Pt(508, 104), orb: sun, radius: 30, clouds: cloudCover{4, 28, 30, 36}, land: 2},
	"sunset":    {OrbAt: image.Pt(536, 146), Stars: 40, orb: sun, radius: 42, clouds: cloudCover{4, 36, 34, 28}, land: 1},
	"dusk":      {OrbAt: image.Pt(132, 92), Stars: 60, orb: crescent, radius: 26, clouds: cloudCover{3, 110, 26, 20}, land: 1},
	"moonlight": {OrbAt: image.Pt(104, 104), Stars: 40, orb: moon, radius: 48, clouds: cloudCover{4, 44, 34, 22}, land: 1},
	"midnight":  {OrbAt: image.Pt(520, 70), Stars: 150, Galaxy: true, orb: crescent, radius: 15, land: 1},
	"aurora":    {OrbAt: image.Pt(500, 74), Stars: 130, Aurora: true, orb: moon, radius: 22, clouds: cloudCover{2, 140, 34, 26}, land: 1},
	"overcast":  {OrbAt: image.Pt(130, 60), clouds: cloudCover{MostClouds, -14, 17, 52}, land: 3},
	"storm":     {OrbAt: image.Pt(510, 60), clouds: cloudCover{MostClouds, -20, 15, 60}, land: 1},
	"haze":      {OrbAt: image.Pt(120, 98), orb: sun, radius: 34, clouds: cloudCover{6, 40, 20, 18}, land: 1},
	"blaze":     {OrbAt: image.Pt(528, 122), orb: barredSun, radius: 60, clouds: cloudCover{4, 20, 34, 38}, land: 1},
	"eclipse":   {OrbAt: image.Pt(136, 88), Stars: 70, orb: eclipse, radius: 46, clouds: cloudCover{2, 140, 24, 20}, land: 1},
}

// Colors are those of one light on one world.
type Colors struct {
	// Sky runs from the top down, and Layers from far to near.
	Sky    []color.NRGBA
	Layers [4]color.NRGBA
	// Glint is on what faces the light, Orb is the sun or moon, and Lamp is in windows.
	Glint, Orb, Lamp color.NRGBA
	// Far multiplies the paints of landmarks, and Near the colours of rock and props.
	Far, Near color.NRGBA
}

func colorsOf(art *sheet.Sheet, theme Theme, light string) Colors {
	of := art.Ramp(light + ".light")
	c := Colors{Sky: art.Ramp(light + ".sky"), Glint: of[0], Orb: of[1], Lamp: of[2], Far: of[3], Near: of[4]}
	for i, land := range art.Ramp(theme.String() + ".land") {
		c.Layers[i] = blend(art.Ramp(light + ".scenery")[i], multiply(land, c.Far), lights[light].land, 8)
	}
	if light == worlds[theme].look.Light { // the world's colours were chosen in it
		c.Layers, c.Near = [4]color.NRGBA(art.Ramp(theme.String()+".scenery")), color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	}
	return c
}

func multiply(a, b color.NRGBA) color.NRGBA {
	return color.NRGBA{R: uint8(int(a.R) * int(b.R) / 0xff), G: uint8(int(a.G) * int(b.G) / 0xff), B: uint8(int(a.B) * int(b.B) / 0xff), A: 0xff}
}

func sun(s *silhouette, r int) {
	s.oval(r, r, r, r, body)
	s.oval(r, r, r-3, r-3, lit)
}

func barredSun(s *silhouette, r int) {
	sun(s, r)
	for i := range 6 {
		s.rect(0, r-8+i*11, 2*r, 1+i, empty)
	}
}

func moon(s *silhouette, r int) {
	s.oval(r, r, r, r, body)
	s.oval(r+1, r-1, r-2, r-2, lit)
	for _, sea := range [...]struct{ x, y, w, h int }{{34, 30, 11, 8}, {44, 37, 8, 7}, {66, 34, 7, 6}, {27, 54, 6, 9}, {60, 64, 10, 6}, {76, 54, 3, 3}, {44, 76, 3, 2}, {56, 16, 3, 2}} {
		s.oval(sea.x*r/48, sea.y*r/48, sea.w*r/48, sea.h*r/48, body)
	}
}

func crescent(s *silhouette, r int) {
	s.oval(r, r, r, r, lit)
	s.oval(r+r/6, r-r/8, r*5/6, r*5/6, body)
	s.oval(r+r/4, r-r/4, r*5/6, r*5/6, empty)
	s.rect(r+r/4, 0, r-r/4, r-r/4, empty)
}

func eclipse(s *silhouette, r int) {
	s.oval(r, r, r-8, r-8, body)
	s.oval(r, r, r-10, r-10, lit)
	s.oval(r+1, r+1, r-12, r-12, shaded)
	s.oval(r-25, r-25, 5, 5, lit)
}

// orbImage is nil for a light with no sun or moon.
func (l *Light) orbImage(c *Colors) *image.RGBA {
	if l.orb == nil {
		return nil
	}
	s := newSilhouette(2*l.radius, 2*l.radius, 0)
	l.orb(s, l.radius)
	return s.flat(&sheet.Palette{body: blend(c.Orb, c.Glint, 1, 2), lit: c.Orb, shaded: c.Sky[0]})
}

// cloudImage colours the i-th cloud by the sky about it: white by day, and else dark with a bright underside.
func (l *Light) cloudImage(c *Colors, i int) *image.RGBA {
	cover := l.clouds
	band := min(max(cover.top+i*cover.step+cover.height/2, 0)/31, len(c.Sky)-4)
	inks := sheet.Palette{body: blend(c.Sky[band+1], c.Sky[band+2], 1, 2), lit: c.Sky[band+3]}
	if l.orb != nil && l.Stars == 0 && l.land > 1 {
		inks = sheet.Palette{body: blend(c.Sky[band+1], c.Orb, 1, 2), lit: blend(c.Sky[band+1], c.Orb, 1, 4)}
	}
	return cloud(uint64(i+cover.height), 90+2*cover.height+i%3*44, cover.height-i%2*cover.height/5).flat(&inks)
}
