// Package drawing reads pictures that are written as lists of shapes, and paints
// them as shaded pixel art. It is for things too large to type as grids. It needs
// no engine. docs/art.md describes the format.
package drawing

// Drawing is one picture. Its origin is the middle of its foot, and y runs up.
type Drawing struct {
	// Parts run from back to front. The first stands still.
	Parts   []Part
	Effects []Effect
}

// Part is some shapes that move as one.
type Part struct {
	Motion Motion
	// X and Y are the pivot of a Spin or Sway, and the reach of a Slide.
	X, Y float64
	// Seconds is how long one cycle takes. A Spin with less than 0 goes anticlockwise.
	Seconds float64
	// Degrees is how far a Sway goes to each side.
	Degrees float64

	shapes []shape
}

// Motion is how a Part moves.
type Motion string

// The motions.
const (
	Still Motion = "still"
	Spin  Motion = "spin"
	Sway  Motion = "sway"
	Slide Motion = "slide"
)

// Effect is something that the game draws afresh in each frame.
type Effect struct {
	Kind       EffectKind
	Paint      byte
	X, Y, Size float64
}

// EffectKind is a kind of Effect.
type EffectKind string

// The kinds of Effect.
const (
	Shine EffectKind = "shine" // a round light
	Smoke EffectKind = "smoke" // puffs that rise
	Beam  EffectKind = "beam"  // a light that sweeps round
	Pour  EffectKind = "pour"  // streaks that fall, as far as Size
)

// shape is one line of a drawing.
type shape struct {
	paint   byte
	trace   func(*pen, []float64)
	numbers []float64

	both, on, flat bool
	row, round     [3]float64 // how many, and then the step or the centre
}
