package viewer

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/broadcast"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
)

// offerMore opens the menu of what has no control of its own.
func (v *Viewer) offerMore(s *stage.Stage) {
	view := "Show the whole level"
	if v.cast.WholeLevel {
		view = "Back to the camera"
	}
	items := []menu.Item{menu.Button(view, func() { v.cast.WholeLevel = !v.cast.WholeLevel })}
	if v.cast.Race.Contested() && v.comparison == nil {
		items = append(items, menu.Button("Compare two runs", func() { v.chooseRival(s) }))
	}
	zoom := "Stay zoomed out"
	if v.cast.Wide {
		zoom = "Let the camera zoom in"
	}
	items = append(items, menu.Button(zoom, func() { v.cast.Wide, v.cast.WholeLevel = !v.cast.Wide, false }))
	if !transfer.InBrowser {
		items = append(items, menu.Button("Save a video with sound (MP4)", func() { v.exportVideo(s) }))
	}
	menu.Ask(s, "More", "", items...)
}

// chooseRival asks whom to compare the followed entrant with, if there is a choice.
func (v *Viewer) chooseRival(s *stage.Stage) {
	var items []menu.Item
	followed := v.cast.Race.Followed
	for _, e := range v.cast.Race.Standings {
		if item := menu.Button(e.Name, func() { v.compare(s, followed, e) }); e != followed {
			item.Value, _ = broadcast.Note(e)
			items = append(items, item)
		}
	}
	if len(items) == 1 {
		items[0].Do()
		return
	}
	menu.Ask(s, "Compare", "Compare "+followed.Name+" with:", items...)
}
