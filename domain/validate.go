package domain

import (
	"fmt"
	"unicode/utf8"
)

// Section is the part of a level that a [LevelError] is about.
type Section string

// The sections, named as in a level file.
const (
	InName     Section = "name"
	InAuthor   Section = "author"
	InTheme    Section = "theme"
	InLight    Section = "light"
	InWeather  Section = "weather"
	InLandmark Section = "landmark"
	InMap      Section = "map"
	InPlatform Section = "platform"
	InSaw      Section = "saw"
	InSign     Section = "sign"
	InPiece    Section = "piece"
	InMedals   Section = "medals"
)

// LevelError is a mistake in a level, with enough of its place for a file
// reader to name the line and for the editor to point at it.
type LevelError struct {
	Section Section
	Index   int    // which platform, saw, sign or piece, from 0
	Key     string // which of its keys, or which medal; may be empty
	Cell    *Cell  // where on the map, if the mistake has one place
	Cause   string
}

func (e *LevelError) Error() string {
	switch {
	case e.Section == InPlatform || e.Section == InSaw || e.Section == InSign || e.Section == InPiece:
		return fmt.Sprintf("%s %d: %s", e.Section, e.Index+1, e.Cause)
	case e.Cell != nil:
		return fmt.Sprintf("%s (column %d, row %d)", e.Cause, e.Cell.Col, e.Cell.Row)
	}
	return e.Cause
}

// Validate reports, as a [*LevelError], why the level cannot be played.
func (l *Level) Validate() error {
	if err := l.ValidateDraft(); err != nil {
		return err
	}
	if err := l.validateMap(); err != nil {
		return err
	}
	if err := l.validatePlacing(); err != nil {
		return err
	}
	return nil
}

// ValidateDraft is the part of Validate that even an unfinished level must
// pass: sizes, glyphs, paths, properties and text. It needs no start or goal.
func (l *Level) ValidateDraft() error {
	for _, check := range []func() *LevelError{l.validateGrid, l.validateMovers, l.validateFixtures, l.validateWaitsAndWires, l.validateText, l.validateMedals} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func mapError(at *Cell, cause string) *LevelError {
	return &LevelError{Section: InMap, Cell: at, Cause: cause}
}

func (l *Level) cellOf(index int) *Cell { return &Cell{index % l.Width, index / l.Width} }

func (l *Level) validateGrid() *LevelError {
	switch {
	case l.Width < 1 || l.Height < 1:
		return mapError(nil, "the map is empty")
	case l.Width > MaxWidth || l.Height > MaxHeight:
		return mapError(nil, fmt.Sprintf("the map is %dx%d tiles; the limit is %dx%d", l.Width, l.Height, MaxWidth, MaxHeight))
	case len(l.Tiles) != l.Width*l.Height:
		return mapError(nil, fmt.Sprintf("a %dx%d map cannot have %d tiles", l.Width, l.Height, len(l.Tiles)))
	}
	var known [256]bool
	for _, info := range Tiles() {
		known[info.Tile] = true
	}
	for i, tile := range l.Tiles {
		if !known[tile] {
			return mapError(l.cellOf(i), fmt.Sprintf("unknown glyph %q", rune(tile)))
		}
	}
	return nil
}

func (l *Level) validateMap() *LevelError {
	table := NewTileTable()
	var start *Cell
	goals, pieces := 0, len(l.Platforms)+len(l.Saws)
	for i, tile := range l.Tiles {
		switch {
		case tile == Start && start != nil:
			return mapError(l.cellOf(i), "a second start (S); a level has exactly one")
		case tile == Start:
			start = l.cellOf(i)
		case tile == Goal:
			goals++
		case table[tile]&counted != 0 && !l.continuesRun(i, table[tile]):
			pieces++
		}
	}
	switch {
	case start == nil:
		return mapError(nil, "the map has no start (S)")
	case goals == 0:
		return mapError(nil, "the map has no goal (G)")
	case pieces > MaxPieces:
		return mapError(nil, tooManyPieces(pieces))
	}
	above, below := Cell{start.Col, start.Row - 1}, Cell{start.Col, start.Row + 1}
	if table[l.At(above)]&(solid|sloped) != 0 && (!l.Contains(below) || table[l.At(below)]&(solid|sloped) != 0) {
		return mapError(start, "the runner is 2 tiles tall and does not fit at the start (S); leave air above it, as dots if that is the top row")
	}
	return nil
}

func tooManyPieces(count int) string {
	return fmt.Sprintf("%d pieces move or change; the limit is %d", count, MaxPieces)
}

// continuesRun reports whether a tile belongs to the same piece as the one above.
func (l *Level) continuesRun(index int, t traits) bool {
	return t&joined != 0 && index >= l.Width && l.Tiles[index-l.Width] == l.Tiles[index]
}

func (l *Level) validateMovers() *LevelError {
	if count := len(l.Platforms) + len(l.Saws); count > MaxPieces {
		return mapError(nil, tooManyPieces(count))
	}
	for i, m := range l.Platforms {
		if key, cause := l.moverFault(m, InPlatform); cause != "" {
			return &LevelError{Section: InPlatform, Index: i, Key: key, Cause: cause}
		}
	}
	for i, m := range l.Saws {
		if key, cause := l.moverFault(m, InSaw); cause != "" {
			return &LevelError{Section: InSaw, Index: i, Key: key, Cause: cause}
		}
	}
	return nil
}

func (l *Level) moverFault(m Mover, section Section) (key, cause string) {
	switch {
	case section == InSaw && m.Width != 0:
		return "width", "a saw has no width"
	case section == InPlatform && (m.Width < 1 || m.Width > MaxPlatformWidth):
		return "width", fmt.Sprintf("width %d is outside 1 to %d tiles", m.Width, MaxPlatformWidth)
	case m.Speed < 1 || m.Speed > MaxMoverSpeed:
		return "speed", fmt.Sprintf("speed %d is outside 1 to %d pixels a second", m.Speed, MaxMoverSpeed)
	case len(m.Path) < 1 || len(m.Path) > MaxPathPoints:
		return "path", fmt.Sprintf("the path has %d points; it needs 1 to %d", len(m.Path), MaxPathPoints)
	}
	for _, c := range m.Path {
		if !l.Contains(c) {
			return "path", l.outside(c)
		}
	}
	return waitOrWireFault(m)
}

func (l *Level) outside(c Cell) string {
	return fmt.Sprintf("[%d, %d] is outside the %dx%d map", c.Col, c.Row, l.Width, l.Height)
}

func (l *Level) validateText() *LevelError {
	texts := []string{l.Name, l.Author, l.Theme, l.Look.Light, l.Look.Weather, l.Look.Landmark}
	for i, section := range []Section{InName, InAuthor, InTheme, InLight, InWeather, InLandmark} {
		if cause := textFault(texts[i], MaxNameLength); cause != "" {
			return &LevelError{Section: section, Cause: "the " + string(section) + cause}
		}
	}
	if len(l.Signs) > MaxSigns {
		return &LevelError{Section: InSign, Index: MaxSigns, Cause: fmt.Sprintf("the limit is %d signs", MaxSigns)}
	}
	for i, sign := range l.Signs {
		if !l.Contains(sign.At) {
			return &LevelError{Section: InSign, Index: i, Key: "at", Cause: l.outside(sign.At)}
		}
		if cause := textFault(sign.Text, MaxSignLength); cause != "" {
			return &LevelError{Section: InSign, Index: i, Key: "text", Cause: "the text" + cause}
		}
	}
	return nil
}

func textFault(text string, limit int) string {
	if !utf8.ValidString(text) {
		return " is not valid UTF-8"
	}
	if length := utf8.RuneCountInString(text); length > limit {
		return fmt.Sprintf(" has %d characters; the limit is %d", length, limit)
	}
	return ""
}

func (l *Level) validateMedals() *LevelError {
	names := []string{"ace", "gold", "silver", "bronze"}
	times := []Tick{l.Medals.Ace, l.Medals.Gold, l.Medals.Silver, l.Medals.Bronze}
	better := 0
	for i, time := range times {
		switch {
		case time < 0 || time > MaxTicks:
			return &LevelError{Section: InMedals, Key: names[i], Cause: "the " + names[i] + " time is outside 0 to 6 hours"}
		case time == 0:
			continue
		case time < times[better]:
			return &LevelError{Section: InMedals, Key: names[i], Cause: "the " + names[i] + " time is faster than " + names[better]}
		}
		better = i
	}
	return nil
}
