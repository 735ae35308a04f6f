package stage

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/render"
)

// saver writes the settings in the background. Changes made during a write, as
// when a slider is dragged, share the next one.
type saver struct {
	save        func(settings.Settings) error
	busy, stale bool
}

// ApplySettings makes Settings take effect and saves them. The player is warned
// if they cannot be saved, and they still hold until the game ends.
func (s *Stage) ApplySettings() {
	s.useSettings()
	s.saver.stale = true
	s.saveSettings()
}

func (s *Stage) useSettings() {
	s.Input.Configure(s.Settings.Input)
	s.Art.Options = render.Options{
		Shake:        s.Settings.Shake,
		Flashes:      s.Settings.Flashes,
		GhostOpacity: float32(s.Settings.GhostOpacity) / 100,
		ColorBlind:   s.Settings.ColorBlind,
	}
	s.Sound.SetVolumes(float64(s.Settings.MusicVolume)/100, float64(s.Settings.EffectVolume)/100)
}

func (s *Stage) saveSettings() {
	if s.saver.busy || !s.saver.stale {
		return
	}
	s.saver.busy, s.saver.stale = true, false
	settings, save := s.Settings, s.saver.save
	Do(s, func() error { return save(settings) }, func(err error) {
		if err != nil {
			s.WarnOf("", err)
		}
		s.saver.busy = false
		s.saveSettings()
	})
}
