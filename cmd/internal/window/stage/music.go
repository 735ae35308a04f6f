package stage

import (
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// PlayTheme plays the music of the world that a level is drawn in.
func (s *Stage) PlayTheme(level *domain.Level) { s.Sound.Music(SongOf(level)) }

// SongOf names that music.
func SongOf(level *domain.Level) string { return scenery.ThemeNamed(level.Theme).String() }
