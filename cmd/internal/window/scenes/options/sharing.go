package options

import (
	"cmp"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/share"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
)

func sharingItems(s *stage.Stage) []menu.Item {
	items := []menu.Item{
		menu.Heading("Sharing"),
		{Label: "Open a code or link", Hint: "Race the run that a friend sent. Ctrl+V does this in any menu.", Do: func() { s.Paste(s.OnText) }},
		{Label: "Export progress", Hint: "All your runs, levels and settings in one file, to drop on another copy of the game.",
			Do: func() { share.Progress(s) }},
	}
	if transfer.InBrowser {
		return append(items, menu.Item{Label: "Open a file", Hint: "Exported progress, a run or a level. Dropping it on the page works too.", Do: s.ChooseFile})
	}
	return append(items, menu.Item{Label: "Site for links", Value: cmp.Or(s.Settings.Site, "None"), Do: func() { askSite(s) },
		Hint: "The address of a Ghostline page. With one, Share copies a link that plays in a browser."})
}

func askSite(s *stage.Stage) {
	menu.AskText(s, menu.Entry{
		Title: "Site for links", Hint: "Leave it empty for links to your server, or for codes if you have none.", Text: s.Settings.Site,
		Check: func(site string) error { return settings.CheckSite(strings.TrimSpace(site)) },
		Done: func(site string) {
			s.Settings.Site = strings.TrimSpace(site)
			s.ApplySettings()
		},
	})
}
