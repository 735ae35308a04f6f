package scenes

import (
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/browser"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/calendar"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/ending"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/looks"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/marathon"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/options"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/statistics"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/versus"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
)

// topItems is the title's own menu. A phone has room for seven rows, so anything else belongs in a submenu.
func (t *title) topItems() []menu.Item {
	g := t.game
	items := []menu.Item{
		menu.Button("Play", func() { t.wantsPlay = true }),
		menu.Button("Levels", t.selectLevel).WithHint("Bests, medals, leaderboards and ghosts"),
		menu.Button("Daily", func() { g.Push(calendar.New(g.links(), time.Now)) }).WithHint("A new level every day, the same for everyone"),
		t.submenu("Race", t.raceItems),
		t.submenu("Profile", t.profileItems),
		menu.Button("Editor", func() { g.edit(campaign.Track{}) }).WithHint("Make a level of your own"),
		menu.Button("Options", func() { g.Push(options.New(g.Stage)) }).WithHint("Controls, picture, sound and assists"),
	}
	if !transfer.InBrowser {
		items = append(items, menu.Button("Quit", g.Close))
	}
	return items
}

// raceItems are the ways to play other than one level at a time.
func (t *title) raceItems() []menu.Item {
	g := t.game
	return append([]menu.Item{
		menu.Button("Marathon", func() {
			g.endingOwed = t.catalogue.Shown() && !ending.Earned(t.levels)
			g.Push(marathon.NewPage(g.Stage, g.Viewer()))
		}).WithHint("A world, or the whole game, on one clock"),
		menu.Button("Versus", func() { g.Push(versus.NewLobby(g.Stage)) }).WithHint("2 to 4 runners on one couch"),
	}, g.onlineRow()...)
}

// profileItems are what the player has done and earned.
func (t *title) profileItems() []menu.Item {
	g := t.game
	items := []menu.Item{
		menu.Button("Statistics", func() { g.Push(statistics.New(g.Stage, g.links())) }).WithHint("The total of your bests, and every medal"),
		menu.Button("Replays", func() { g.Push(browser.New(g.links())) }).WithHint("Watch, race and share your runs"),
		menu.Button("Looks", func() { g.Push(looks.New(g.Stage)) }).WithHint("Colours and trails, earned with medals and shards"),
	}
	if ending.Earned(t.levels) {
		items = append(items, menu.Button("Ending", g.playEnding).WithHint("Run with your ghosts again"))
	}
	return items
}

// submenu is a row that puts other rows in the menu's place. Its hint names them.
func (t *title) submenu(label string, items func() []menu.Item) menu.Item {
	row := menu.Button(label, func() {
		t.subItems = func() []menu.Item { return append(items(), menu.Button("Back", t.closeSubmenu)) }
		t.list = &menu.List{RowHeight: titleRowHeight, Items: t.subItems()}
	})
	row.Value = "▶"
	for i, item := range items() {
		if i > 0 {
			row.Hint += ", "
		}
		row.Hint += item.Label
	}
	return row
}
