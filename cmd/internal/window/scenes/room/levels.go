package room

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/levelselect"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
)

// firstSettings are a new room's: versus, through the first world.
func firstSettings() wire.Settings {
	settings := wire.Settings{Rules: wire.Rules{Mode: wire.Versus}}
	if worlds, err := campaign.Worlds(); err == nil { // without them the room says that it needs a level
		settings.Levels, _ = codesOf(worlds[0].Levels)
	}
	return settings
}

// codesOf refuses a level that is too much for a room before it is sent.
func codesOf(levels []campaign.Track) (codes []string, err error) {
	for _, level := range levels {
		code, err := campaign.Shipped().LevelCode(level.Course, level.BuiltIn)
		if err == nil && level.BuiltIn == "" {
			_, err = wire.OpenLevel(campaign.Shipped(), code)
		}
		if err != nil {
			return nil, err
		}
		codes = append(codes, code)
	}
	return codes, nil
}

// setLevels has the room keep some of its levels, and add others.
func (r *Scene) setLevels(s *stage.Stage, keep []int, added ...campaign.Track) {
	codes, err := codesOf(added)
	if err != nil {
		menu.Tell(s, "Not for a room", describe.Sentence(err.Error()))
		return
	}
	r.guest.Ask(wire.Request{Settings: &wire.Settings{Rules: r.lobby.rules, Keep: keep, Levels: codes}})
}

func (r *Scene) levelsItem(s *stage.Stage) menu.Item {
	var names []string
	var all []int
	for i, name := range r.guest.Plan.Levels[:min(len(r.guest.Plan.Levels), wire.MaxLevels)] {
		names, all = append(names, shorten(name)), append(all, i)
	}
	item := menu.Item{Label: "Levels", Value: strconv.Itoa(len(names)) + " in turn", Hint: strings.Join(names, ", ")}
	if len(names) == 1 {
		item.Label, item.Value = "Level", names[0]
	}
	pick := func(keep []int) func() {
		return func() {
			s.Push(levelselect.NewPicker("Pick a level", func(s *stage.Stage, level campaign.Track) {
				s.Pop()
				r.setLevels(s, keep, level)
			}))
		}
	}
	item.Do = func() {
		if !r.me().Maker {
			menu.Tell(s, "Levels", item.Hint)
			return
		}
		menu.Ask(s, "Levels", item.Hint,
			menu.Button("Play one level", pick(nil)),
			menu.Button("Play a world", func() { r.pickWorld(s) }),
			menu.Button("Add a level", pick(all)),
			menu.Button("Add today's daily", func() {
				if level, err := campaign.Daily(campaign.Today()); err != nil {
					s.Warn(describe.Sentence(err.Error()))
				} else {
					r.setLevels(s, all, level)
				}
			}),
			menu.Item{Label: "Take one out", Disabled: len(names) < 2, Do: func() {
				var rows []menu.Item
				for i, name := range names {
					rows = append(rows, menu.Button(name, func() { r.setLevels(s, slices.Delete(all, i, i+1)) }))
				}
				menu.Ask(s, "Take one out", "", rows...)
			}})
	}
	return item
}

func (r *Scene) pickWorld(s *stage.Stage) {
	worlds, _ := campaign.Worlds() // the game does not start without them
	var rows []menu.Item
	var every []campaign.Track
	for _, world := range worlds {
		rows, every = append(rows, menu.Button(world.Name, func() { r.setLevels(s, nil, world.Levels...) })), append(every, world.Levels...)
	}
	menu.Ask(s, "Play a world", "", append(rows, menu.Button("All of them", func() { r.setLevels(s, nil, every...) }))...)
}
