package gifstream_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/window/gifstream"
)

var size = image.Pt(160, 120)

func paint(at func(x, y int) color.RGBA) *image.RGBA {
	frame := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			frame.SetRGBA(x, y, at(x, y))
		}
	}
	return frame
}

// noise is a picture of so many colours, some of its pixels taken from another.
func noise(random *rand.Rand, colors int, under *image.RGBA) *image.RGBA {
	keep := random.Float64()
	return paint(func(x, y int) color.RGBA {
		if under != nil && random.Float64() < keep {
			return under.RGBAAt(x, y)
		}
		n := uint8(random.IntN(colors))
		return color.RGBA{n, n * 7, n * 13, 255}
	})
}

func encode(t *testing.T, frames ...*image.RGBA) []byte {
	t.Helper()
	var file bytes.Buffer
	encoder := gifstream.NewEncoder(&file, size)
	for i, frame := range frames {
		if err := encoder.Add(frame, 2+i); err != nil {
			t.Fatal(err)
		}
	}
	if err := encoder.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// play returns what the standard decoder shows at each frame.
func play(t *testing.T, file []byte) (shown []*image.RGBA, decoded *gif.GIF) {
	t.Helper()
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewRGBA(image.Rectangle{Max: size})
	for _, part := range decoded.Image {
		draw.Draw(screen, part.Rect, part, part.Rect.Min, draw.Over)
		shown = append(shown, paint(screen.RGBAAt))
	}
	return shown, decoded
}

func TestFramesOfUpTo255ColorsComeBackExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, colors := range []int{1, 2, 3, 4, 5, 16, 127, 128, 255} {
		frames := []*image.RGBA{noise(random, colors, nil)}
		for i := range 6 {
			frames = append(frames, noise(random, colors, frames[i]))
		}
		shown, _ := play(t, encode(t, frames...))
		for i, frame := range frames {
			if !bytes.Equal(shown[i].Pix, frame.Pix) {
				t.Errorf("%d colours: frame %d differs", colors, i)
			}
		}
	}
}

func TestOnlyWhatChangedIsStored(t *testing.T) {
	first := noise(rand.New(rand.NewPCG(3, 4)), 200, nil)
	second, spot := paint(first.RGBAAt), image.Rect(30, 40, 38, 45)
	draw.Draw(second, spot, image.White, image.Point{}, draw.Src)
	file := encode(t, first, second, second)
	shown, decoded := play(t, file)
	if decoded.Image[1].Rect != spot || !bytes.Equal(shown[2].Pix, second.Pix) {
		t.Errorf("the second frame covers %v, want %v and a third like it", decoded.Image[1].Rect, spot)
	}
	if extra := len(file) - len(encode(t, first)); extra > 100 {
		t.Errorf("a spot and a still frame cost %d bytes", extra)
	}
	if !slices.Equal(decoded.Delay, []int{2, 3, 4}) || decoded.LoopCount != 0 {
		t.Errorf("delays %v and loop count %d", decoded.Delay, decoded.LoopCount)
	}
}

func TestAmongTooManyColorsFlatAreasAndLoneSparksStayTrue(t *testing.T) {
	flat, spark := color.RGBA{40, 41, 90, 255}, color.RGBA{255, 250, 10, 255}
	frame := paint(func(x, y int) color.RGBA {
		if y < 40 {
			return flat
		}
		return color.RGBA{uint8(x / 2), uint8(y / 2), 90, 255}
	})
	frame.SetRGBA(5, 5, spark)
	shown, _ := play(t, encode(t, frame))
	if shown[0].RGBAAt(5, 5) != spark || shown[0].RGBAAt(9, 9) != flat {
		t.Errorf("the spark is %v and the flat area %v", shown[0].RGBAAt(5, 5), shown[0].RGBAAt(9, 9))
	}
	for i, want := range frame.Pix {
		if off := int(shown[0].Pix[i]) - int(want); max(off, -off) > 5 {
			t.Fatalf("byte %d is off by %d", i, off)
		}
	}
}

func TestEveryPixelGetsTheNearestColorOfItsFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	distance := func(a, b color.RGBA) int {
		red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
		return 3*red*red + 4*green*green + 2*blue*blue
	}
	for _, spread := range []int{8, 40, 256} {
		frame := paint(func(int, int) color.RGBA {
			return color.RGBA{uint8(random.IntN(spread)), uint8(255 - random.IntN(spread)), uint8(random.IntN(spread)), 255}
		})
		shown, decoded := play(t, encode(t, frame))
		for i := range size.X * size.Y {
			want, got := frame.RGBAAt(i%size.X, i/size.X), shown[0].RGBAAt(i%size.X, i/size.X)
			for _, entry := range decoded.Image[0].Palette[1:] {
				if other := entry.(color.RGBA); distance(want, other) < distance(want, got) {
					t.Fatalf("%v shows as %v, though the palette has %v", want, got, other)
				}
			}
		}
	}
}

type fullDisk struct{}

var errFull = errors.New("no space")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestMistakesAndWriteErrorsAreReported(t *testing.T) {
	encoder := gifstream.NewEncoder(fullDisk{}, size)
	if encoder.Close() == nil {
		t.Error("a GIF with no frames was accepted")
	}
	if encoder.Add(image.NewRGBA(image.Rect(0, 0, 4, 4)), 3) == nil {
		t.Error("a frame of another size was accepted")
	}
	if err := encoder.Add(noise(rand.New(rand.NewPCG(5, 6)), 200, nil), 3); !errors.Is(err, errFull) {
		t.Errorf("Add returned %v on a full disk", err)
	}
}
