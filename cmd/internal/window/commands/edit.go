package commands

import (
	"errors"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor/document"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
)

type editCommand struct {
	File string `arg:"" optional:"" help:"A level file, or a built-in id or a code to edit a copy of."`
}

func (*editCommand) Help() string {
	return `With no file, or one that does not exist yet, it starts a new level. F1 lists the shortcuts.

Example:

  game edit cave.toml`
}

func (cmd *editCommand) Run(c *tools.Console) error {
	return inWindow(func(g *scenes.Game) error {
		scene, err := editor.New(g.Stage, func(home storage.Home) (*document.Document, error) {
			doc, err := cmd.source()(home)
			if err == nil {
				c.Warn(campaign.Warnings(cmd.File, doc.Text)...)
			}
			return doc, err
		})
		if err != nil {
			return err
		}
		g.PushTitle()
		g.Push(scene)
		editor.OfferRecovery(g.Stage)
		return nil
	})
}

func (cmd *editCommand) source() editor.Source {
	if cmd.File == "" {
		return editor.Blank
	}
	_, unknown := campaign.Named(cmd.File)
	if _, err := campaign.Level(cmd.File); err == nil {
		return editor.BuiltIn(cmd.File)
	}
	if tools.IsCode(cmd.File) || !errors.Is(unknown, campaign.ErrNoLevel) {
		return func(home storage.Home) (*document.Document, error) {
			a, err := tools.Open(cmd.File, filekind.Level)
			if err != nil {
				return nil, err
			}
			return editor.Copy(a.Level.Course.Level())(home)
		}
	}
	return editor.File(cmd.File)
}
