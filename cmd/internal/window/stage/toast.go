package stage

import (
	"image"
	"slices"
	"unicode/utf8"

	"github.com/ghostline-game/ghostline/input"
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
	// folder is what it offers to open, and offer where that was last drawn.
	folder string
	offer  image.Rectangle
}

// Toast shows a short message for a few seconds, over whatever scene is showing.
func (s *Stage) Toast(text string) { s.addToast(toast{text: text}) }

// Warn is Toast for something that went wrong. A warning that comes too late to
// be seen, as the game ends, is returned by Run instead.
func (s *Stage) Warn(text string) { s.WarnAbout(text, "") }

// ToastAbout is Toast for a text that names a file. It offers to open the file's folder.
func (s *Stage) ToastAbout(text, folder string) { s.addToast(toast{text: text, folder: folder}) }

// WarnAbout is Warn for a text that names a file, as ToastAbout is for Toast.
func (s *Stage) WarnAbout(text, folder string) {
	s.Sound.Cue(sound.Error)
	s.addToast(toast{text: text, warning: true, folder: folder})
}

// WarnOf warns of an error after some words, and offers the folder of any file that it is about.
func (s *Stage) WarnOf(words string, err error) { s.WarnAbout(words+err.Error(), FolderOf(err)) }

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

// offering returns the toast that shows its offer: the newest that has one, so a
// press means one thing.
func (s *Stage) offering() *toast {
	for i, t := range slices.Backward(s.toasts) {
		if s.CanOpen(t.folder) {
			return &s.toasts[i]
		}
	}
	return nil
}

// OfferedFolder is the folder that a toast now offers to open, or "".
func (s *Stage) OfferedFolder() string {
	if t := s.offering(); t != nil {
		return t.folder
	}
	return ""
}

// answerToast opens the folder on offer. It takes only a control that the scene does
// not use, or a click on the offer, so play goes on beneath.
func (s *Stage) answerToast() {
	if t := s.offering(); t != nil && (s.Input.TakeClick(t.offer) || s.Input.SparePressed(s.controls())) {
		s.Sound.Cue(sound.Confirm)
		s.OpenFolder(t.folder)
		t.folder, t.life = "", min(t.life, t.age+slideTicks) // it goes, which brings up any earlier offer
	}
}

func (s *Stage) controls() input.Context {
	if scene, ok := s.Top().(Controlled); ok {
		return scene.Controls()
	}
	if _, played := s.Top().(Played); played {
		return input.InPlay
	}
	return input.InMenus
}

func (s *Stage) drawToasts() {
	const gap = 4
	y := ui.Bar.Min.Y - gap
	if docked, ok := s.Top().(Docked); ok {
		y = docked.DockTop() - gap
	}
	for i := range slices.Backward(s.toasts) {
		t := &s.toasts[i]
		shown := float32(min(t.age, t.life-t.age, slideTicks)) / slideTicks
		look := ui.Toast{Text: t.text, Warning: t.warning, Hidden: 1 - shown}
		if t == s.offering() {
			look.Offer, look.Lit = s.folderPrompt(), s.Input.Mouse().At.In(t.offer)
		}
		height, offer := s.UI.Toast(look, y)
		t.offer, y = offer, y-height-gap
	}
}

func (s *Stage) folderPrompt() ui.Prompt {
	control := ui.Cap{Label: "Click"}
	if label, ok := s.Input.SpareLabel(s.controls()); ok {
		control = ui.Cap{Label: label, Pad: s.Input.Last().IsPad()}
	}
	return ui.Prompt{Cap: control, Text: OpenFolderLabel}
}
