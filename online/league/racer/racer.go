// Package racer holds the racer bot's run of each built-in level, so that a server need not plan
// one while an upload waits. It is apart from the assets, which every browser downloads.
package racer

import "embed"

//go:generate go test ../../../cmd/internal/headless/hosting -run RacersRuns -update

//go:embed runs
var runs embed.FS

// Run is the replay file of racer's run of a built-in level, or nil.
func Run(id string) []byte {
	file, _ := runs.ReadFile("runs/" + id + ".replay")
	return file
}
