// Package editor is the level editor's scene.
//
// The scene turns the mouse and keys into edits and draws the result. The edits
// and their history are in domain/edit, the level's file and journal in package
// document, and the question whether it can be finished in package proof.
package editor

import (
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/replays"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/document"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/proof"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/render/sound"
)

// journalRetryTicks is the wait before a journal that failed is tried again.
const journalRetryTicks = 120

// Editor is the scene.
type Editor struct {
	stage *stage.Stage

	sheet
	tool      toolID
	piece     domain.Tile
	stencil   domain.Fixture // what the machine tool places
	lastWire  domain.Wire
	clipboard *domain.Level
	arcs      arcView
	hideGrid  bool
	hideRoute bool
	hideHeat  bool

	saving      bool
	toldFingers bool
	updated     bool // at least once
	closed      bool // the scene has left the stage
}

// sheet is the part of the editor that starts afresh with each level.
type sheet struct {
	doc    *document.Document
	view   view
	prover proof.Prover

	gesture      *gesture
	selection    edit.Area
	nudged       nudges
	chosen       moverRef     // the platform or saw whose settings show
	chosenPoint  int          // the point of its path whose wait shows, from 1; 0 for both ends
	fixture      int          // the one whose properties show, from 1
	brushEnd     *domain.Cell // where the last stroke ended
	playtestPath playtestPath
	// asked is what the chosen fixture was last asked to become.
	asked domain.Fixture
	// finish is the last unaided playtest from the start to the goal, which proves a level for publishing.
	finish *replays.Replay

	troublesShown int // since the last edit

	seen         edit.Hash   // the version that the prover has
	drift        domain.Cell // as of the last tick
	journalRetry int         // the tick before which a failed journal rests, or 0
	flushing     bool
	nextSave     func() // asked for while another save was under way
	flash        flash
}

func newEditor(s *stage.Stage, doc *document.Document) *Editor {
	e := &Editor{stage: s, piece: domain.Solid, stencil: fixtureKinds[0].New(domain.Cell{})}
	e.show(doc)
	return e
}

func (e *Editor) show(doc *document.Document) {
	e.sheet = sheet{doc: doc, view: newView(doc.Level()), drift: doc.Drift()}
	e.follow()
	if doc.Path != "" && !doc.OnDisk {
		e.say("There is no " + doc.Title() + " yet. This new level will be saved there.")
	}
	e.warn()
}

// warn names the likely slips in the level as it was last read or written.
func (e *Editor) warn() {
	for _, warning := range slices.Backward(campaign.Warnings(e.doc.Title(), e.doc.Text)) {
		e.stage.Warn(warning.Error())
	}
}

func (e *Editor) level() *domain.Level { return e.doc.Level() }

// Update handles one tick of input.
func (e *Editor) Update(s *stage.Stage) {
	s.PlayTheme(e.level())
	e.steerView()
	switch {
	case e.refuseFingers(s), e.refusePad(s):
	case e.gesture != nil:
		e.continueGesture()
	case e.useShortcut():
	case e.clickButton():
	default:
		e.startGesture()
	}
	if !e.closed {
		e.follow()
	}
}

// follow brings everything that depends on the level up to date with it.
func (e *Editor) follow() {
	if drift := e.doc.Drift(); drift != e.drift {
		by := edit.Offset(e.drift, drift)
		e.drift, e.brushEnd, e.selection = drift, nil, edit.Area{}
		e.view.pan(image.Pt(by.Col, by.Row).Mul(tilePixels))
		e.playtestPath.shift(by)
	}
	if hash := e.doc.Hash(); hash != e.seen {
		e.seen, e.troublesShown = hash, 0
		e.selection = e.selection.Intersect(edit.Bounds(e.level()))
		e.prover.Examine(e.stage, e.level())
	}
	if e.gesture == nil {
		e.prover.Update(e.stage)
		e.writeJournal()
	}
}

// writeJournal keeps one write going at a time, while there is something to write.
func (e *Editor) writeJournal() {
	if e.flushing || e.stage.Ticks < e.journalRetry || !e.doc.Journal() && e.journalRetry == 0 {
		return
	}
	doc := e.doc
	e.flushing = true
	stage.Do(e.stage, doc.Flush, func(err error) {
		if doc != e.doc {
			return
		}
		warned := e.journalRetry != 0
		if e.flushing, e.journalRetry = false, 0; err != nil {
			e.journalRetry = e.stage.Ticks + journalRetryTicks
		}
		if err != nil && !warned {
			e.stage.WarnOf("Edits are not being backed up, so save often: ", err)
		}
	})
}

// do applies an edit as one step, or says why it cannot.
func (e *Editor) do(change edit.Edit) {
	if err := e.doc.Do(change); err != nil {
		e.stage.WarnOf("", err)
	}
	e.follow()
}

func (e *Editor) undo() { e.travel(e.doc.Undo(), "Undid ", "Nothing to undo") }

func (e *Editor) redo() { e.travel(e.doc.Redo(), "Redid ", "Nothing to redo") }

func (e *Editor) travel(label, verb, nothing string) {
	if label == "" {
		e.say(nothing)
		return
	}
	e.selection = edit.Area{}
	e.say(verb + label)
	e.stage.Sound.Cue(sound.EditorUndo)
}

// OwnsPaste keeps Ctrl+V for pasting tiles.
func (*Editor) OwnsPaste() bool { return true }

// MayClose asks about unsaved changes before the window closes.
func (e *Editor) MayClose(s *stage.Stage) bool {
	e.endGesture()
	if !e.doc.Dirty() {
		return true
	}
	e.whenSafe(func() { s.CloseFrom(e) })
	return false
}

// Leave stops the bots. Unsaved work that was not discarded stays in its journal.
func (e *Editor) Leave(*stage.Stage) {
	e.closeSheet()
	e.closed = true
}

// Rescue journals even a stroke that is still under way.
func (e *Editor) Rescue(*stage.Stage) {
	e.closeSheet()
	_ = e.doc.Flush() // there is nobody left to tell
}

func (e *Editor) closeSheet() {
	e.endGesture()
	e.prover.Stop()
	e.doc.Close()
	e.stage.Write("The editor's backup failed: ", e.doc.Flush)
}
