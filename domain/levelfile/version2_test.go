package levelfile_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

// The samples are frozen: see the note beside them.
func TestLevelsOfRelease2StillOpenWholeWithTheSameIdentity(t *testing.T) {
	const pink, red = 2, 8
	at := func(col, row int) domain.Cell { return domain.Cell{Col: col, Row: row} }
	want := &domain.Level{
		Name: "Zoë's Workshop", Author: "Zoë", Theme: "harbour", Seed: 7, Width: 56, Height: 6,
		Look: domain.Look{Light: "storm", Weather: "thunder", Landmark: "wreck"},
		Tiles: []domain.Tile("" +
			"........................................................" +
			"..............................@...............Y........." +
			"..............|.....:..................................." +
			"..............|.....:..................................." +
			`.S..L....C....|.....:..([##])..../#\..........$.......G.` +
			"########################################################"),
		Platforms: []domain.Mover{{Path: []domain.Cell{at(6, 0), at(11, 0), at(11, 1)}, Width: 3, Speed: 60, Waits: []domain.Tick{60, 0, 30}, Wire: red}},
		Saws:      []domain.Mover{{Path: []domain.Cell{at(38, 0), at(42, 0)}, Speed: 90, Waits: []domain.Tick{90, 90}}},
		Fixtures: []domain.Fixture{
			{Kind: domain.WiredLever, At: at(4, 4), Wire: red, Time: 240},
			{Kind: domain.Plate, At: at(6, 4), Width: 2, Wire: pink, Time: 150},
			{Kind: domain.WiredGate, At: at(14, 3), Width: 1, Height: 1, Wire: pink},
			{Kind: domain.WiredGate, At: at(19, 2), Width: 2, Height: 3, Wire: red},
			{Kind: domain.Conveyor, At: at(10, 5), Width: 3, Heading: domain.Left, Speed: 45},
			{Kind: domain.Wind, At: at(16, 1), Width: 3, Height: 4, Heading: domain.Up, Speed: 100},
			{Kind: domain.Chaser, At: at(37, 0), Width: 19, Height: 5, Speed: 90, Lead: 9},
			{Kind: domain.Launcher, At: at(40, 4), Heading: domain.UpRight, Speed: 500},
			{Kind: domain.Arrow, At: at(2, 2), Heading: domain.DownLeft},
			{Kind: domain.Prop, At: at(12, 4)},
			{Kind: domain.Prop, At: at(50, 4), Heading: domain.Left, Shape: 29},
		},
	}
	wantSamples(t, "v2", want, "7f54c66931d901c629946dac")
}
