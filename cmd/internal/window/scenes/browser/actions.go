package browser

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/runactions"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/share"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
)

// targets are the runs that an action is for: the marked ones, or else the selected one.
func (b *Scene) targets() []*row {
	if len(b.marked) == 0 {
		return []*row{b.current()}
	}
	return slices.DeleteFunc(slices.Clone(b.shown), func(r *row) bool { return !b.marked[r.Path] })
}

// offer asks what to do with the targets.
func (b *Scene) offer(s *stage.Stage) {
	if targets := b.targets(); len(targets) > 1 {
		b.offerMany(s, targets)
	} else {
		b.offerOne(s, targets[0])
	}
}

func (b *Scene) offerOne(s *stage.Stage, r *row) {
	remove := menu.Button("Delete", func() { runactions.Delete(s, r.Run) })
	if r.unreadable() {
		menu.AskAbout(s, "Damaged file", r.Path+"\n\n"+describe.Details(r.Run), filepath.Dir(r.Path), menu.Button("Keep", nil), remove)
		return
	}
	ghost := r.ghost()
	menu.Ask(s, describe.Level(r.Run), r.description(),
		menu.Button("Watch", func() { b.links.WatchRuns(s, ghost) }),
		menu.Item{Label: "Race", Disabled: !r.raceable(), Do: func() { b.links.RaceRuns(s, campaign.Track{}, ghost) }},
		menu.Button("Share", func() { share.Run(s, ghost) }),
		menu.Button("Coach", func() { b.links.CoachRun(s, ghost) }),
		menu.Button("Mark every run of this level", func() {
			for _, other := range b.shown {
				if other.Level == r.Level {
					b.marked[other.Path] = true
				}
			}
		}),
		remove)
}

// offerMany races the marked runs of one level, which is that of the first that can race.
func (b *Scene) offerMany(s *stage.Stage, targets []*row) {
	var field []library.Ghost
	for _, r := range targets {
		if r.raceable() && (len(field) == 0 || r.Level == field[0].Run.Level) {
			field = append(field, r.ghost())
		}
	}
	text := "None of them is a finished run."
	if len(field) > 0 {
		text = fmt.Sprintf("%s of %s.", plural.Count(len(field), "finished run"), describe.Level(field[0].Run))
		if left := len(targets) - len(field); left > 0 {
			text += fmt.Sprintf(" A race leaves out %s that did not finish this version of this level.", plural.Count(left, "other"))
		}
	}
	menu.Ask(s, plural.Count(len(targets), "run")+" marked", text,
		menu.Item{Label: "Watch them race", Disabled: len(field) == 0, Do: func() { b.links.WatchRuns(s, field...) }},
		menu.Item{Label: "Race against them", Disabled: len(field) == 0, Do: func() { b.links.RaceRuns(s, campaign.Track{}, field...) }},
		menu.Button("Clear marks", func() { clear(b.marked) }),
		menu.Button("Delete", func() { runactions.Delete(s, runsOf(targets)...) }))
}
