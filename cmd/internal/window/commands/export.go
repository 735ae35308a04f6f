package commands

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/window/export"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/replays/race"
)

type exportCommand struct {
	Files      []string     `arg:"" name:"file" help:"Replays, or folders of them."`
	Output     string       `short:"o" required:"" placeholder:"OUT.gif|OUT.mp4|OUT.png" help:"The clip or frame to write. An .mp4 has sound, and needs ffmpeg."`
	From       domain.Tick  `placeholder:"TICK" help:"The first tick of a clip, or the tick of a frame (default: 0). A second has 60."`
	To         *domain.Tick `placeholder:"TICK" help:"The last tick of a clip (default: 10 s later, or the end). The limit is 60 s."`
	FPS        *int         `name:"fps" placeholder:"N" help:"Frames a second: 10, 15, 20 or 30, or 60 in an .mp4 (default: 20, or 60 in an .mp4)."`
	Follow     string       `placeholder:"NAME" help:"The runner to keep the camera on (default: it frames the fight)."`
	WholeLevel bool         `help:"Show a map of the level with each runner's line."`
}

func (*exportCommand) Help() string {
	return `Several replays race as ghosts. The exit status is 1 if a replay diverges.

Examples:

  game export mine.replay friend.replay -o race.gif --from 120 --to 720
  game export runs/ -o race.mp4 --to 1800
  game export mine.replay -o jump.png --from 300`
}

func (cmd *exportCommand) Run(c *tools.Console) error {
	request := export.Request{Path: cmd.Output, From: cmd.From, To: cmd.From + export.UsualClip}
	if request.Rate = request.UsualRate(); cmd.FPS != nil {
		request.Rate = *cmd.FPS
	}
	if cmd.To != nil {
		request.To = *cmd.To
	}
	files := tools.FindReplays(c, cmd.Files)
	if len(files) == 0 {
		return nil // tools.FindReplays has said why
	}
	kind := filekind.GIF
	if request.Still() {
		kind = filekind.PNG
	} else if request.Video() {
		kind = filekind.MP4
	}
	if err := cmp.Or(request.Check(), request.Ready()); err != nil {
		return err
	}
	if err := tools.CheckOutput(cmd.Output, kind, files...); err != nil {
		return err
	}
	field, err := readField(c, files)
	if err != nil {
		return err
	}
	if _, err := request.Within(field.Length()); err != nil {
		return err
	}
	scene := export.NewScene(field, request)
	scene.ToEnd, scene.Follow, scene.WholeLevel = cmd.To == nil, cmd.Follow, cmd.WholeLevel
	if err := inWindow(func(g *scenes.Game) error { g.Push(scene); return nil }); err != nil {
		return err
	}
	if scene.Race != nil {
		reportDivergences(c, scene.Race)
	}
	if scene.Err == nil {
		cmd.report(c, scene.Request)
	}
	return scene.Err
}

func (cmd *exportCommand) report(c *tools.Console, written export.Request) {
	if !written.Still() {
		c.Say("%s: ticks %d to %d (%v)", written.Path, written.From, written.To, written.To-written.From)
		return
	}
	if cmd.To != nil && *cmd.To != written.From {
		c.Warn(errors.New("--to was not used, since a .png is one frame"))
	}
	c.Say("%s: tick %d", written.Path, written.From)
}

func reportDivergences(c *tools.Console, r *race.Race) {
	for _, e := range r.Entrants {
		if d := e.Divergence(); d != nil && e.Actor == 0 {
			c.Warn(fmt.Errorf("%s: %w", e.File, d))
			c.Fail(tools.CheckFailed)
		}
	}
}
