package ending

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// Every line must be true for a player who has finished only the finale, and for one who has finished everything.
var (
	// worldLines go with the memories, by theme.
	worldLines = map[string]string{
		"grove":   "You ran under the trees.",
		"foundry": "You ran through the fire.",
		"summit":  "You ran where the air gives out.",
		"dunes":   "You ran down the long hills.",
		"harbour": "Where the land ended, you took a rope.",
	}
	// roadLines share the time that the road takes.
	roadLines = [...]string{
		"Every finish leaves a ghost behind.",
		"It has your stride, and your mistakes.",
		"You took it for a rival.",
		"It was showing you the way.",
	}
)

const dawnLine = "There is always one runner left to beat."

const fadeTicks = 20

// shown is how strongly something shows at an age, if it fades in from 0 and is gone at life.
func shown(age, life int) float32 {
	return float32(max(0, min(age, life-age, fadeTicks))) / fadeTicks
}

// say writes a line across the middle of the screen.
func say(s *stage.Stage, line string, y int, strength float32) {
	s.Canvas.TextStyled(line, canvas.Width/2, y, canvas.TextStyle{
		Color: canvas.Alpha(ui.Bright, strength), Outline: canvas.Alpha(ui.Night, strength*strength), Scale: 2, Align: canvas.Center,
	})
}
