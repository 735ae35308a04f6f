package room

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
)

// HostItems is nothing, since a page cannot listen.
func HostItems(*stage.Stage) []menu.Item { return nil }
