package assets

import "embed"

//go:generate go run ../cmd/internal/headless/ghostgen

//go:embed ghosts
var ghosts embed.FS

// GhostPath is where a ghost lies within the assets folder.
func GhostPath(levelID, medal string) string { return "ghosts/" + levelID + "." + medal + ".replay" }

// Ghost is the replay file of the bot's run that sets a medal ("bronze",
// "silver", "gold" or "ace") of a built-in level.
func Ghost(levelID, medal string) ([]byte, error) { return ghosts.ReadFile(GhostPath(levelID, medal)) }
