// Package commands is the game's command line: the commands that open a window,
// beside those of package tools.
package commands

import "github.com/ghostline-game/ghostline/cmd/internal/headless/tools"

type grammar struct {
	Title  titleCommand  `cmd:"" default:"1" group:"window" help:"Open the title screen. This is the default."`
	Play   playCommand   `cmd:"" group:"window" help:"Go straight into a level, or race a replay."`
	Edit   editCommand   `cmd:"" group:"window" help:"Open the level editor."`
	Watch  watchCommand  `cmd:"" group:"window" help:"Watch a replay, or several as a ghost race."`
	Demo   demoCommand   `cmd:"" group:"window" help:"Watch the bots race through the levels."`
	Export exportCommand `cmd:"" group:"window" help:"Write a GIF clip or a PNG frame of replays."`

	tools.Commands
}

// Game is the program that plays.
var Game = tools.Program[grammar]{
	Name: "game", About: "Ghostline is a fast platformer about racing ghosts.",
	Examples: "game\n  game play first-light\n  game friend.replay\n  game verify replays", Opener: "play",
}
