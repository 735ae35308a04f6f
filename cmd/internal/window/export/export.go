// Package export writes a stretch of a race as a GIF or an MP4, or a moment of it as a
// PNG, through the game's own renderer. It draws some frames in each Update and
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
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/pace"
	"github.com/ghostline-game/ghostline/replays/race"
)

const (
	// runUp is played before the first frame, so that the camera and the
	// particles are as they would be after watching.
	runUp = 90
	// patience is how long an Update may go on while the encoder keeps up. With a software
	// renderer, showing the window costs as much as a frame of the file.
	patience = 100 * time.Millisecond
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
	// recording is nil unless there is sound, and heard is what it has played since the last frame.
	recording *sound.Recording
	heard     []byte
}

type frame struct {
	pixels *image.RGBA
	delay  int
	sound  []byte // from the frame before, through this one's tick
}

// Start begins a request that is within the race. The export moves the race
// until done is called.
func Start(s *stage.Stage, r *race.Race, choices broadcast.Choices, request Request, done func(error)) *Export {
	e := &Export{
		Request: request, cast: broadcast.New(s.Art, r, ui.Screen), next: max(request.From-runUp, 0),
		screen: ebiten.NewImage(ui.Screen.Dx(), ui.Screen.Dy()),
		drawn:  make(chan frame, buffers), spare: make(chan *image.RGBA, buffers),
	}
	if e.cast.Choices = choices; request.Video() {
		usual := settings.Default() // a player who has turned the sound off has not done so for their friends
		e.recording = sound.NewRecording(float64(usual.MusicVolume)/100, float64(usual.EffectVolume)/100)
		e.recording.Music(stage.SongOf(r.Followed.Replay.Level()))
		e.cast.Speaker = &e.recording.Player
	}
	for range buffers {
		e.spare <- image.NewRGBA(ui.Screen)
	}
	e.Cancel = stage.Go(s, func(ctx context.Context) (struct{}, error) { return struct{}{}, e.write(ctx, s.Home) },
		func(_ struct{}, err error) { done(err) })
	return e
}

// Update draws the next frames, until the encoder falls behind or the window is due to be shown.
func (e *Export) Update(s *stage.Stage) {
	for start := time.Now(); e.next <= e.To && len(e.spare) > 0 && time.Since(start) < patience; {
		pace.Yield()
		if !e.cast.Advance(e.next) {
			continue
		}
		if e.recording != nil {
			if e.heard = e.recording.AppendTick(e.heard); e.next < e.From {
				e.heard = e.heard[:0]
			}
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
	e.drawn <- frame{pixels, e.delay(e.next), e.heard}
	e.heard = nil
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
	switch {
	case e.Video():
		return e.encodeVideo(ctx, w)
	case e.Still():
		return e.eachFrame(ctx, func(f frame) error { return png.Encode(w, pacedPicture{f.pixels}) })
	}
	clip := gifstream.NewEncoder(w, ui.Screen.Size())
	if err := e.eachFrame(ctx, func(f frame) error { return clip.Add(f.pixels, f.delay) }); err != nil {
		return err
	}
	return clip.Close()
}

// eachFrame hands over the frames as they are drawn. Their pixels are then used again.
func (e *Export) eachFrame(ctx context.Context, take func(frame) error) error {
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case f, more := <-e.drawn:
			if !more {
				return nil
			}
			if err := take(f); err != nil {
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
