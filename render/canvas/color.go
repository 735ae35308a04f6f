package canvas

import "image/color"

// Color is a colour whose alpha is not premultiplied.
type Color = color.NRGBA

// White leaves a sprite as it is when used as a tint.
var White = RGB(0xffffff)

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Alpha returns c with its opacity multiplied by opacity, from 0 to 1.
func Alpha(c Color, opacity float32) Color {
	c.A = uint8(float32(c.A)*unit(opacity) + 0.5)
	return c
}

// Mix returns a at t = 0, b at t = 1, and a blend in between.
func Mix(a, b Color, t float32) Color {
	t = unit(t)
	mix := func(a, b uint8) uint8 { return uint8(lerp(float32(a), float32(b), t) + 0.5) }
	return Color{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Multiply returns a as it looks when tinted by b.
func Multiply(a, b Color) Color {
	times := func(a, b uint8) uint8 { return uint8(int(a) * int(b) / 0xff) }
	return Color{R: times(a.R, b.R), G: times(a.G, b.G), B: times(a.B, b.B), A: times(a.A, b.A)}
}

func unit(v float32) float32 {
	switch {
	case v > 1:
		return 1
	case v > 0:
		return v
	}
	return 0
}

func lerp(a, b, t float32) float32 { return a + (b-a)*t }

// paint is what the shader does to a quad, premultiplied by alpha.
type paint struct {
	r, g, b, a             float32
	flashR, flashG, flashB float32
}

func tinted(c Color) paint {
	a := float32(c.A) * (1.0 / 0xff)
	scale := a * (1.0 / 0xff)
	return paint{r: float32(c.R) * scale, g: float32(c.G) * scale, b: float32(c.B) * scale, a: a}
}
