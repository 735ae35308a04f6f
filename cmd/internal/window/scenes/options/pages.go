package options

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/online"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
)

func toggle(s *stage.Stage, label string, value *bool, hint string) menu.Item {
	return menu.Toggle(label, value, s.ApplySettings).WithHint(hint)
}

func percent(s *stage.Stage, label string, value *int, least int, hint string) menu.Item {
	return menu.Slider(label, value, menu.Span{Min: least, Max: 100, Step: 5, Unit: "%"}, s.ApplySettings).WithHint(hint)
}

func generalItems(s *stage.Stage) []menu.Item {
	chosen := &s.Settings
	return append([]menu.Item{
		menu.Heading("Player"),
		{Label: "Name", Value: chosen.Name, Do: func() { askName(s) },
			Hint: "Goes on your ghosts, and into the runs that you share."},
		menu.Heading("Sound"),
		percent(s, "Music", &chosen.MusicVolume, 0, "How loud the music is."),
		percent(s, "Effects", &chosen.EffectVolume, 0, "How loud jumps, hits and menus are."),
	}, slices.Concat(screenItems(s), sharingItems(s), folderItems(s))...)
}

func screenItems(s *stage.Stage) []menu.Item {
	if !stage.CanFullscreen() {
		return nil
	}
	items := []menu.Item{menu.Heading("Screen"), toggle(s, "Fullscreen", &s.Settings.Fullscreen, "F11 or Alt+Enter switches this at any time.")}
	if transfer.InBrowser {
		return items
	}
	return append(items, windowSizeItem(s),
		toggle(s, "Vsync", &s.Settings.VSync, "Stops the picture from tearing. Turning it off can cut input lag a little."))
}

func folderItems(s *stage.Stage) []menu.Item {
	if !s.CanOpen(s.Home.Folder) {
		return nil
	}
	open := func(label, folder, hint string) menu.Item {
		return menu.Item{Label: label, Value: "Open", Hint: hint, Do: func() { s.OpenFolder(folder) }}
	}
	return []menu.Item{
		menu.Heading("Files"),
		open("Data folder", s.Home.Folder, "Your runs, settings, exports and logs. A copy of it is a complete backup."),
		open("Levels folder", s.Library.LevelsFolder(), "A level file that you put here appears under Your levels."),
	}
}

// windowSizeItem is not a slider, because the window would move under a mouse that dragged it.
func windowSizeItem(s *stage.Stage) menu.Item {
	var sizes []string
	for scale := 1; scale <= settings.MaxWindowScale; scale++ {
		sizes = append(sizes, fmt.Sprintf("%d × %d", scale*canvas.Width, scale*canvas.Height))
	}
	index := s.Settings.WindowScale - 1
	return menu.Choice("Window size", &index, sizes, func() {
		s.Settings.WindowScale = index + 1
		s.ApplySettings()
	}).WithHint("The window never grows past your monitor. You can also drag its edges.")
}

func askName(s *stage.Stage) {
	menu.AskText(s, menu.Entry{
		Title:     "Your name",
		Hint:      "Runs that you have already finished keep their name.",
		Text:      s.Settings.Name,
		MaxLength: settings.MaxNameLength,
		Length:    settings.NameLength,
		Check:     settings.CheckName,
		Done: func(name string) {
			s.Settings.Name = strings.TrimSpace(name)
			s.ApplySettings()
		},
	})
}

func controlItems(s *stage.Stage) []menu.Item {
	config := &s.Settings.Input
	items := []menu.Item{menu.Heading("Rebind"), rebindItem(s, input.Model{}, "Choose the keys for each action.")}
	pads := connectedPads(s.Input)
	for _, model := range pads {
		hint := "Choose the buttons for each action. They are kept for every pad of this model."
		if model.Layout == input.RawPad {
			hint = "The game does not know this pad's layout, so its buttons go by number. " + hint
		}
		items = append(items, rebindItem(s, model, hint))
	}
	if len(pads) == 0 {
		items = append(items, menu.Item{Label: "Pad", Value: "Not connected", Disabled: true, Hint: "Plug in a pad to rebind it."})
	}
	deadZones := menu.Span{Min: input.MinDeadZone, Max: input.MaxDeadZone, Step: 1, Unit: "%"}
	const sharing = "For two people at one keyboard. Your own keys stay as they are."
	return append(items,
		menu.Heading("Pads"),
		menu.Slider("Dead zone", &config.DeadZone, deadZones, s.ApplySettings).
			WithHint("How far a stick can lean before it counts. Raise it if the runner drifts when you let go."),
		menu.Toggle("Rumble", &config.Rumble, func() {
			s.ApplySettings()
			s.Input.Rumble(s.Input.Last(), 0.6, 200*time.Millisecond)
		}).WithHint("Shakes the pad for dashes, hits and deaths, if the pad can."),
		menu.Heading("Display"),
		toggle(s, "Show inputs", &s.Settings.ShowInputs, "Your stick and buttons light up at the lower left as you play, as they do in a replay."),
		menu.Heading("Versus"),
		rebindItem(s, input.Halves[0], sharing),
		rebindItem(s, input.Halves[1], sharing),
	)
}

func rebindItem(s *stage.Stage, model input.Model, hint string) menu.Item {
	item := menu.Button(model.Title(), func() { s.Push(newRebinding(s, model)) }).WithHint(hint)
	item.Value = "Custom"
	if s.Settings.Input.Bindings.Scheme(model) == model.DefaultScheme() {
		item.Value = "Default"
	}
	return item
}

func connectedPads(devices *input.Devices) []input.Model {
	var models []input.Model
	for _, device := range devices.All() {
		if device.IsPad() && !slices.ContainsFunc(models, device.Model().Covers) {
			models = append(models, device.Model())
		}
	}
	return models
}

// GhostChoices are the rows that choose which ghosts to race, here and on a level's page.
func GhostChoices(s *stage.Stage) []menu.Item {
	ghosts := &s.Settings.Ghosts
	return []menu.Item{
		menu.Heading("Ghosts to race"),
		toggle(s, "Your best", &ghosts.Best, "Your fastest finish. These choices hold on every level."),
		toggle(s, "Next medal", &ghosts.NextMedal, "The bot to beat for your next medal."),
		toggle(s, "All-shards best", &ghosts.AllShards, "Your fastest finish with every shard."),
		toggle(s, "Your last finish", &ghosts.Last, "Your latest finish, fast or slow."),
		toggle(s, "All your finishes", &ghosts.All, "Every finish of yours at once, up to 1,024 ghosts."),
		toggle(s, "Friends", &ghosts.Friends, "Runs that others sent you, as a link, a code or a file."),
	}
}

func ghostItems(s *stage.Stage) []menu.Item {
	return append(GhostChoices(s),
		online.AheadToggle(s, "Next rank online"),
		menu.Heading("Picture"),
		percent(s, "Ghost opacity", &s.Settings.GhostOpacity, settings.MinGhostOpacity,
			s.Input.Expand("How solid ghosts look. They fade when they come close, and {ghosts} hides them.")),
	)
}

func accessibilityItems(s *stage.Stage) []menu.Item {
	chosen := &s.Settings
	return []menu.Item{
		menu.Heading("Comfort"),
		toggle(s, "Screen shake", &chosen.Shake, "The camera jolts on hits and deaths, and the weather and landmarks are livelier."),
		toggle(s, "Flashes", &chosen.Flashes, "Hits and lightning flash, and screens change with a wipe instead of a fade."),
		toggle(s, "Colour-blind colours", &chosen.ColorBlind, "Ghosts and splits use colours that do not rely on red and green."),
		menu.Heading("Assists"),
		percent(s, "Game speed", &chosen.Assists.Speed, settings.MinSpeed, "Slows down everything, the clock included."),
		toggle(s, "Invincibility", &chosen.Assists.Invincible, "Enemies, spikes, saws and fire cannot hurt you. Pits still do. A change counts from your next try."),
		toggle(s, "Endless dashes", &chosen.Assists.EndlessDashes, "Dash again and again, in the air too, with no wait. A change counts from your next try."),
	}
}
