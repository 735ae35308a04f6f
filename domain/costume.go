package domain

// Costume is how a runner is dressed. It is for show: no World holds one, and
// no hash. Its zero is the courier's own red, with no trail.
type Costume struct {
	Colors Colorway
	Trail  Trail
}

// Colorway is a runner's set of colours. Files store its number, so new ones go
// at the end. A number from a later release is kept, and shown as Courier.
type Colorway uint8

// The colourways.
const (
	Courier Colorway = iota
	Moss
	Lagoon
	Rose
	Plum
	BronzeColors
	Glacier
	SilverColors
	Ember
	Midnight
	GoldColors
	AceColors
	Eclipse
	NumColorways
)

// String is the colourway's name in the settings and in the art.
func (c Colorway) String() string {
	return [NumColorways]string{"courier", "moss", "lagoon", "rose", "plum", "bronze", "glacier", "silver", "ember", "midnight", "gold", "ace", "eclipse"}[Costume{Colors: c}.Known().Colors]
}

// Trail is what a runner leaves behind them. Its numbers are kept as a Colorway's are.
type Trail uint8

// The trails.
const (
	NoTrail Trail = iota
	Leaves
	Bubbles
	Sparks
	Ribbon
	Snow
	Hearts
	Flames
	Stars
	Comet
	Rainbow
	NumTrails
)

// String is the trail's name in the settings and in the art.
func (t Trail) String() string {
	return [NumTrails]string{"none", "leaves", "bubbles", "sparks", "ribbon", "snow", "hearts", "flames", "stars", "comet", "rainbow"}[Costume{Trail: t}.Known().Trail]
}

// Known is the costume without any part that this release lacks.
func (c Costume) Known() Costume {
	if c.Colors >= NumColorways {
		c.Colors = Courier
	}
	if c.Trail >= NumTrails {
		c.Trail = NoTrail
	}
	return c
}
