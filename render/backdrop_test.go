package render

import (
	"image"
	"maps"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// everyLook has each light, weather and landmark at least once, and each theme.
func everyLook() (levels []*domain.Level) {
	for i, landmark := range domain.Landmarks() {
		level := busyLevel(scenery.Theme(i % scenery.Themes))
		level.Look = domain.Look{Light: domain.Lights()[i%len(domain.Lights())], Weather: domain.Weathers()[i%len(domain.Weathers())], Landmark: landmark}
		level.Fixtures = append(level.Fixtures, domain.Fixture{Kind: domain.Prop, At: domain.Cell{Col: 2, Row: 4}, Shape: i % len(domain.PropShapes())})
		levels = append(levels, level)
	}
	return levels
}

func TestEveryWeatherThatALevelCanNameIsDrawn(t *testing.T) {
	if got, want := slices.Sorted(maps.Keys(weathers)), slices.Sorted(slices.Values(domain.Weathers())); !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

// The atlas panics when it is full, and all these backdrops would fill it many times.
func TestEveryLookDrawsInOneAtlasCheaplyAndWithoutAllocating(t *testing.T) {
	art := NewArt(canvas.New())
	for _, level := range everyLook() {
		w, view := worldOn(t, level, 1), art.NewView(SplitScreen(0, 1))
		draw := func() {
			view.Draw(w, Frame{})
			art.DrawThumbnail(level, image.Rect(0, 0, 190, 67), 0)
			art.DrawThumbnail(level, image.Rect(0, 0, 320, 130), 0)
		}
		if n := testing.AllocsPerRun(2, func() { quads(art, draw) }); n > 0 {
			t.Errorf("%v: a frame allocates %v times", level.Look, n)
		}
		if n := quads(art, func() { art.drawBackdrop(art.backdrop(level, 1), screen.Bounds(), viewpoint{}) }); n > 1600 {
			t.Errorf("%v: the backdrop takes %d quads", level.Look, n)
		}
	}
}

// The atlas gives nothing back, so a long visit to the game comes to hold every kind of picture at once.
func TestTheAtlasHasRoomForEverythingThatOneVisitCanShow(t *testing.T) {
	art := NewArt(canvas.New())
	for i, level := range everyLook() {
		w, view, routes := worldOn(t, level, 1), art.NewView(SplitScreen(0, 1)), art.NewRouteMap(level, screen.Bounds())
		quads(art, func() {
			view.Draw(w, Frame{})
			routes.Draw()
			for shrink := range len(backdropsKept) {
				art.DrawThumbnail(level, image.Rect(0, 0, scenery.Width/(shrink+1), scenery.Height/(shrink+1)), i)
			}
		})
	}
	for actor := range domain.MaxRunners {
		for colors := range domain.NumColorways {
			for variant := range 4 {
				art.outfit(outfitKey{actor: actor, colors: colors, spent: variant&1 != 0, colorBlind: variant&2 != 0})
			}
		}
	}
	defer func() {
		if full := recover(); full != nil {
			t.Errorf("an eighth of it is not left for tiles, rings and the menus' pictures: %v", full)
		}
	}()
	art.canvas.Reserve(2000, 1024)
}

func TestAPageOfThumbnailsKeepsEachOnesPictures(t *testing.T) {
	art, levels := NewArt(canvas.New()), everyLook()
	for _, page := range [][]*domain.Level{levels[:12], levels[6:18]} {
		var shown []*backdrop
		for _, level := range page {
			shown = append(shown, art.backdrop(level, 3))
		}
		for i, b := range shown {
			if b.Look != page[i].Look {
				t.Errorf("%v was painted over by %v", page[i].Look, b.Look)
			}
		}
	}
}

func TestAStormIsCalmerWithoutFlashesOrShake(t *testing.T) {
	art, level := NewArt(canvas.New()), levelOf("S.G ###")
	level.Look = domain.Look{Light: "storm", Weather: "thunder"}
	strike := func(options Options) int {
		art.Options = options
		return quads(art, func() { art.drawBackdrop(art.backdrop(level, 1), screen.Bounds(), viewpoint{}) })
	}
	if all, unlit, calm := strike(Options{Shake: true, Flashes: true}), strike(Options{Shake: true}), strike(Options{}); all <= unlit || unlit <= 2*calm {
		t.Errorf("it takes %d quads, %d without flashes and %d without shake too", all, unlit, calm)
	}
}

// BenchmarkBackdrop paints a backdrop, as on entering a level or showing its card.
func BenchmarkBackdrop(b *testing.B) {
	art, levels := NewArt(canvas.New()), everyLook()
	for name, shrink := range map[string]int{"level": 1, "card": 3} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				level := levels[i%len(levels)]
				scenery.NewBackdrop(art.sheet, scenery.ThemeNamed(level.Theme), level.Look).Paint(shrink)
			}
		})
	}
}
