package render

import (
	"image"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/screentest"
)

func TestTheTideFillsItsAreaUpToWhereItKills(t *testing.T) {
	const surface, swell = 200, 6
	art, level := NewArt(canvas.New()), levelOf(".S.G ####")
	level.Theme = "harbour"
	tide := domain.Fixture{Kind: domain.Chaser, At: domain.Cell{Col: 5}, Width: 20, Height: 22, Heading: domain.Up}
	paint := func(strength float32) screentest.Frame {
		return screentest.Paint(t, art.canvas, func() {
			art.canvas.Fill(SplitScreen(0, 1), red)
			(&painter{Art: art, level: level, view: SplitScreen(0, 1)}).drawWall(&tide, -surface, strength)
		})
	}
	wet, dry, area := paint(1), paint(0), rectOf(tide.Box())
	beneath := image.Rect(area.Min.X, surface+swell, area.Max.X, canvas.Height)
	if got, want := wet.Differences(dry, beneath), beneath.Dx()*beneath.Dy(); got != want {
		t.Errorf("it covers %d of the %d pixels beneath its surface", got, want)
	}
	withSpray := image.Rect(area.Min.X, surface-2*tileSize, area.Max.X+1, canvas.Height)
	if stray := wet.Differences(dry, wet.Rect) - wet.Differences(dry, withSpray); stray != 0 {
		t.Errorf("%d pixels are wet elsewhere", stray)
	}
}
