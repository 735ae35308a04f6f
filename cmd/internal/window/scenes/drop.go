package scenes

import (
	"context"
	"errors"
	"fmt"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/marathon"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// arrivals is what became of the replays in one drop.
type arrivals struct {
	kept       []library.Ghost
	fresh      int
	unfinished []*replays.Replay
	problems   []error
}

// dropped opens a level in the editor, verifies and keeps replays and marathons, and takes in a code, a link or an archive of progress.
func (g *Game) dropped(s *stage.Stage, files []stage.Dropped) {
	var runs []stage.Dropped
	opened := false
	for _, file := range files {
		text, coded := replays.CodeInFile(file.Data)
		link, unclear := stage.LinkInFile(file.Data)
		switch kind, err := filekind.Choose(file.Name, file.Data, filekind.Level, filekind.Replay); {
		case library.IsArchive(file.Data):
			g.mergeProgress(file)
		case coded:
			g.OpenText(text)
		case unclear != nil:
			s.Warn(file.Name + ": " + unclear.Error())
		case link != "":
			g.OpenText(link)
		case filekind.IsMarathon(file.Data) || err != nil && safe.HasExtension(file.Name, replays.MarathonExtension):
			marathon.Receive(s, g.Viewer(), file.Name, func() (*replays.Marathon, error) { return replays.DecodeMarathon(file.Data) })
		case err != nil:
			s.Warn(file.Name + ": " + err.Error())
		case kind == filekind.Replay:
			runs = append(runs, file)
		case opened:
			s.Warn(file.Name + " was left out: the editor opens one level at a time.")
		default:
			opened = true
			editor.Start(s, editor.Dropped(file))
		}
	}
	if len(runs) > 0 {
		stage.Search(s, func(ctx context.Context) (arrivals, error) { return importAll(ctx, s.Library, runs), nil },
			func(a arrivals, _ error) { g.welcome(a) })
	}
}

func importAll(ctx context.Context, lib *library.Library, files []stage.Dropped) (a arrivals) {
	var budget replays.Budget
	for _, file := range files {
		replay, err := replays.Decode(file.Data)
		var run records.Run
		var fresh bool
		if err == nil {
			run, fresh, err = lib.Import(ctx, replay)
		}
		if errors.Is(err, library.ErrUnfinished) {
			err = budget.Add(replay)
			if err == nil {
				a.unfinished = append(a.unfinished, replay)
				continue
			}
		}
		if err != nil {
			a.problems = append(a.problems, fmt.Errorf("%s: %w", file.Name, err))
			continue
		}
		if fresh {
			a.fresh++
		}
		a.kept = append(a.kept, library.Ghost{Label: run.Player, Role: library.FriendGhost, Run: run})
	}
	return a
}

// welcome says what was imported, and offers to race or watch it.
func (g *Game) welcome(a arrivals) {
	s := g.Stage
	if len(a.problems) > 1 {
		s.Warn(fmt.Sprintf("%d files were not kept. The first: %v", len(a.problems), a.problems[0]))
	} else if len(a.problems) == 1 {
		s.Warn(a.problems[0].Error())
	}
	switch {
	case len(a.kept) > 0:
		if len(a.unfinished) > 0 {
			s.Warn("Left out for not reaching the goal: " + plural.Count(len(a.unfinished), "run") + ".")
		}
		g.offerRace(a)
	case len(a.unfinished) > 0:
		menu.Ask(s, "No finish", "A run that does not reach the goal has no place on a leaderboard, but you can watch it.",
			menu.Button("Watch", func() { g.watch(a.unfinished...) }), menu.Button("Close", nil))
	}
}

func (g *Game) offerRace(a arrivals) {
	s, first := g.Stage, a.kept[0].Run
	var together []library.Ghost
	for _, ghost := range a.kept {
		if ghost.Run.Level == first.Level {
			together = append(together, ghost)
		}
	}
	text := describe.Caption(first) + " is now on that level's leaderboard. " + describe.Details(first)
	switch {
	case len(a.kept) > 1:
		text = fmt.Sprintf("%d runs are on their levels' leaderboards, %d of them new. %d are of %s.",
			len(a.kept), a.fresh, len(together), describe.Level(first))
	case a.fresh == 0:
		text = describe.Caption(first) + " was on that level's leaderboard already."
	}
	menu.Ask(s, "Verified", text,
		menu.Button("Race", func() { g.links().RaceRuns(s, campaign.Track{}, together...) }),
		menu.Button("Watch", func() { g.links().WatchRuns(s, together...) }),
		menu.Button("Close", nil))
}

// edit opens a level's file, or a copy if it has none. The zero Level is a new one.
func (g *Game) edit(level campaign.Track) {
	source := editor.Source(editor.Blank)
	switch {
	case level.Path != "":
		source = editor.File(level.Path)
	case level.BuiltIn != "":
		source = editor.BuiltIn(level.BuiltIn)
	case level.Course != nil:
		source = editor.Copy(level.Course.Level())
	}
	editor.Start(g.Stage, source)
}
