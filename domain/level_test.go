package domain_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func furnished() *domain.Level {
	l := draw("....", "S..G", "####")
	l.Platforms = []domain.Mover{{Path: path(1, 1, 2, 1), Width: 1, Speed: 60}}
	l.Saws = []domain.Mover{{Path: path(2, 0), Speed: 60}}
	l.Signs = []domain.Sign{{Text: "Go"}}
	return l
}

func TestAnUnplayableLevelIsRefusedWithItsCause(t *testing.T) {
	for cause, spoil := range map[string]func(*domain.Level){
		"the map is empty":          func(l *domain.Level) { l.Height = 0 },
		"the limit is 1024x512":     func(l *domain.Level) { l.Width = domain.MaxWidth + 1 },
		"cannot have 11 tiles":      func(l *domain.Level) { l.Tiles = l.Tiles[1:] },
		"'?' (column 1, row 0)":     func(l *domain.Level) { l.Tiles[1] = '?' },
		"a second start":            func(l *domain.Level) { l.Tiles[5] = domain.Start },
		"no start":                  func(l *domain.Level) { l.Tiles[4] = domain.Air },
		"no goal":                   func(l *domain.Level) { l.Tiles[7] = domain.Air },
		"does not fit at the start": func(l *domain.Level) { l.Tiles[0] = domain.Solid },
		"2001 pieces":               func(l *domain.Level) { l.Saws, l.Tiles[1] = slices.Repeat(l.Saws, domain.MaxPieces-1), domain.Key },
		"platform 1: width 0":       func(l *domain.Level) { l.Platforms[0].Width = 0 },
		"saw 1: a saw has no width": func(l *domain.Level) { l.Saws[0].Width = 1 },
		"speed 481":                 func(l *domain.Level) { l.Saws[0].Speed = domain.MaxMoverSpeed + 1 },
		"the path has 0 points":     func(l *domain.Level) { l.Saws[0].Path = nil },
		"[4, 1] is outside":         func(l *domain.Level) { l.Platforms[0].Path[1].Col = 4 },
		"the name has 81":           func(l *domain.Level) { l.Name = strings.Repeat("é", domain.MaxNameLength+1) },
		"not valid UTF-8":           func(l *domain.Level) { l.Signs[0].Text = "\xff" },
		"the limit is 200 signs":    func(l *domain.Level) { l.Signs = slices.Repeat(l.Signs, domain.MaxSigns+1) },
		"sign 1: [0, -1]":           func(l *domain.Level) { l.Signs[0].At.Row = -1 },
		"faster than gold":          func(l *domain.Level) { l.Medals = domain.Medals{Gold: 60, Bronze: 30} },
		"outside 0 to 6 hours":      func(l *domain.Level) { l.Medals.Ace = -1 },
	} {
		l := furnished()
		spoil(l)
		_, err := domain.NewCourse(l)
		_, placed := errors.AsType[*domain.LevelError](err)
		expect(t, placed && strings.Contains(err.Error(), cause), "got %v, want %s", err, cause)
	}
}

func TestALevelsIdentityFollowsOnlyWhatAffectsPlay(t *testing.T) {
	original := furnished()
	dressed := original.Clone()
	dressed.Name, dressed.Author, dressed.Theme, dressed.Signs[0].Text, dressed.Medals.Gold = "a", "b", "c", "d", 5
	dressed.Look = domain.Look{Light: "dawn", Weather: "rain", Landmark: "horn"}
	equal(t, "identity", dressed.ID(), original.ID())
	for name, change := range map[string]func(*domain.Level){
		"seed":  func(l *domain.Level) { l.Seed++ },
		"tile":  func(l *domain.Level) { l.Tiles[1] = domain.Ice },
		"shape": func(l *domain.Level) { l.Width, l.Height = l.Height, l.Width },
		"path":  func(l *domain.Level) { l.Platforms[0].Path[0].Row++ },
		"width": func(l *domain.Level) { l.Platforms[0].Width++ },
		"speed": func(l *domain.Level) { l.Saws[0].Speed++ },
	} {
		changed := original.Clone()
		change(changed)
		expect(t, changed.ID() != original.ID(), "the identity ignores the %s", name)
	}
}

func TestTheLargestMapPlaysAtItsFarCorner(t *testing.T) {
	l := draw(stack(domain.MaxHeight-2, air(domain.MaxWidth)), air(domain.MaxWidth-9)+"S...W...G", ground(domain.MaxWidth))
	l.Saws = []domain.Mover{{Path: path(0, 0, domain.MaxWidth-1, domain.MaxHeight-1), Speed: 1}}
	start(t, l, domain.StandardTuning(), 1).do(frost, right).await(domain.Finished).saw(domain.Chilled, 1)
}
