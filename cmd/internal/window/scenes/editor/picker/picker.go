// Package picker is a dialog that walks through folders to choose a level file.
package picker

import (
	"context"
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/font"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	width, rows   = 420, 14
	pathHeight    = 18
	maxPathLength = 1024
)

// Request says what to choose.
type Request struct {
	// Folder is shown first, and Levels is where the player's levels live.
	// Neither need exist.
	Folder, Levels string
	// SaveAs is the name offered for a file to write. If it is empty, an existing
	// file is chosen instead.
	SaveAs string
	// Done is given an absolute path after the dialog closes, unless it was cancelled.
	Done func(path string)
}

// Open shows the dialog.
// A browser has only the player's levels and no other folder, so saving there asks for just a name.
func Open(s *stage.Stage, request Request) {
	if transfer.InBrowser && request.SaveAs != "" {
		askPlainName(s, request)
		return
	}
	d := &dialog{Request: request, body: ui.DialogBody(width, pathHeight+rows*ui.RowHeight), cancel: func() {}}
	s.Push(d)
	d.enter(s, request.Folder)
}

type dialog struct {
	Request
	body   image.Rectangle
	list   menu.List
	cancel func()
}

func (*dialog) Overlay() {}

func (d *dialog) Update(s *stage.Stage) {
	if menu.SelectOrBack.Back(s) {
		s.Pop()
		return
	}
	d.list.Update(s)
}

func (d *dialog) Leave(*stage.Stage) { d.cancel() }

func (d *dialog) Draw(s *stage.Stage) {
	title := "Open a level"
	if d.SaveAs != "" {
		title = "Save as"
	}
	s.UI.Dialog(title, d.body)
	place := tail(d.Folder, width)
	if transfer.InBrowser {
		place = "Kept in this browser"
	}
	s.Canvas.Text(place, d.body.Min.X, d.body.Min.Y+2, ui.Dim)
	d.list.Draw(s)
	menu.SelectOrBack.Draw(s)
}

// tail shortens a path from the left, since its end says the most.
func tail(path string, width int) string {
	if font.Width(path) <= width {
		return path
	}
	runes := []rune(path)
	runes = runes[max(len(runes)-width/2, 0):]
	for font.Width(font.Dots+string(runes)) > width {
		runes = runes[1:]
	}
	return font.Dots + string(runes)
}

func (d *dialog) enter(s *stage.Stage, folder string) {
	d.cancel()
	d.Folder = folder
	d.list = menu.List{Area: canvas.XYWH(d.body.Min.X, d.body.Min.Y+pathHeight, width, rows*ui.RowHeight), Items: d.places(s)}
	d.cancel = stage.Go(s, func(context.Context) (listing, error) { return list(s.Home, folder) }, func(l listing, err error) {
		d.show(s, l, err)
	})
}

// places are the rows above a folder's contents.
func (d *dialog) places(s *stage.Stage) []menu.Item {
	if transfer.InBrowser {
		return nil
	}
	first := menu.Button("Type a path…", func() { d.askName(s, "") })
	if d.SaveAs != "" {
		first = menu.Item{Label: "Save in this folder…", Value: d.SaveAs, Do: func() { d.askName(s, d.SaveAs) }}
	}
	items := []menu.Item{first}
	add := func(label, folder string) {
		if folder != d.Folder && folder != "" {
			items = append(items, menu.Button(label, func() { d.enter(s, folder) }))
		}
	}
	home, _ := os.UserHomeDir() // With no home there is no such row.
	add("↑ Up one folder", filepath.Dir(d.Folder))
	add("★ My levels", d.Levels)
	add("● Home folder", home)
	return append(items, menu.FolderButton(s, "□ Show in the file manager", d.Folder)...)
}

func (d *dialog) show(s *stage.Stage, l listing, err error) {
	heading := "In this folder"
	if transfer.InBrowser {
		heading = "Your levels"
	}
	switch {
	case err != nil && !errors.Is(err, os.ErrNotExist):
		heading = "This folder cannot be read"
		s.WarnOf("", err)
	case l.cut:
		heading = "Part of a very large folder; type a path for the rest"
	case len(l.files)+len(l.folders) == 0:
		heading = "No levels here"
	}
	d.list.Items = append(d.list.Items, menu.Heading(heading))
	if len(l.files) > 0 && d.SaveAs == "" && d.list.Selected == 0 {
		d.list.Selected = len(d.list.Items)
	}
	for _, name := range l.files {
		d.list.Items = append(d.list.Items, menu.Button(font.Compose(name), func() { d.choose(s, filepath.Join(d.Folder, name)) }))
	}
	for _, name := range l.folders {
		enter := func() { d.enter(s, filepath.Join(d.Folder, name)) }
		d.list.Items = append(d.list.Items, menu.Item{Label: font.Compose(name), Value: "folder ▶", Do: enter})
	}
}

func (d *dialog) choose(s *stage.Stage, path string) {
	s.Pop()
	d.Done(path)
}

func (d *dialog) askName(s *stage.Stage, name string) {
	menu.AskText(s, menu.Entry{
		Title: "File name", Text: strings.TrimSuffix(name, levelfile.Extension), MaxLength: maxPathLength,
		Hint: "A name in this folder, or the whole path of a file or folder.",
		Check: func(text string) error {
			_, _, err := resolve(s.Home, d.Folder, text, d.SaveAs == "")
			return err
		},
		Done: func(text string) {
			if path, isFolder, _ := resolve(s.Home, d.Folder, text, d.SaveAs == ""); isFolder {
				d.enter(s, path)
			} else {
				d.choose(s, path)
			}
		},
	})
}
