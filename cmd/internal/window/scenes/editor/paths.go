package editor

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/render/sound"
)

// moverRef names a platform or saw. The zero value names none.
type moverRef struct {
	kind  edit.MoverKind
	index int
}

// chosenMover returns a copy of the chosen mover, unless undo has taken it away.
// The copy has a wait for every point.
func (e *Editor) chosenMover() (domain.Mover, bool) {
	movers := e.chosen.kind.Of(e.level())
	if e.chosen.kind == "" || e.chosen.index >= len(movers) {
		return domain.Mover{}, false
	}
	return withEveryWait(movers[e.chosen.index]), true
}

func withEveryWait(m domain.Mover) domain.Mover {
	if m = m.Clone(); len(m.Waits) == 0 {
		m.Waits = make([]domain.Tick, len(m.Path))
	}
	return m
}

// handleAt finds a point of a path in a cell, or returns -1. The chosen mover comes first.
func (e *Editor) handleAt(kind edit.MoverKind, c domain.Cell) (moverRef, int) {
	if m, ok := e.chosenMover(); ok && e.chosen.kind == kind && slices.Contains(m.Path, c) {
		return e.chosen, slices.Index(m.Path, c)
	}
	for i, m := range slices.Backward(kind.Of(e.level())) {
		if point := slices.Index(m.Path, c); point >= 0 {
			return moverRef{kind, i}, point
		}
	}
	return moverRef{}, -1
}

// bodyAt finds the mover whose deck or track is in a cell.
func (e *Editor) bodyAt(kind edit.MoverKind, c domain.Cell) (moverRef, bool) {
	for i, m := range slices.Backward(kind.Of(e.level())) {
		found := edit.Area{Col: m.Path[0].Col, Row: m.Path[0].Row, Width: m.Width, Height: 1}.Contains(c)
		for j := 1; j < len(m.Path) && !found; j++ {
			found = onLine(m.Path[j-1], m.Path[j], c)
		}
		if found {
			return moverRef{kind, i}, true
		}
	}
	return moverRef{}, false
}

// onLine reports whether the line between two cells passes within half a tile of a third.
func onLine(a, b, c domain.Cell) bool {
	along, to := edit.Offset(a, b), edit.Offset(a, c)
	cross := along.Col*to.Row - along.Row*to.Col
	return edit.Span(a, b).Contains(c) && 2*max(cross, -cross) <= max(along.Col, -along.Col, along.Row, -along.Row)
}

func (e *Editor) withoutPoint(ref moverRef, point int) edit.Edit {
	m := withEveryWait(ref.kind.Of(e.level())[ref.index])
	if len(m.Path) == 1 {
		e.chosen = moverRef{}
		return edit.RemoveMover(ref.kind, ref.index)
	}
	m.Path, m.Waits = slices.Delete(m.Path, point, point+1), slices.Delete(m.Waits, point, point+1)
	return edit.PutMover(ref.kind, ref.index, m)
}

// path is the platform and saw tools.
func (e *Editor) path(kind edit.MoverKind, p press) *gesture {
	handle, point := e.handleAt(kind, p.cell)
	body, onBody := e.bodyAt(kind, p.cell)
	chosen, anyChosen := e.chosenMover()
	e.chosenPoint = 0
	switch {
	case p.right && point >= 0:
		e.do(e.withoutPoint(handle, point))
		e.stage.Sound.Cue(sound.EditorErase)
	case p.right || !e.level().Contains(p.cell):
		e.chosen = moverRef{}
	case p.shift && anyChosen:
		point = newPointIndex(chosen.Path, p.cell)
		chosen.Path, chosen.Waits = slices.Insert(chosen.Path, point, p.cell), slices.Insert(chosen.Waits, point, 0)
		return e.dragPoint(chosen, point)
	case point >= 0:
		e.chosen = handle
		chosen, _ = e.chosenMover()
		return e.dragPoint(chosen, point)
	case onBody:
		e.chosen = body
		return e.dragPath(p.cell)
	default:
		return e.drawPath(kind, p.cell, chosen)
	}
	return nil
}

// newPointIndex is within the leg that a cell lies on, or else at the end.
func newPointIndex(path []domain.Cell, c domain.Cell) int {
	for i := 1; i < len(path); i++ {
		if onLine(path[i-1], path[i], c) && c != path[i-1] && c != path[i] {
			return i
		}
	}
	return len(path)
}

func (e *Editor) reshape(shape func(to domain.Cell) domain.Mover) *gesture {
	return &gesture{scrolls: true, move: func(to domain.Cell) {
		e.preview(edit.PutMover(e.chosen.kind, e.chosen.index, shape(to)))
	}}
}

func (e *Editor) dragPoint(m domain.Mover, point int) *gesture {
	e.chosenPoint = point + 1
	return e.reshape(func(to domain.Cell) domain.Mover {
		m.Path[point] = edit.Bounds(e.level()).Clamp(to)
		return m
	})
}

func (e *Editor) dragPath(from domain.Cell) *gesture {
	m, _ := e.chosenMover()
	area := edit.Span(m.Path[0], m.Path[0])
	for _, c := range m.Path {
		area = edit.Span(edit.Span(area.Corner(), c).Corner(), edit.Span(area.Last(), c).Last())
	}
	return e.reshape(func(to domain.Cell) domain.Mover {
		by := edit.Offset(area.Corner(), area.Slide(edit.Offset(from, to), edit.Bounds(e.level())).Corner())
		return edit.MapPath(m, func(c domain.Cell) domain.Cell { return edit.Shift(c, by) })
	})
}

// drawPath starts a mover with the width and speed of the one chosen before, if any.
func (e *Editor) drawPath(kind edit.MoverKind, from domain.Cell, m domain.Mover) *gesture {
	if m = (domain.Mover{Width: m.Width, Speed: m.Speed}); m.Speed == 0 {
		m.Speed = levelfile.DefaultSpeed
		if kind == edit.Platform {
			m.Width = levelfile.DefaultWidth
		}
	}
	e.chosen = moverRef{kind, len(kind.Of(e.level()))}
	return e.reshape(func(to domain.Cell) domain.Mover {
		m.Path = slices.Compact([]domain.Cell{from, edit.Bounds(e.level()).Clamp(to)})
		return m
	})
}
