package replays

import (
	"runtime/debug"
	"sync"
)

// release is the version of a release build, which sets it with
// -ldflags "-X github.com/ghostline-game/ghostline/replays.release=2.0.0".
var release string

var build = sync.OnceValue(func() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
})

// Build is the version of this program, as stored in the replays that it records.
func Build() string { return build() }
