package editor

import (
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/render/sound"
)

// signAt is the index of the sign in a cell, or -1.
func (e *Editor) signAt(c domain.Cell) int {
	return slices.IndexFunc(e.level().Signs, func(s domain.Sign) bool { return s.At == c })
}

var tiles = domain.NewTileTable()

// outOfRock takes pointing at the ground to mean standing on it.
func (e *Editor) outOfRock(c domain.Cell) domain.Cell {
	for above := c; above.Row >= 0; above.Row-- {
		if tile := e.level().At(above); !tiles.Solid(tile) && !tiles.Sloped(tile) {
			return above
		}
	}
	return c
}

func (e *Editor) sign(p press) *gesture {
	l, index := e.level(), e.signAt(p.cell)
	switch {
	case p.right && index >= 0:
		e.do(edit.RemoveSign(index))
		e.stage.Sound.Cue(sound.EditorErase)
	case index >= 0:
		return e.dragSign(index)
	case !p.right && l.Contains(p.cell):
		at := e.outOfRock(p.cell)
		if index = e.signAt(at); index >= 0 {
			e.askSign(index, l.Signs[index])
		} else {
			e.askSign(len(l.Signs), domain.Sign{At: at})
		}
	}
	return nil
}

// dragSign moves a sign, or asks for its text if the mouse stays where it is.
func (e *Editor) dragSign(index int) *gesture {
	sign, moved := e.level().Signs[index], false
	return &gesture{
		scrolls: true,
		move: func(to domain.Cell) {
			moved = moved || to != sign.At
			e.preview(edit.PutSign(index, domain.Sign{At: edit.Bounds(e.level()).Clamp(to), Text: sign.Text}))
		},
		finish: func() {
			if !moved && e.stage.Input.Mouse().Left.Released {
				e.askSign(index, sign)
			}
		},
	}
}

func (e *Editor) askSign(index int, sign domain.Sign) {
	menu.AskText(e.stage, menu.Entry{
		Amend: true,
		Title: "Sign", Text: sign.Text, MaxLength: domain.MaxSignLength,
		Hint: "{jump}, {dash}, {move} and the like show the player's own controls. No text removes the sign.",
		Done: func(text string) {
			if sign.Text = text; strings.TrimSpace(text) != "" {
				e.do(edit.PutSign(index, sign))
			} else if index < len(e.level().Signs) {
				e.do(edit.RemoveSign(index))
			}
		},
	})
}
