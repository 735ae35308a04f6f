package editor

import (
	"errors"
	"path/filepath"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/document"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// save writes the level to its file, and calls then, if not nil, once it is there.
func (e *Editor) save(then func()) {
	if e.doc.Path == "" {
		e.saveAs(then)
		return
	}
	e.write(e.doc.Path, false, then)
}

func (e *Editor) saveAs(then func()) {
	e.choose(e.fileName(), func(path string) { e.write(path, false, then) })
}

func (e *Editor) fileName() string {
	if e.doc.Path != "" {
		return filepath.Base(e.doc.Path)
	}
	return safe.FileName(e.level().Name) + levelfile.Extension
}

func (e *Editor) write(path string, overwrite bool, then func()) {
	if e.saving {
		// The save under way must land first, or this one would take it for a stranger's.
		e.nextSave = func() { e.write(path, overwrite, then) }
		return
	}
	doc, job := e.doc, e.doc.StartSave(path)
	job.Overwrite, e.saving = overwrite, true
	stage.Do(e.stage, job.Write, func(err error) {
		next := e.nextSave
		e.saving, e.nextSave = false, nil
		switch {
		case err != nil && (doc != e.doc || e.closed):
			e.stage.WarnOf(filepath.Base(path)+" was not saved: ", err)
		case err != nil:
			e.saveFailed(path, err, then)
		case doc == e.doc:
			e.saved(job, next, then)
		case next != nil && !e.closed:
			next()
		}
	})
}

func (e *Editor) saved(job *document.Save, after ...func()) {
	if !e.doc.OnDisk {
		e.endGesture() // The first save may name the level, which is an edit.
	}
	was := e.doc.Path
	e.doc.FinishSave(job)
	e.stage.Sound.Cue(sound.Confirm)
	if e.doc.Path == was {
		e.say(savedAs(e.doc.Path)) // a toast at every save would cover the map
	} else {
		e.stage.ToastAbout(savedAs(e.doc.Path), filepath.Dir(e.doc.Path))
	}
	if !slices.ContainsFunc(after, func(do func()) bool { return do != nil }) { // else the player is leaving
		e.warn()
	}
	for _, do := range after {
		if do != nil && !e.closed {
			do()
		}
	}
}

func (e *Editor) saveFailed(path string, err error, then func()) {
	e.endGesture()
	e.stage.Sound.Cue(sound.Error)
	name, folder := filepath.Base(path), filepath.Dir(path)
	elsewhere, cancel := menu.Button("Save under another name…", func() { e.saveAs(then) }), menu.Button("Cancel", nil)
	overwrite := menu.Button("Overwrite it", func() { e.write(path, true, then) })
	switch {
	case errors.Is(err, document.ErrChanged):
		reload := menu.Button("Open it instead", func() { e.start(File(path)) })
		menu.AskAbout(e.stage, "Changed on disk", name+" has been changed by something else since you opened it.", folder,
			elsewhere, overwrite, reload, cancel)
	case errors.Is(err, document.ErrExists):
		menu.AskAbout(e.stage, "That file exists", "There is a "+name+" in that folder already.", folder, elsewhere, overwrite, cancel)
	default:
		menu.AskAbout(e.stage, "Not saved", err.Error()+"\nYour work is still here.", folder, elsewhere, cancel)
	}
}
