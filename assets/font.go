package assets

import _ "embed" // for the font source

// Font is the source of the pixel font. Its first lines describe the format.
//
//go:embed font.txt
var Font string
