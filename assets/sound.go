package assets

import "embed"

// Sound holds the text sources of every effect, instrument and song, under sound/.
//
//go:embed sound
var Sound embed.FS
