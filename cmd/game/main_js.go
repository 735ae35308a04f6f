package main

import (
	"log"

	"github.com/ghostline-game/ghostline/cmd/internal/window/web"
)

// A browser has no command line, and leaving it out makes the download smaller.
func main() {
	if err := web.Run(); err != nil {
		log.Fatal(err)
	}
}
