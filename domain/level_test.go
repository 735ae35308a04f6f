package domain_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	. "github.com/ghostline-game/ghostline/domain"
)

func furnished() *Level {
	l := draw("....", "S..G", "####")
	l.Platforms = []Mover{{Path: path(1, 1, 2, 1), Width: 1, Speed: 60}}
	l.Saws = []Mover{{Path: path(2, 0), Speed: 60}}
	l.Signs = []Sign{{Text: "Go"}}
	return l
}

func TestAnUnplayableLevelIsRefusedWithItsCause(t *testing.T) {
	for cause, spoil := range map[string]func(*Level){
		"the map is empty":          func(l *Level) { l.Height = 0 },
		"the limit is 1024x512":     func(l *Level) { l.Width = MaxWidth + 1 },
		"cannot have 11 tiles":      func(l *Level) { l.Tiles = l.Tiles[1:] },
		"'?' (column 1, row 0)":     func(l *Level) { l.Tiles[1] = '?' },
		"a second start":            func(l *Level) { l.Tiles[5] = Start },
		"no start":                  func(l *Level) { l.Tiles[4] = Air },
		"no goal":                   func(l *Level) { l.Tiles[7] = Air },
		"does not fit at the start": func(l *Level) { l.Tiles[0] = Solid },
		"2001 pieces":               func(l *Level) { l.Saws, l.Tiles[1] = slices.Repeat(l.Saws, MaxPieces-1), Key },
		"platform 1: width 0":       func(l *Level) { l.Platforms[0].Width = 0 },
		"saw 1: a saw has no width": func(l *Level) { l.Saws[0].Width = 1 },
		"speed 481":                 func(l *Level) { l.Saws[0].Speed = MaxMoverSpeed + 1 },
		"the path has 0 points":     func(l *Level) { l.Saws[0].Path = nil },
		"[4, 1] is outside":         func(l *Level) { l.Platforms[0].Path[1].Col = 4 },
		"the name has 81":           func(l *Level) { l.Name = strings.Repeat("é", MaxNameLength+1) },
		"not valid UTF-8":           func(l *Level) { l.Signs[0].Text = "\xff" },
		"the limit is 200 signs":    func(l *Level) { l.Signs = slices.Repeat(l.Signs, MaxSigns+1) },
		"sign 1: [0, -1]":           func(l *Level) { l.Signs[0].At.Row = -1 },
		"faster than gold":          func(l *Level) { l.Medals = Medals{Gold: 60, Bronze: 30} },
		"outside 0 to 6 hours":      func(l *Level) { l.Medals.Ace = -1 },
	} {
		l := furnished()
		spoil(l)
		_, err := NewCourse(l)
		_, placed := errors.AsType[*LevelError](err)
		expect(t, placed && strings.Contains(err.Error(), cause), "got %v, want %s", err, cause)
	}
}

func TestALevelsIdentityFollowsOnlyWhatAffectsPlay(t *testing.T) {
	original := furnished()
	dressed := original.Clone()
	dressed.Name, dressed.Author, dressed.Theme, dressed.Signs[0].Text, dressed.Medals.Gold = "a", "b", "c", "d", 5
	equal(t, "identity", dressed.ID(), original.ID())
	for name, change := range map[string]func(*Level){
		"seed":  func(l *Level) { l.Seed++ },
		"tile":  func(l *Level) { l.Tiles[1] = Ice },
		"shape": func(l *Level) { l.Width, l.Height = l.Height, l.Width },
		"path":  func(l *Level) { l.Platforms[0].Path[0].Row++ },
		"width": func(l *Level) { l.Platforms[0].Width++ },
		"speed": func(l *Level) { l.Saws[0].Speed++ },
	} {
		changed := original.Clone()
		change(changed)
		expect(t, changed.ID() != original.ID(), "the identity ignores the %s", name)
	}
}

func TestTheLargestMapPlaysAtItsFarCorner(t *testing.T) {
	l := draw(stack(MaxHeight-2, air(MaxWidth)), air(MaxWidth-9)+"S...W...G", ground(MaxWidth))
	l.Saws = []Mover{{Path: path(0, 0, MaxWidth-1, MaxHeight-1), Speed: 1}}
	start(t, l, StandardTuning(), 1).do(frost, right).await(Finished).saw(Chilled, 1)
}
