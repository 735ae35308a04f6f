package assets

import (
	"embed"
	"io/fs"
)

// Each release has a folder, with release.json and the levels as it shipped them.
//
//go:embed releases
var releases embed.FS

// Releases lists the release.json of every release.
func Releases() (texts [][]byte) {
	paths, _ := fs.Glob(releases, "releases/*/release.json") // fails only for a malformed pattern
	for _, path := range paths {
		text, _ := releases.ReadFile(path)
		texts = append(texts, text)
	}
	return texts
}

// ReleasedLevel is the file of a built-in level as a release shipped it.
func ReleasedLevel(version, id string) ([]byte, error) {
	return releases.ReadFile("releases/" + version + "/" + id + ".toml")
}
