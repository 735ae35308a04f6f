package synth

import (
	"io/fs"
	"path"
	"strings"
)

// Library holds every effect and song by name.
type Library struct {
	Effects map[string]*Patch
	Songs   map[string]*Song
}

// Load reads sound/effects.txt, sound/instruments.txt and every song in sound/music.
func Load(sources fs.FS) (*Library, error) {
	effects, err := loadPatches(sources, "sound/effects.txt")
	if err != nil {
		return nil, err
	}
	instruments, err := loadPatches(sources, "sound/instruments.txt")
	if err != nil {
		return nil, err
	}
	files, err := fs.Glob(sources, "sound/music/*.txt")
	if err != nil {
		return nil, err
	}
	library := &Library{Effects: effects, Songs: map[string]*Song{}}
	for _, file := range files {
		text, err := fs.ReadFile(sources, file)
		if err != nil {
			return nil, err
		}
		song, err := ParseSong(file, string(text), instruments)
		if err != nil {
			return nil, err
		}
		library.Songs[strings.TrimSuffix(path.Base(file), ".txt")] = song
	}
	return library, nil
}

func loadPatches(sources fs.FS, file string) (map[string]*Patch, error) {
	text, err := fs.ReadFile(sources, file)
	if err != nil {
		return nil, err
	}
	return ParsePatches(file, string(text))
}
