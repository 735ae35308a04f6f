package assets

import _ "embed"

// EndingRoad is the level file of the road that the ending is run on.
//
//go:embed ending.toml
var EndingRoad string
