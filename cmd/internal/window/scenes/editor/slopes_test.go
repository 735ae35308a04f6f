package editor

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/domain"
)

func TestADragDrawsARunOfSlopesWithRockBeneath(t *testing.T) {
	r := newRig(t, room)
	r.usePiece(domain.SlopeUp)
	r.drag(at(2, 5), at(9, 1), at(4, 3))
	r.drag(at(7, 5), at(5, 3))
	r.usePiece(domain.ShallowUpLow)
	r.drag(at(8, 5), at(10, 4))
	r.drag(at(15, 2), at(12, 1))
	r.wantRow(1, `............])..`)
	r.wantRow(2, `............##])`)
	r.wantRow(3, `..../\..........`)
	r.wantRow(4, `.../##\...([....`)
	r.wantRow(5, `.S/####\([##..G.`)
	r.wantSteps(4)
	r.ctrl(ebiten.KeyZ)
	r.wantRow(2, `................`)
}

func TestThePaletteFitsBesideTheMap(t *testing.T) {
	for _, b := range newRig(t, room).paletteButtons() {
		if !b.area.In(paletteArea) {
			t.Errorf("%s is at %v", b.label, b.area)
		}
	}
}
