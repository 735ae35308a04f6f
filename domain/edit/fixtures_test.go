package edit_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
)

func TestFixturesKeepWithTheirTiles(t *testing.T) {
	gate := domain.Fixture{Kind: domain.WiredGate, At: at(1, 1), Width: 1, Height: 1, Wire: 1}
	belt := domain.Fixture{Kind: domain.Conveyor, At: at(1, 2), Width: 3, Speed: 120}
	fit := func(f domain.Fixture, col, row, width, height int) domain.Fixture {
		return edit.Fitted(f, edit.Area{Col: col, Row: row, Width: width, Height: height})
	}
	for name, c := range map[string]struct {
		edit  edit.Edit
		tiles string
		want  []domain.Fixture
	}{
		"a moved gate takes all of itself": {edit.PutFixture(0, fit(gate, 3, 0, 1, 2)), "...:...:####", []domain.Fixture{fit(gate, 3, 0, 1, 2), belt}},
		"a removed gate goes":              {edit.RemoveFixture(0), "........####", []domain.Fixture{belt}},
		"a moved belt leaves the rock":     {edit.PutFixture(1, fit(belt, 2, 0, 2, 1)), ".:##.:..####", []domain.Fixture{gate, fit(belt, 2, 0, 2, 1)}},
		"painting over one removes it":     {edit.Brush(at(1, 1), at(1, 1), '#'), ".:...#..####", []domain.Fixture{belt}},
		"painting over a part does not":    {edit.Brush(at(1, 2), at(2, 2), '.'), ".:...:..#..#", []domain.Fixture{gate, belt}},
		"a selection takes what is in it":  {edit.Move(edit.Span(at(1, 0), at(1, 1)), at(1, 0)), "..:...:.####", []domain.Fixture{fit(gate, 2, 1, 1, 1), belt}},
		"a resize crops":                   {edit.Resize(edit.Span(at(2, 1), at(3, 2))), "..##", []domain.Fixture{fit(belt, 0, 1, 2, 1)}},
	} {
		d := draft(t, ".:.. .:.. ####", "piece = [{kind = 'gate', at = [1, 1]}, {kind = 'conveyor', at = [1, 2], width = 3}]")
		must(t, d.Do(c.edit))
		if l := d.Level(); string(l.Tiles) != c.tiles || !slices.Equal(l.Fixtures, c.want) {
			t.Errorf("%s: got %s with %+v", name, string(l.Tiles), l.Fixtures)
		}
	}
}

func TestAJournalWithAPieceFromALaterReleaseSaysToUpdate(t *testing.T) {
	d := draft(t, "....")
	must(t, d.Do(edit.PutFixture(0, domain.Arrow.Info().New(at(1, 0)))))
	_, _, err := edit.Replay(bytes.ReplaceAll(d.TakeJournal(), []byte("arrow"), []byte("statue")))
	if err == nil || !strings.Contains(err.Error(), "update the game") {
		t.Errorf("got %v", err)
	}
}

func TestATypedFixtureThatLacksItsTileOutlivesOtherEdits(t *testing.T) {
	for name, e := range map[string]edit.Edit{
		"growing upward": edit.Resize(edit.Span(at(0, -2), at(3, 1))),
		"a move":         edit.Move(edit.Span(at(0, 0), at(1, 0)), at(1, 0)),
		"another wire":   edit.PutFixture(0, domain.Fixture{Kind: domain.WiredLever, At: at(1, 0), Wire: 3}),
	} {
		d := draft(t, ".... ####", "piece = [{kind = 'lever', at = [1, 0]}]")
		if must(t, d.Do(e)); len(d.Level().Fixtures) != 1 {
			t.Errorf("%s removed it", name)
		}
	}
}
