package hosting_test

import (
	"fmt"
	"net/http"
	"testing"

	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
)

// BenchmarkBoardPage gives the cost of a page of ten on a board of -entries, at its top and around a player far down.
func BenchmarkBoardPage(b *testing.B) {
	place := rig.SQLite(b)
	fillBoard(b, place)
	s := rig.Start(b, rig.At(place), withGame)
	for name, query := range map[string]string{"top": "", "around": fmt.Sprint("?name=Runner+", *entries/2)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				visit(b, s, "/boards/first-light"+query, http.StatusOK)
			}
		})
	}
}
