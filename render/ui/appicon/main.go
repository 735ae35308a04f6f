// Command appicon writes the game's icon to standard output as one PNG after
// another, the smallest first. cmd/release, which links no engine, runs it.
package main

import (
	"image/png"
	"log"
	"os"

	"github.com/ghostline-game/ghostline/render/ui"
)

func main() {
	for _, icon := range ui.WindowIcons() {
		if err := png.Encode(os.Stdout, icon); err != nil {
			log.Fatal(err)
		}
	}
}
