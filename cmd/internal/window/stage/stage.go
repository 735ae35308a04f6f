// Package stage runs the window and holds what every scene shares: the canvas,
// input, sound, settings, toasts and background jobs.
//
// Scenes form a stack, and only the top one is updated. Everything here belongs
// to the goroutine that calls Update, except the work function of a job.
package stage

import (
	"context"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

// Stage is the running game.
type Stage struct {
	// Canvas is ready to draw on during a scene's Draw, and UI draws on it.
	Canvas *canvas.Canvas
	UI     *ui.Painter
	// Art draws worlds and levels on the canvas, as the settings ask.
	Art *render.Art
	// Input has been polled by the time a scene's Update runs.
	Input *input.Devices
	Sound *sound.Player
	// Settings may be changed in place; ApplySettings makes that count.
	Settings settings.Settings
	// Home is the player's data, and Library the runs and levels in it. Use them from jobs.
	Home    storage.Home
	Library *library.Library
	// Online is the player on the server that they have chosen.
	Online Online
	// OnDrop, if set, is given the files dropped on the window.
	OnDrop func(s *Stage, files []Dropped)
	// OnText, if set, is given text that is pasted, and a link that is followed.
	OnText    func(text string)
	Clipboard Clipboard
	// Opened gives the paths of files that the system asks the running game to open.
	Opened <-chan []string
	// FileManager shows a folder. Where it is nil, nothing offers to open one.
	FileManager func(ctx context.Context, folder string) error
	// Ticks counts Updates, for animation, and Frames the Draws that have ended.
	Ticks, Frames int

	scenes     []Scene
	pushedAs   []int // for each scene, the count of pushes with its own: not every Scene can be compared
	pushes     int
	uncovered  bool // the top scene is owed a Resume
	question   int  // the depth of the scene with which a Guard is asking, or 0
	transition int  // ticks left
	toasts     []toast
	jobs       jobs
	saver      saver
	window     window
}

// New returns a stage with no scenes and no window. save, usually from
// [settings.File.Saver], is called in the background, one call at a time.
// Run closes speaker.
func New(chosen settings.Settings, save func(settings.Settings) error, speaker *sound.Player) *Stage {
	c := canvas.New()
	s := &Stage{
		Canvas:    c,
		UI:        ui.New(c),
		Art:       render.NewArt(c),
		Input:     input.NewDevices(),
		Sound:     speaker,
		Settings:  chosen,
		Clipboard: Clipboard{transfer.Copy, transfer.Paste},
		jobs:      newJobs(),
		saver:     saver{save: save},
	}
	s.useSettings()
	return s
}

// Step advances everything by one tick, with the input as last polled or fed.
func (s *Stage) Step() {
	s.Ticks++
	s.Art.Clock.Update()
	s.transition = max(0, s.transition-1)
	s.ageToasts()
	s.answerToast()
	s.keepOnline()
	s.takeOpened()
	s.takeText()
	s.resume()
	s.updateScenes()
	// After the scene, so that one pushed by a job does not see this tick's presses.
	s.jobs.deliver()
	s.resume()
	offer, _ := s.touchOffer()
	s.Input.OfferTouch(offer)
}

// DrawAt is Draw for a frame at a time, which may fall between two Steps.
func (s *Stage) DrawAt(screen *ebiten.Image, now time.Time) {
	s.Art.Clock.Frame(now, func() { s.Draw(screen) })
}

// Draw draws the scenes that show, then the transition, the toasts and the touch
// controls. The picture goes in the middle of a screen that is larger than it.
func (s *Stage) Draw(screen *ebiten.Image) {
	s.Canvas.Begin(screen)
	margin := screen.Bounds().Size().Sub(ui.Screen.Size()).Div(2)
	if margin != (image.Point{}) {
		s.Canvas.Fill(screen.Bounds(), ui.Night)
	}
	s.Canvas.PushOffset(margin.X, margin.Y)
	s.Canvas.PushClip(ui.Screen)
	for _, scene := range s.showing() {
		scene.Draw(s)
	}
	s.drawTransition()
	s.drawToasts()
	s.Canvas.Pop()
	s.drawTouch()
	s.Canvas.End()
	s.Frames++
}
