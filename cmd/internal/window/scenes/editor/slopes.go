package editor

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/render/sound"
)

const slopeHint = "Drag up or down a hill: a run of slopes on rock   Click: one tile"

// slopeRun is the brush's drag while the piece is a slope.
func (e *Editor) slopeRun(p press) *gesture {
	return &gesture{
		move:    func(to domain.Cell) { e.preview(edit.SlopeRun(p.cell, to, e.piece)) },
		finish:  func() { e.stage.Sound.Cue(sound.EditorPlace) },
		scrolls: true,
	}
}

// palettePieces leaves out air, which the right button paints, and the slopes that a
// drag with one of the others draws. The list with names has them all.
func palettePieces() []domain.TileInfo {
	return slices.DeleteFunc(domain.Tiles(), func(info domain.TileInfo) bool {
		return info.Tile == domain.Air || tiles.Sloped(info.Tile) && info.Tile != domain.SlopeUp && info.Tile != domain.ShallowUpLow
	})
}
