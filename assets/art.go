package assets

import "embed"

// Art holds the pixel art as text, in the folder "art": palettes and grids of
// letters. docs/art.md describes the format.
//
//go:embed art/*.txt
var Art embed.FS
