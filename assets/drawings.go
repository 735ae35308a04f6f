package assets

import "embed"

// Drawings holds the landmarks and props as lists of shapes, in the folder
// "drawings". docs/art.md describes the format.
//
//go:embed drawings/*.txt
var Drawings embed.FS
