package assets

import "embed"

// Art holds the pixel art as text, in the folder "art": palettes and grids of
// letters. docs/art.md describes the format.
//
//go:embed art/*.txt
var Art embed.FS

// Themes are the names of the sceneries, in level files, art and music alike.
var Themes = [...]string{"grove", "foundry", "summit", "dunes", "harbour"}
