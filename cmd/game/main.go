//go:build !js

package main

import (
	"os"

	"github.com/ghostline-game/ghostline/cmd/internal/window/commands"
	"github.com/ghostline-game/ghostline/cmd/internal/window/console"
)

func main() { os.Exit(console.Run(os.Args[1:], commands.Game.Run)) }
