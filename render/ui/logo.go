package ui

import (
	"image"
	"math"

	"github.com/ghostline-game/ghostline/render/canvas"
)

// The size of the logo in pixels, without its trail.
const (
	LogoWidth  = 350
	LogoHeight = letterHeight + 2
)

const (
	letterHeight = 44
	letterGap    = 5
	slantRows    = 4 // the letters lean one pixel in this many rows
	ghostLetters = 5 // GHOST is spectral and LINE is white
)

// logoLetters spells GHOSTLINE, each letter upright and letterHeight tall.
var logoLetters = [...]struct {
	width int
	shape shape
}{
	{35, polygon([]point{{7, 0}, {35, 0}, {35, 9}, {12, 9}, {10, 11}, {10, 33}, {12, 35}, {25, 35}, {25, 27}, {17, 27}, {17, 19}, {35, 19}, {35, 44}, {7, 44}, {0, 37}, {0, 7}}...)},
	{35, polygon([]point{{0, 0}, {10, 0}, {10, 17}, {25, 17}, {25, 0}, {35, 0}, {35, 44}, {25, 44}, {25, 26}, {10, 26}, {10, 44}, {0, 44}}...)},
	{38, logoO},
	{34, polygon([]point{{7, 0}, {34, 0}, {34, 9}, {12, 9}, {10, 11}, {10, 15}, {12, 17}, {27, 17}, {34, 24}, {34, 37}, {27, 44}, {0, 44}, {0, 35}, {22, 35}, {24, 33}, {24, 28}, {22, 26}, {7, 26}, {0, 19}, {0, 7}}...)},
	{34, polygon([]point{{0, 0}, {34, 0}, {34, 9}, {22, 9}, {22, 44}, {12, 44}, {12, 9}, {0, 9}}...)},
	{31, polygon([]point{{0, 0}, {10, 0}, {10, 35}, {31, 35}, {31, 44}, {0, 44}}...)},
	{18, polygon([]point{{0, 0}, {18, 0}, {18, 9}, {14, 9}, {14, 35}, {18, 35}, {18, 44}, {0, 44}, {0, 35}, {4, 35}, {4, 9}, {0, 9}}...)},
	{38, polygon([]point{{0, 0}, {11, 0}, {28, 26}, {28, 0}, {38, 0}, {38, 44}, {27, 44}, {10, 18}, {10, 44}, {0, 44}}...)},
	{33, polygon([]point{{0, 0}, {33, 0}, {33, 9}, {10, 9}, {10, 17}, {28, 17}, {28, 26}, {10, 26}, {10, 35}, {33, 35}, {33, 44}, {0, 44}}...)},
}

// The O is a ghost: a dome with a ragged hem and two eyes.
var logoGhost = polygon([]point{{11, 0}, {27, 0}, {34, 4}, {38, 12}, {38, 44}, {34, 44}, {28.5, 38}, {22, 44}, {16, 44}, {9.5, 38}, {4, 44}, {0, 44}, {0, 12}, {4, 4}}...)

func logoO(p point) bool {
	eye := math.Hypot((math.Abs(p.x-21)-7.5)/4, (p.y-17)/6.5) <= 1
	return !eye && logoGhost(p)
}

// logoLetterAt returns which letter covers a pixel of the logo, or -1.
func logoLetterAt(x, y int) int {
	x -= 1 + (letterHeight-y)/slantRows
	for i, letter := range &logoLetters {
		if x < letter.width {
			if x >= 0 && letter.shape(point{float64(x) + 0.5, float64(y) - 0.5}) {
				return i
			}
			break
		}
		x -= letter.width + letterGap
	}
	return -1
}

// LogoPicture is the game's name, without its trail.
func LogoPicture() *image.NRGBA {
	white := newMetal(0xffffff, 0xdfe4ff, 0x8f7bff)
	covers := func(x, y int) bool { return logoLetterAt(x, y) >= 0 }
	return emboss(LogoWidth, LogoHeight, covers, func(x, y int) (metal, canvas.Color) {
		m := spectral
		if logoLetterAt(x, y) >= ghostLetters {
			m = white
		}
		const bands = 8 // flat bands of colour suit pixel art better than a smooth blend
		depth := float32(y*bands/LogoHeight) / (bands / 2)
		if depth < 1 {
			return m, canvas.Mix(m.light, m.mid, 0.3+depth*0.7)
		}
		return m, canvas.Mix(m.mid, m.dark, depth-0.9)
	})
}

// Logo draws the game's name with its middle at x and its top at y. Its
// after-images waver as tick grows.
func (p *Painter) Logo(x, y, tick int) {
	if p.logo.W == 0 {
		p.logo = p.c.Add(LogoPicture())
	}
	x -= LogoWidth / 2
	const echoes, strip = 3, 2
	for echo := echoes; echo > 0; echo-- {
		style := canvas.Style{Flash: canvas.Mix(Accent, Violet, float32(echo)/2), Fade: 0.55 + 0.11*float32(echo)}
		for row := 0; row < LogoHeight; row += strip {
			waver := math.Sin(float64(tick)/24 + float64(row)/7 + float64(echo))
			behind := int(float64(echo) * (9 + 1.5*waver))
			p.c.DrawStyled(p.logo.Sub(0, row, LogoWidth, strip-min(echo-1, 1)), x-behind, y+row, style)
		}
	}
	p.c.DrawStyled(p.logo, x, y+3, canvas.Style{Flash: Night})
	p.c.Draw(p.logo, x, y)
	line := canvas.XYWH(x-40, y+LogoHeight+6, LogoWidth+24, 2)
	p.c.GradientAcross(line, canvas.Alpha(Violet, 0), Accent)
	p.c.Rect(line.Max.X, line.Min.Y, 4, 2, Bright)
}
