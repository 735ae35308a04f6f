// Command ghostline is the tools and the server of Ghostline, without the game. It links no
// engine, so it starts at once and runs where there is no display.
package main

import (
	"os"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting"
)

func main() { os.Exit(hosting.Ghostline.Run(os.Args[1:], os.Stdout, os.Stderr)) }
