package screentest

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// ShotsVariable names the folder that Shot writes to.
const ShotsVariable = "GHOSTLINE_SHOTS"

// Frame is a picture of the screen.
type Frame struct{ *image.RGBA }

// Read copies an image from the graphics card.
func Read(screen *ebiten.Image) Frame {
	f := Frame{image.NewRGBA(screen.Bounds())}
	screen.ReadPixels(f.Pix)
	return f
}

// Differences counts the pixels within area at which two frames differ.
func (f Frame) Differences(other Frame, area image.Rectangle) int {
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if f.RGBAAt(x, y) != other.RGBAAt(x, y) {
				count++
			}
		}
	}
	return count
}

// Save writes the frame as a PNG file.
func (f Frame) Save(path string) error {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, f.RGBA); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, encoded.Bytes(), 0o666)
}

// Shot saves the frame as name.png in $GHOSTLINE_SHOTS, if that is set.
func (f Frame) Shot(t testing.TB, name string) {
	t.Helper()
	if folder := os.Getenv(ShotsVariable); folder != "" {
		if err := f.Save(filepath.Join(folder, name+".png")); err != nil {
			t.Error(err)
		}
	}
}
