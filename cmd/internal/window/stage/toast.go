package stage

import (
	"slices"
	"unicode/utf8"

	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	maxToasts  = 4
	slideTicks = 8
	// A toast stays long enough to be read, and a warning twice as long.
	toastBaseTicks    = 150
	toastTicksPerRune = 3
	toastMaxTicks     = 600
)

type toast struct {
	text      string
	warning   bool
	age, life int
}

// Toast shows a short message for a few seconds, over whatever scene is showing.
func (s *Stage) Toast(text string) { s.addToast(toast{text: text}) }

// Warn is Toast for something that went wrong. A warning that comes too late to
// be seen, as the game ends, is returned by Run instead.
func (s *Stage) Warn(text string) {
	s.Sound.Cue(sound.Error)
	s.addToast(toast{text: text, warning: true})
}

func (s *Stage) addToast(t toast) {
	t.life = min(toastBaseTicks+toastTicksPerRune*utf8.RuneCountInString(t.text), toastMaxTicks)
	if t.warning {
		t.life *= 2
	}
	if i := slices.IndexFunc(s.toasts, func(old toast) bool { return old.text == t.text }); i >= 0 {
		t.age = min(s.toasts[i].age, slideTicks)
		s.toasts[i] = t
		return
	}
	if len(s.toasts) == maxToasts {
		// Good news gives way first.
		oldest := max(slices.IndexFunc(s.toasts, func(old toast) bool { return !old.warning }), 0)
		s.toasts = slices.Delete(s.toasts, oldest, oldest+1)
	}
	s.toasts = append(s.toasts, t)
}

func (s *Stage) ageToasts() {
	for i := range s.toasts {
		s.toasts[i].age++
	}
	s.toasts = slices.DeleteFunc(s.toasts, func(t toast) bool { return t.age >= t.life })
}

func (s *Stage) drawToasts() {
	const gap = 4
	y := ui.Bar.Min.Y - gap
	if docked, ok := s.Top().(Docked); ok {
		y = docked.DockTop() - gap
	}
	for _, t := range slices.Backward(s.toasts) {
		shown := float32(min(t.age, t.life-t.age, slideTicks)) / slideTicks
		y -= s.UI.Toast(ui.Toast{Text: t.text, Warning: t.warning, Hidden: 1 - shown}, y) + gap
	}
}
