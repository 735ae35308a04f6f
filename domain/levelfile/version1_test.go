package levelfile_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

// The samples are frozen: see the note beside them.
func TestLevelsOfVersion1StillOpenWholeWithTheSameIdentity(t *testing.T) {
	want := &domain.Level{
		Name: `Château "Zéro"`, Author: "Zoë", Theme: "foundry", Seed: 1<<64 - 1, Width: 50, Height: 6,
		Tiles: []domain.Tile("" +
			"..............................VV.................." +
			"......$........F..............O.............T....." +
			"....====...................................>#<...." +
			".................D.....X.......|...:..C..........." +
			".S.H.Z.B.U..K....D..L..X..W....|...:..C..~..J..^.G" +
			"##########**##############################%#######"),
		Platforms: []domain.Mover{
			{Path: []domain.Cell{{Col: 6, Row: 1}, {Col: 11, Row: 1}}, Width: 3, Speed: 60},
			{Path: []domain.Cell{{Col: 33, Row: 2}, {Col: 33}, {Col: 38}}, Width: 2, Speed: 90},
		},
		Saws: []domain.Mover{
			{Path: []domain.Cell{{Col: 20}, {Col: 26, Row: 1}}, Speed: 45},
			{Path: []domain.Cell{{Col: 40}}, Speed: 60},
		},
		Signs:  []domain.Sign{{At: domain.Cell{Col: 3, Row: 4}, Text: "Press {jump} to jump,\nthen {dash} — 走れ"}},
		Medals: domain.Medals{Bronze: 720, Silver: 495, Gold: 390, Ace: 241},
	}
	wantSamples(t, "v1", want, "edd38c1c9e6579bd7fe3c06b")
}

func wantSamples(t *testing.T, folder string, want *domain.Level, wantID string) {
	t.Helper()
	for _, name := range []string{"typed.toml", "saved.toml"} {
		text, err := os.ReadFile(filepath.Join("testdata", folder, name))
		if err != nil {
			t.Fatal(err)
		}
		got, err := levelfile.Parse(name, text)
		if err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v\nwant %+v", name, got, want)
		}
		if id := got.ID().String(); id != wantID {
			t.Errorf("%s: the identity is now %s, so players would lose their records", name, id)
		}
	}
}
