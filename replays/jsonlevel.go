package replays

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// jsonLevel has the keys of a level file, with times in ticks.
type jsonLevel struct {
	Name   string `json:"name"`
	Author string `json:"author"`
	Theme  string `json:"theme"`
	domain.Look
	Seed      jsonSeed      `json:"seed"`
	Map       []string      `json:"map"`
	Platforms []jsonMover   `json:"platforms,omitempty"`
	Saws      []jsonMover   `json:"saws,omitempty"`
	Signs     []jsonSign    `json:"signs,omitempty"`
	Fixtures  []jsonFixture `json:"pieces,omitempty"`
	Medals    jsonMedals    `json:"medal_ticks"`
}

type jsonMover struct {
	Path  []jsonCell    `json:"path"`
	Width int           `json:"width,omitempty"`
	Speed int           `json:"speed"`
	Waits []domain.Tick `json:"wait_ticks,omitempty"`
	Wire  jsonWire      `json:"wire,omitempty"`
}

type jsonSign struct {
	At   jsonCell `json:"at"`
	Text string   `json:"text"`
}

type jsonMedals struct {
	Bronze domain.Tick `json:"bronze"`
	Silver domain.Tick `json:"silver"`
	Gold   domain.Tick `json:"gold"`
	Ace    domain.Tick `json:"ace"`
}

type jsonCell [2]int

// UnmarshalJSON refuses other lengths, which encoding/json would pad or cut.
func (c *jsonCell) UnmarshalJSON(text []byte) error {
	if bytes.Count(text, []byte(",")) != len(c)-1 {
		return errors.New("a place on the map is [column, row]")
	}
	return json.Unmarshal(text, (*[2]int)(c))
}

func newJSONCell(c domain.Cell) jsonCell { return jsonCell{c.Col, c.Row} }
func (c jsonCell) cell() domain.Cell     { return domain.Cell{Col: c[0], Row: c[1]} }

func newJSONMover(m domain.Mover) jsonMover {
	return jsonMover{mapAll(m.Path, newJSONCell), m.Width, m.Speed, waitsOf(m), jsonWire(m.Wire)}
}

func (m jsonMover) mover() domain.Mover {
	return domain.Mover{Path: mapAll(m.Path, jsonCell.cell), Width: m.Width, Speed: m.Speed, Waits: m.Waits, Wire: domain.Wire(m.Wire)}
}

func newJSONLevel(l *domain.Level) jsonLevel {
	j := jsonLevel{
		Name: l.Name, Author: l.Author, Theme: l.Theme, Look: l.Look, Seed: jsonSeed(l.Seed), Medals: jsonMedals(l.Medals),
		Platforms: mapAll(l.Platforms, newJSONMover),
		Saws:      mapAll(l.Saws, newJSONMover),
		Signs:     mapAll(l.Signs, func(s domain.Sign) jsonSign { return jsonSign{newJSONCell(s.At), s.Text} }),
		Fixtures:  mapAll(l.Fixtures, func(f domain.Fixture) jsonFixture { return jsonFixture(f) }),
	}
	for row := range slices.Chunk(l.Tiles, l.Width) {
		j.Map = append(j.Map, string(row))
	}
	return j
}

func (j *jsonLevel) course() (*domain.Course, error) {
	l := &domain.Level{
		Name: j.Name, Author: j.Author, Theme: j.Theme, Look: j.Look, Seed: uint64(j.Seed), Medals: domain.Medals(j.Medals),
		Height:    len(j.Map),
		Platforms: mapAll(j.Platforms, jsonMover.mover),
		Saws:      mapAll(j.Saws, jsonMover.mover),
		Signs:     mapAll(j.Signs, func(s jsonSign) domain.Sign { return domain.Sign{At: s.At.cell(), Text: s.Text} }),
		Fixtures:  mapAll(j.Fixtures, func(f jsonFixture) domain.Fixture { return domain.Fixture(f) }),
	}
	for i, row := range j.Map {
		if l.Width = len(j.Map[0]); len(row) != l.Width {
			return nil, fmt.Errorf("row %d of the map has %d tiles, and row 0 has %d", i, len(row), l.Width)
		}
		l.Tiles = append(l.Tiles, []domain.Tile(row)...)
	}
	return domain.NewCourse(l)
}

func mapAll[From, To any](items []From, convert func(From) To) []To {
	to := slices.Grow([]To(nil), len(items))
	for _, item := range items {
		to = append(to, convert(item))
	}
	return to
}
