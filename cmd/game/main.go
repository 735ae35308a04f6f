//go:build !js

// Command game is Ghostline: the game, its editor and viewer, and the replay
// tools that need no display. Run it with --help for its commands.
package main

import (
	"os"

	"github.com/ghostline-game/ghostline/cmd/internal/window/commands"
	"github.com/ghostline-game/ghostline/cmd/internal/window/console"
)

func main() { os.Exit(console.Run(os.Args[1:], commands.Game.Run)) }
