package assets

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed levels/*.toml
var levelFiles embed.FS

// Level is a built-in level, from the file levels/WN-id.toml: level N of world W.
type Level struct {
	ID string
	// World, and Place in it, count from 1.
	World, Place int
	path         string
}

// Levels lists the built-in levels in campaign order, which their files' names set.
func Levels() []Level {
	paths, _ := fs.Glob(levelFiles, "levels/*.toml") // fails only for a malformed pattern
	levels := make([]Level, len(paths))
	for i, path := range paths {
		name := strings.TrimSuffix(strings.TrimPrefix(path, "levels/"), ".toml")
		levels[i] = Level{ID: name[3:], World: int(name[0] - '0'), Place: int(name[1] - '0'), path: path}
	}
	return levels
}

// Text is the level's file.
func (l Level) Text() []byte {
	text, _ := levelFiles.ReadFile(l.path) // Levels found it there
	return text
}
