package proof

import (
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

// The rookie is made to fail by a wall, so that this holds however good it becomes.
func TestWhenTheRookieFailsTheFasterBotsRunStands(t *testing.T) {
	course, err := domain.NewCourse(&domain.Level{Width: 3, Height: 3, Tiles: []domain.Tile(".#." + "S#G" + "###")})
	if err != nil {
		t.Fatal(err)
	}
	racer := &Finish{By: string(bots.Racer), Time: 100}
	a := Answer{course: course}.finishable(racer)
	if a = askRookie(t.Context(), a); a.Verdict != Finishable || a.Finish != racer || !a.BeyondRookie {
		t.Errorf("got %+v", a)
	}
}
