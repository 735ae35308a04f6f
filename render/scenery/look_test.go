package scenery_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/scenery"
)

func fits(img *image.RGBA, w, h int) bool { return img == nil || img.Rect.In(image.Rect(0, 0, w, h)) }

func TestEveryLightHasASkyOfItsOwnThatFitsItsRoom(t *testing.T) {
	art, skies := loadArt(t), map[color.NRGBA]string{}
	for _, light := range domain.Lights() {
		b := scenery.NewBackdrop(art, scenery.Grove, domain.Look{Light: light})
		if other := skies[b.Sky[4]]; other != "" || b.OrbAt == (image.Point{}) {
			t.Errorf("%s has no row, or has the sky of %q", light, other)
		}
		skies[b.Sky[4]] = light
		p := b.Paint(1)
		ok := fits(p.Orb, scenery.OrbSize, scenery.OrbSize) && len(p.Clouds) <= scenery.MostClouds
		for _, cloud := range p.Clouds {
			ok = ok && fits(cloud, scenery.CloudWidth, scenery.CloudHeight)
		}
		if !ok {
			t.Errorf("the orb or clouds of %s are too large", light)
		}
	}
}

func TestEveryLandmarkIsLargeAndEveryPropIsDrawn(t *testing.T) {
	art := loadArt(t)
	for _, name := range domain.Landmarks() {
		l, covered := scenery.NewBackdrop(art, scenery.Grove, domain.Look{Landmark: name}).Landmark, 0
		if l.Drawing == nil || len(l.Parts) > scenery.LandmarkParts {
			t.Fatalf("%s has no drawing, or too many parts", name)
		}
		for _, part := range l.Parts {
			for _, p := range part.Paint(l.Frame) {
				if covered += int(min(p.Paint, 1)); p.Paint != 0 && art.Palette("paints")[p.Paint].A == 0 {
					t.Fatalf("%s: the paint %c has no colour", name, p.Paint)
				}
			}
		}
		if covered < 8000 {
			t.Errorf("%s covers only %d pixels", name, covered)
		}
	}
	for _, shape := range domain.PropShapes() {
		img, _ := scenery.Prop(art, scenery.Grove, shape)
		foot := uint8(0)
		for x := range scenery.PropSize {
			foot |= img.RGBAAt(x, scenery.PropSize-1).A
		}
		if foot == 0 {
			t.Errorf("the %s does not touch the ground", shape)
		}
	}
}

func TestWhatALookLacksOrMisnamesIsTheThemes(t *testing.T) {
	got := scenery.NewBackdrop(loadArt(t), scenery.Harbour, domain.Look{Light: "disco", Weather: "snow"}).Look
	if want := (domain.Look{Light: "moonlight", Weather: "snow", Landmark: "lighthouse"}); got != want {
		t.Errorf("got %+v", got)
	}
}
