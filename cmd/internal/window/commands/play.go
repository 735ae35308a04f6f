package commands

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
	"github.com/ghostline-game/ghostline/replays/safe"
)

type playCommand struct {
	Inputs []string `arg:"" optional:"" name:"level|replay" help:"A built-in id or a level file, and any replays to race. Codes and links work too."`
	Ghost  []string `sep:"none" placeholder:"FILE" help:"A replay, or a folder of them, to race. May be repeated."`
}

func (*playCommand) Help() string {
	return `With no level, the first replay is raced on its own level and rules. The ghosts join those that your options choose. One from another level is named and left out. A marathon, given alone, is kept and offered to race.

Examples:

  game play first-light --ghost friend.replay
  game play friend.replay
  game play 'https://example.org/#room=A7K2M9Q'`
}

// lineUp is what a command line gives to play.
type lineUp struct {
	track    campaign.Track
	runs     []race.Source
	budget   replays.Budget
	warnings []error
}

// Run reads everything before it verifies anything, so that unusable input is
// refused at once and outranks a divergence.
func (cmd *playCommand) Run(c *tools.Console) error {
	if link, err := cmd.loneLink(); err != nil {
		return err
	} else if link != "" {
		return inWindow(func(g *scenes.Game) error {
			g.PushTitle()
			g.OpenText(link)
			return nil
		})
	}
	if m, err := loneMarathon(slices.Concat(cmd.Inputs, cmd.Ghost)); err != nil {
		return err
	} else if m != nil {
		return openMarathon(c, slices.Concat(cmd.Inputs, cmd.Ghost)[0], m)
	}
	var l lineUp
	if err := l.add(cmd.Inputs, filekind.Level, filekind.Replay); err != nil {
		return err
	}
	if err := l.add(cmd.Ghost, filekind.Replay); err != nil {
		return err
	}
	ownLevel := l.track.Course == nil
	if ownLevel {
		if len(l.runs) == 0 {
			return errors.New("give a level to play or a replay to race; see `game play --help`")
		}
		l.track = campaign.TrackOf(l.runs[0].Replay)
	}
	ghosts, err := l.ghosts()
	c.Warn(l.warnings...)
	if _, diverged := errors.AsType[*replays.Divergence](err); diverged {
		c.Warn(err)
		c.Fail(tools.CheckFailed)
		return nil
	} else if err != nil {
		return err
	}
	return inWindow(func(g *scenes.Game) error {
		folder, _ := filepath.Split(l.track.Path)
		for _, warning := range l.warnings {
			text := strings.TrimPrefix(warning.Error(), folder) // which would crowd out the cause
			g.ToastAbout(text, cmp.Or(stage.FolderOf(warning), filepath.Dir(l.track.Path)))
		}
		g.PushTitle()
		switch {
		case len(cmd.Inputs)+len(cmd.Ghost) == 1 && tools.IsCode(slices.Concat(cmd.Inputs, cmd.Ghost)[0]):
			g.OpenText(slices.Concat(cmd.Inputs, cmd.Ghost)[0]) // which also keeps it, as a paste does
		case ownLevel:
			g.Challenge(ghosts[0], ghosts[1:]...)
		default:
			g.Play(l.track, ghosts...)
		}
		return nil
	})
}

// loneLink is the link to a room or to something on a server that the only argument is or holds, or "".
func (cmd *playCommand) loneLink() (string, error) {
	if len(cmd.Inputs) != 1 {
		return "", nil
	}
	only := cmd.Inputs[0]
	if link, ok := client.ParseLink(only); ok && !link.Bare() && len(cmd.Ghost) == 0 || wire.IsLink(only) {
		return only, nil
	}
	_, unknown := campaign.Named(only)
	if info, err := os.Stat(only); err != nil || !info.Mode().IsRegular() || len(cmd.Ghost) > 0 || !errors.Is(unknown, campaign.ErrNoLevel) {
		return "", nil // looking into a pipe would use it up
	}
	data, _ := safe.ReadFile(only, replays.MaxCodeText) // its proper reader reports a failure
	if _, coded := replays.CodeInFile(data); coded {
		return "", nil
	}
	link, err := stage.LinkInFile(data)
	return link, safe.InFile(only, err)
}

func (l *lineUp) add(arguments []string, wanted ...filekind.Kind) error {
	for _, argument := range arguments {
		files, err := replays.Find(argument)
		if _, unknown := campaign.Named(argument); !errors.Is(unknown, campaign.ErrNoLevel) && slices.Contains(wanted, filekind.Level) {
			files, err = []string{argument}, nil // even if a folder has that name
		}
		for i := 0; err == nil && i < len(files); i++ {
			err = l.open(files[i], wanted)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *lineUp) open(file string, wanted []filekind.Kind) error {
	switch a, err := tools.Open(file, wanted...); {
	case err != nil:
		return err
	case a.Replay != nil && len(l.runs) == replays.MaxPlaybacks:
		return fmt.Errorf("too many ghosts were given; the limit is %d", replays.MaxPlaybacks)
	case a.Replay != nil:
		l.runs = append(l.runs, race.Source{File: file, Replay: a.Replay})
		return l.budget.Add(a.Replay)
	case l.track.Course != nil:
		return fmt.Errorf("%s is a second level; give one at a time", file)
	default:
		l.track, l.warnings = a.Level, a.Warnings
		return nil
	}
}

// isVersionOf reports whether a run is of the level to play as some release shipped it.
func (l *lineUp) isVersionOf(run *replays.Replay) bool {
	today, isBuiltIn := campaign.Original(run)
	return isBuiltIn && today.ID == l.track.ID
}

// ghosts verifies the runs, and notes those of another level.
func (l *lineUp) ghosts() (ghosts []library.Ghost, err error) {
	for _, run := range l.runs {
		switch ghost, err := library.NewGhost(run.Replay); {
		case err != nil:
			return nil, safe.InFile(run.File, err)
		case ghost.Run.Level != l.track.ID && !l.isVersionOf(run.Replay):
			l.warnings = append(l.warnings, safe.About(run.File,
				fmt.Errorf("%s is left out: it is a run of another level, %s", run.File, describe.Level(ghost.Run))))
		default:
			ghosts = append(ghosts, ghost)
		}
	}
	return ghosts, nil
}
