package editor

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/render/sound"
)

// toolID is an index of tools.
type toolID int

const (
	brushTool toolID = iota
	rectangleTool
	fillTool
	eraserTool
	pickerTool
	selectTool
	platformTool
	sawTool
	machineTool
	signTool
	resizeTool
	toolCount
)

// tool is what the mouse does on the map.
type tool struct {
	name string
	key  ebiten.Key
	// press returns the drag that a click starts, or nil if the click is all.
	press func(*Editor, press) *gesture
	hint  string
}

func tools() [toolCount]tool {
	const paths = "Drag: new path, or move a handle   Shift+click: add a point   Right click: remove a point"
	return [...]tool{
		brushTool:     {"Brush", ebiten.KeyB, (*Editor).brush, "Drag: paint   Right drag: erase   Shift+click: straight line   Alt+click: pick"},
		rectangleTool: {"Rect", ebiten.KeyR, (*Editor).rectangle, "Drag: paint a rectangle   Right drag: erase one"},
		fillTool:      {"Fill", ebiten.KeyF, (*Editor).fill, "Click: fill all that is joined and alike   Right click: erase it"},
		eraserTool:    {"Erase", ebiten.KeyE, (*Editor).brush, "Drag: erase tiles, machines, signs and the points of paths"},
		pickerTool:    {"Pick", ebiten.KeyI, (*Editor).pick, "Click: paint with the piece that is there"},
		selectTool:    {"Select", ebiten.KeyM, (*Editor).selectArea, "Drag: select, or move the selection   Arrows: nudge   Ctrl+X, C, V: cut, copy, paste"},
		platformTool:  {"Platform", ebiten.KeyP, func(e *Editor, p press) *gesture { return e.path(edit.Platform, p) }, paths},
		sawTool:       {"Saw", ebiten.KeyO, func(e *Editor, p press) *gesture { return e.path(edit.Saw, p) }, paths},
		machineTool:   {"Machine", ebiten.KeyK, (*Editor).machine, "Drag: place and aim, move, or resize by a grip   Right click: remove"},
		signTool:      {"Sign", ebiten.KeyT, (*Editor).sign, "Click: write a sign   Drag: move it   Right click: remove it"},
		resizeTool:    {"Resize", ebiten.KeyC, (*Editor).resize, "Drag an edge or a corner of the map, in or out"},
	}
}

func (e *Editor) useTool(id toolID) {
	if id != e.tool {
		e.tool, e.selection, e.chosen, e.fixture = id, edit.Area{}, moverRef{}, 0
	}
}

// paints reports whether the tool puts down the palette's piece.
func (id toolID) paints() bool { return id <= fillTool }

func (e *Editor) usePiece(tile domain.Tile) {
	if e.piece = tile; !e.tool.paints() {
		e.useTool(brushTool)
	}
}

func (e *Editor) stepPiece(by int) {
	if e.tool == machineTool {
		i := slices.IndexFunc(fixtureKinds, func(info domain.FixtureInfo) bool { return info.Kind == e.stencil.Kind })
		e.useKind(&fixtureKinds[(i+by+len(fixtureKinds))%len(fixtureKinds)])
		return
	}
	pieces := palettePieces()
	i := slices.IndexFunc(pieces, func(info domain.TileInfo) bool { return info.Tile == e.piece })
	e.usePiece(pieces[((i+by)%len(pieces)+len(pieces))%len(pieces)].Tile)
	e.say(e.piece.String())
}

// ink is what a click paints, and how that sounds.
func (e *Editor) ink(p press) (domain.Tile, sound.Cue) {
	if p.right || e.tool == eraserTool || e.piece == domain.Air {
		return domain.Air, sound.EditorErase
	}
	return e.piece, sound.EditorPlace
}

func (e *Editor) brush(p press) *gesture {
	tile, cue := e.ink(p)
	if tiles.Sloped(tile) {
		return e.slopeRun(p)
	}
	from := p.cell
	if p.shift && e.brushEnd != nil {
		from = *e.brushEnd
	}
	visited := 0 // a stroke begins where the last ended, and a second visit would take what lay beneath
	return &gesture{move: func(to domain.Cell) {
		if e.tool == eraserTool {
			for _, c := range edit.Line(from, to)[visited:] {
				e.eraseObjects(c)
			}
			visited = 1
		}
		e.extend(edit.Brush(from, to, tile), cue)
		from, e.brushEnd = to, &to
	}}
}

func (e *Editor) eraseObjects(c domain.Cell) {
	if i := e.signAt(c); i >= 0 {
		e.extend(edit.RemoveSign(i), sound.EditorErase)
	}
	// One that sits on tiles goes with the last of them.
	if i := e.fixtureAt(c, ""); i >= 0 && len(e.level().Fixtures[i].Kind.Info().On) == 0 {
		e.extend(edit.RemoveFixture(i), sound.EditorErase)
	}
	for _, kind := range []edit.MoverKind{edit.Platform, edit.Saw} {
		if ref, point := e.handleAt(kind, c); point >= 0 {
			e.extend(e.withoutPoint(ref, point), sound.EditorErase)
		}
	}
}

func (e *Editor) rectangle(p press) *gesture {
	tile, cue := e.ink(p)
	g := &gesture{frame: &edit.Area{}, scrolls: true, finish: func() { e.stage.Sound.Cue(cue) }}
	g.move = func(to domain.Cell) {
		*g.frame = edit.Span(p.cell, to).Intersect(edit.Bounds(e.level()))
		e.preview(edit.Rectangle(p.cell, to, tile))
	}
	return g
}

func (e *Editor) fill(p press) *gesture {
	tile, cue := e.ink(p)
	e.extend(edit.Fill(p.cell, tile), cue)
	e.doc.Commit()
	return nil
}

func (e *Editor) pick(p press) *gesture {
	if i := e.fixtureAt(p.cell, ""); i >= 0 {
		e.useTool(machineTool)
		e.chooseFixture(i)
		e.stage.Sound.Cue(sound.MenuMove)
	} else if e.level().Contains(p.cell) {
		e.usePiece(e.level().At(p.cell))
		e.stage.Sound.Cue(sound.MenuMove)
	}
	return nil
}
