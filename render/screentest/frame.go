package screentest

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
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

// SaveFailure keeps a failed test's last frame somewhere that outlives the test, and logs where.
func (f Frame) SaveFailure(t testing.TB) {
	folder := cmp.Or(os.Getenv(ShotsVariable), filepath.Join(os.TempDir(), "ghostline-failures"))
	path := filepath.Join(folder, "failed-"+strings.ReplaceAll(t.Name(), "/", "-")+".png")
	if err := f.Save(path); err != nil {
		t.Log("the last frame was not saved:", err)
		return
	}
	t.Log("the last frame is in", path)
}
