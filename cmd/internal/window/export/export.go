// Package export writes a stretch of a race as a GIF, or a moment of it as a
// PNG, through the game's own renderer. It draws a frame in each Update and
// encodes in the background, so the window stays alive and memory stays small.
package export

import (
	"context"
	"image"
	"image/color"
	"image/png"
	"io"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/broadcast"
	"github.com/ghostline-game/ghostline/cmd/internal/window/gifstream"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/pace"
	"github.com/ghostline-game/ghostline/replays/race"
)

const (
	// runUp is played before the first frame, so that the camera and the
	// particles are as they would be after watching.
	runUp = 90
	// patience is how long an Update may spend between frames.
	patience = 4 * time.Millisecond
	// buffers is how many frames may wait for the encoder.
	buffers = 4
)

// Export is a file being written.
type Export struct {
	Request
	// Cancel gives up, and leaves no file. done is then not called.
	Cancel func()

	cast   *broadcast.Broadcast
	next   domain.Tick
	screen *ebiten.Image
	drawn  chan frame
	spare  chan *image.RGBA
}

type frame struct {
	pixels *image.RGBA
	delay  int
}

// Start begins a request that is within the race. The export moves the race
// until done is called.
func Start(s *stage.Stage, r *race.Race, choices broadcast.Choices, request Request, done func(error)) *Export {
	e := &Export{
		Request: request, cast: broadcast.New(s.Art, r, ui.Screen), next: max(request.From-runUp, 0),
		screen: ebiten.NewImage(ui.Screen.Dx(), ui.Screen.Dy()),
		drawn:  make(chan frame, buffers), spare: make(chan *image.RGBA, buffers),
	}
	e.cast.Choices = choices
	for range buffers {
		e.spare <- image.NewRGBA(ui.Screen)
	}
	e.Cancel = stage.Go(s, func(ctx context.Context) (struct{}, error) { return struct{}{}, e.write(ctx, s.Home) },
		func(_ struct{}, err error) { done(err) })
	return e
}

// Update draws the next frame, unless the race or the encoder is not ready for it.
func (e *Export) Update(s *stage.Stage) {
	for start := time.Now(); e.next <= e.To && len(e.spare) > 0 && time.Since(start) < patience; {
		if !e.cast.Advance(e.next) {
			continue
		}
		if e.shows(e.next) {
			e.capture(s)
		}
		if e.next++; e.next > e.To {
			close(e.drawn)
		}
	}
}

func (e *Export) capture(s *stage.Stage) {
	if e.Still() {
		e.cast.Race.Rank() // a clip's standings may be a few ticks old, but not a frame's
	}
	s.Canvas.Begin(e.screen)
	e.cast.Draw(s.Canvas)
	s.Canvas.End()
	pixels := <-e.spare
	e.screen.ReadPixels(pixels.Pix)
	e.drawn <- frame{pixels, e.delay(e.next)}
}

// Draw shows the frame being exported and how far the export has got.
func (e *Export) Draw(s *stage.Stage) {
	e.cast.Draw(s.Canvas)
	broadcast.DrawProgress(s.UI, "Exporting", float32(max(e.next-e.From, 0))/float32(e.To+1-e.From))
}

func (e *Export) write(ctx context.Context, store storage.Store) error {
	encoded, encoder := io.Pipe()
	defer encoded.Close() // ends the encoder if the file cannot be written
	go func() { encoder.CloseWithError(e.encode(ctx, encoder)) }()
	err := transfer.Deliver(store, e.Path, encoded)
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

func (e *Export) encode(ctx context.Context, w io.Writer) error {
	clip := gifstream.NewEncoder(w, ui.Screen.Size())
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case f, more := <-e.drawn:
			if !more {
				return clip.Close()
			}
			if e.Still() {
				return png.Encode(w, pacedPicture{f.pixels})
			}
			if err := clip.Add(f.pixels, f.delay); err != nil {
				return err
			}
			e.spare <- f.pixels
		}
	}
}

// pacedPicture gives a browser a turn at each row that an encoder reads.
type pacedPicture struct{ *image.RGBA }

func (p pacedPicture) At(x, y int) color.Color {
	if x == 0 {
		pace.Yield()
	}
	return p.RGBA.At(x, y)
}
