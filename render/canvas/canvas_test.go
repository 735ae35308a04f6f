package canvas_test

import (
	"image"
	"image/color"
	"math"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/screentest"
)

func TestMain(m *testing.M) { os.Exit(screentest.Main(m)) }

var (
	red, green, blue = canvas.RGB(0xff0000), canvas.RGB(0x00ff00), canvas.RGB(0x0000ff)
	screen           = canvas.XYWH(0, 0, canvas.Width, canvas.Height)
)

// flag is red and green above blue and a hole, in squares of the given side.
func flag(side int) image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, 2*side, 2*side))
	for y := range 2 * side {
		for x := range 2 * side {
			img.SetNRGBA(x, y, [2][2]canvas.Color{{red, green}, {blue, {}}}[y/side][x/side])
		}
	}
	return img
}

func near(got color.RGBA, want uint32) bool {
	w := canvas.RGB(want)
	within := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 2 }
	return within(got.R, w.R) && within(got.G, w.G) && within(got.B, w.B)
}

func TestStylesChangeTheSpriteAsDescribed(t *testing.T) {
	const paper = 0x202020
	c := canvas.New()
	s := c.Add(flag(1))
	for name, test := range map[string]struct {
		style canvas.Style
		want  [4]uint32 // the 2x2 pixels from the position
	}{
		"plain":      {canvas.Style{}, [4]uint32{0xff0000, 0x00ff00, 0x0000ff, paper}},
		"flip x":     {canvas.Style{FlipX: true}, [4]uint32{0x00ff00, 0xff0000, paper, 0x0000ff}},
		"flip y":     {canvas.Style{FlipY: true}, [4]uint32{0x0000ff, paper, 0xff0000, 0x00ff00}},
		"scale":      {canvas.Style{ScaleX: 2}, [4]uint32{0xff0000, 0xff0000, 0x0000ff, 0x0000ff}},
		"pivot":      {canvas.Style{PivotX: 1}, [4]uint32{0x00ff00, paper, paper, paper}},
		"turn":       {canvas.Style{Angle: math.Pi / 2, PivotY: 2}, [4]uint32{0x0000ff, 0xff0000, paper, 0x00ff00}},
		"tint":       {canvas.Style{Tint: canvas.RGB(0x80ff00)}, [4]uint32{0x800000, 0x00ff00, 0, paper}},
		"fade":       {canvas.Style{Fade: 0.5}, [4]uint32{0x901010, 0x109010, 0x101090, paper}},
		"silhouette": {canvas.Style{Flash: canvas.White}, [4]uint32{0xffffff, 0xffffff, 0xffffff, paper}},
		"half flash": {canvas.Style{Flash: canvas.Alpha(canvas.White, 0.5)}, [4]uint32{0xff8080, 0x80ff80, 0x8080ff, paper}},
		"glow":       {canvas.Style{Glow: true}, [4]uint32{0xff2020, 0x20ff20, 0x2020ff, paper}},
	} {
		frame := screentest.Paint(t, c, func() {
			c.Fill(screen, canvas.RGB(paper))
			c.DrawStyled(s, 10, 10, test.style)
		})
		for i, want := range test.want {
			if got := frame.RGBAAt(10+i%2, 10+i/2); !near(got, want) {
				t.Errorf("%s: pixel %d is %v, want %06x", name, i, got, want)
			}
		}
	}
}

func TestClippingOnlyHidesWhatIsOutside(t *testing.T) {
	c := canvas.New()
	s := c.Add(flag(20))
	clip := canvas.XYWH(107, 105, 23, 27)
	blank := screentest.Paint(t, c, func() {})
	for name, draw := range map[string]func(){
		"sprite":   func() { c.Draw(s, 0, 0) },
		"flipped":  func() { c.DrawStyled(s, -20, -20, canvas.Style{FlipX: true, ScaleX: 2, ScaleY: 2}) },
		"turned":   func() { c.DrawStyled(s, 20, 20, canvas.Style{Angle: 0.6, PivotX: 20, PivotY: 20}) },
		"gradient": func() { c.Gradient(canvas.XYWH(0, 0, 40, 51), red, blue) },
		"line":     func() { c.Line(0, 3, 50, 41, red) },
		"text":     func() { c.TextStyled("Ghost", 0, 0, canvas.TextStyle{Color: red, Scale: 3}) },
	} {
		shifted := func() {
			c.PushOffset(100, 100)
			draw()
			c.Pop()
		}
		whole := screentest.Paint(t, c, shifted)
		clipped := screentest.Paint(t, c, func() {
			c.PushClip(clip)
			c.PushClip(screen)
			shifted()
		})
		if inside := clipped.Differences(blank, clip); inside == 0 || inside != clipped.Differences(blank, screen) {
			t.Errorf("%s: nothing is inside the clip, or something is outside it", name)
		}
		// A slanted edge may round to the other side of a pixel's centre.
		if moved := clipped.Differences(whole, clip); moved > 2 {
			t.Errorf("%s: clipping changed %d pixels", name, moved)
		}
	}
}

func TestLinesAreOnePixelThickAndReachBothEnds(t *testing.T) {
	c := canvas.New()
	blank := screentest.Paint(t, c, func() {})
	for _, to := range []image.Point{{50, 50}, {70, 50}, {50, 30}, {70, 70}, {81, 57}, {44, 11}, {20, 65}} {
		frame := screentest.Paint(t, c, func() { c.Line(50, 50, to.X, to.Y, red) })
		want := max(to.X-50, 50-to.X, to.Y-50, 50-to.Y) + 1
		if got := frame.Differences(blank, screen); got != want || frame.RGBAAt(50, 50).A == 0 || frame.RGBAAt(to.X, to.Y).A == 0 {
			t.Errorf("the line to %v has %d pixels, want %d with both ends", to, got, want)
		}
	}
}

func TestSpritesSurviveTheAtlasGrowingAndCanBeReplaced(t *testing.T) {
	c := canvas.New()
	early, reused := c.Add(flag(1)), c.Add(flag(2))
	screentest.Paint(t, c, func() { c.Draw(early, 0, 0) })
	late := c.Add(flag(300))
	c.Replace(reused, image.NewUniform(green))
	frame := screentest.Paint(t, c, func() {
		c.Draw(early, 0, 0)
		c.Draw(late.Sub(0, 599, 1, 1), 5, 0)
		c.Draw(reused, 10, 0)
	})
	for x, want := range map[int]uint32{0: 0xff0000, 5: 0x0000ff, 10: 0x00ff00} {
		if got := frame.RGBAAt(x, 0); !near(got, want) {
			t.Errorf("pixel %d is %v, want %06x", x, got, want)
		}
	}
}

func TestTextIsRightWhenTheGlyphCacheOverflows(t *testing.T) {
	c := canvas.New()
	frame := screentest.Paint(t, c, func() {
		c.Text("Ζωή before", 10, 10, canvas.White)
		for r := range rune(1500) {
			c.Text(string(0x100+r), 10, 100, canvas.White)
		}
		c.Text("Жизнь after", 10, 30, canvas.White)
	})
	if !frame.Sees("Ζωή before") || !frame.Sees("Жизнь after") {
		t.Error("text on one side of the overflow was spoilt")
	}
}

func TestTextAlignsShortensAndWraps(t *testing.T) {
	c := canvas.New()
	frame := screentest.Paint(t, c, func() {
		c.TextStyled("Right and far too long", 300, 10, canvas.TextStyle{Color: red, Align: canvas.Right, MaxWidth: canvas.TextWidth("Right…")})
		c.Paragraph("first second", 100, 40, 40, canvas.TextStyle{Color: red})
	})
	if area, _ := frame.Find("Right…"); area.Max.X != 300 {
		t.Errorf("the shortened text is at %v", area)
	}
	if area, _ := frame.Find("second"); area.Min != image.Pt(100, 40+canvas.LineHeight) {
		t.Errorf("the second line is at %v", area)
	}
}

// race draws a screen of tiles and 1,024 translucent ghosts with name tags.
func race(c *canvas.Canvas, s canvas.Sprite) {
	for tile := range 40 * 23 {
		c.Draw(s, tile%40*16, tile/40*16)
	}
	for ghost := range 1024 {
		x, y := ghost*37%canvas.Width, ghost*91%canvas.Height
		c.DrawStyled(s, x, y, canvas.Style{FlipX: ghost%2 == 0, Tint: green, Fade: 0.5, PivotX: 8})
		if ghost%32 == 0 {
			c.TextStyled("Zoë Ångström", x, y, canvas.TextStyle{Color: green, Outline: blue, Align: canvas.Center, MaxWidth: 50})
			c.Line(x, y, x+30, y+20, red)
		}
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	c, target := canvas.New(), ebiten.NewImage(canvas.Width, canvas.Height)
	s := c.Add(flag(8))
	if allocations := testing.AllocsPerRun(5, func() { c.Begin(target); race(c, s) }); allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

// BenchmarkRace leaves out End, whose cost is the engine's and the graphics card's.
func BenchmarkRace(b *testing.B) {
	c, target := canvas.New(), ebiten.NewImage(canvas.Width, canvas.Height)
	s := c.Add(flag(8))
	for b.Loop() {
		c.Begin(target)
		race(c, s)
	}
	b.ReportMetric(float64(c.Quads()), "quads")
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		canvas.New()
	}
}

func TestSpritesSurviveTheAtlasWidening(t *testing.T) {
	c := canvas.New()
	early := c.Add(flag(4))
	screentest.Paint(t, c, func() { c.Draw(early, 0, 0) })
	c.Reserve(2000, 3000)
	c.Reserve(2000, 3000)
	late := c.Add(flag(150))
	frame := screentest.Paint(t, c, func() {
		c.Draw(early, 0, 0)
		c.Draw(late, 20, 20)
	})
	for at, want := range map[image.Point]uint32{{1, 1}: 0xff0000, {5, 1}: 0x00ff00, {20, 20}: 0xff0000, {319, 20}: 0x00ff00, {20, 319}: 0x0000ff} {
		if got := frame.RGBAAt(at.X, at.Y); !near(got, want) {
			t.Errorf("%v is %v, want %06x", at, got, want)
		}
	}
}

func TestTilesAreLaidInOneQuadOnlyWhereTheyCarryOn(t *testing.T) {
	c := canvas.New()
	s := c.Add(flag(4))
	left, right := s.Sub(0, 0, 4, 8), s.Sub(4, 0, 4, 8)
	for name, test := range map[string]struct {
		second canvas.Sprite
		x      int
		tint   canvas.Color
		quads  int
	}{
		"the next tile": {right, 4, canvas.White, 1},
		"the same tile": {left, 4, canvas.White, 2},
		"a gap":         {right, 5, canvas.White, 2},
		"another tint":  {right, 4, red, 2},
	} {
		quads := 0
		paint := func(put func(canvas.Sprite, image.Rectangle, canvas.Color)) screentest.Frame {
			return screentest.Paint(t, c, func() {
				before := c.Quads()
				put(left, canvas.XYWH(0, 0, 4, 8), canvas.White)
				put(test.second, canvas.XYWH(test.x, 0, 4, 8), test.tint)
				quads = c.Quads() - before
			})
		}
		if differences := paint(c.Stretch).Differences(paint(c.Lay), screen); differences != 0 || quads != test.quads {
			t.Errorf("%s: it takes %d quads, and %d pixels differ", name, quads, differences)
		}
	}
}
