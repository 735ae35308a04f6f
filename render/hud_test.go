package render

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

func TestASignShowsKnownPlaceholdersAsCaps(t *testing.T) {
	var b bubble
	b.compose("Press ({jump}), not {fly} or {", HUD{Label: label})
	var got []string
	for _, w := range b.words {
		if w.cap {
			w.text = "[" + w.text + "]"
		}
		got = append(got, w.text)
	}
	if got, want := strings.Join(got, " "), "Press ( [Key] ), not {fly} or {"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheLongestSignFitsAQuarterOfTheScreen(t *testing.T) {
	for _, unit := range []string{"W", "Ж", "é", "{jump}", "word "} {
		var b bubble
		b.compose(strings.Repeat(unit, domain.MaxSignLength/len([]rune(unit))), HUD{Label: label})
		if room := SplitScreen(0, 4).Size(); b.size.X+2*bubblePadding > room.X || b.size.Y+bubblePadding > room.Y {
			t.Errorf("a sign of %q is %v", unit, b.size)
		}
	}
}

func TestAGapHasASignAndAColorOfItsOwn(t *testing.T) {
	for ticks, want := range map[domain.Tick]string{-21: "-0.35", 0: "+0.00", 630: "+10.50", 3750: "+1:02.50"} {
		if got := ticks.Gap(); got != want {
			t.Errorf("%d ticks: got %s, want %s", ticks, got, want)
		}
	}
	if art := NewArt(canvas.New()); art.GapColor(-1) == art.GapColor(1) {
		t.Error("ahead and behind are one colour")
	}
}

func TestPromptsShowOnlyInReachAndOnlyToAPlayer(t *testing.T) {
	art := NewArt(canvas.New())
	extra := func(picture string) int {
		w, view := worldOn(t, levelOf(picture), 1), art.NewView(SplitScreen(0, 1))
		view.Reset(w)
		return quads(art, func() { view.DrawHUD(w, HUD{Label: label}) }) - quads(art, func() { view.DrawHUD(w, HUD{}) })
	}
	if near, far := extra("...... SL...G ######"), extra("...... S...LG ######"); near == 0 || far != 0 {
		t.Errorf("the prompt takes %d quads beside a lever and %d away from it", near, far)
	}
}

func TestTheInputDisplayLightsOnlyAnActorsRecentPresses(t *testing.T) {
	w := worldOn(t, levelOf("...... S....G ######"), 2)
	w.Tick = 100
	lit := pressed(w, 0, []domain.Command{
		{Tick: 50, Kind: domain.Attack},
		{Tick: 95, Kind: domain.UseAbility, Arg: domain.Dash},
		{Tick: 99, Actor: 1, Kind: domain.Interact},
		{Tick: 100, Kind: domain.UseItem, Arg: domain.Bomb},
	})
	if lit != [len(buttons)]bool{1: true} {
		t.Errorf("lit %v, want only the dash", lit)
	}
}

func TestASignKeepsItsWordsOffHazardsAndLedges(t *testing.T) {
	const sky = "................ ................ ................ ................ ................ ................ "
	var b bubble
	b.compose("Mind the spikes", HUD{})
	for ground, want := range map[string]int{
		"################ ################ ################": 1,
		".......##....... ^^^^^^^##^^^^^^^ ^^^^^^^##^^^^^^^": -1,
	} {
		if _, side := b.place(levelOf(sky+ground), domain.Cell{Col: 7, Row: 5}); side != want {
			t.Errorf("over %q the words are on side %d, want %d", ground, side, want)
		}
	}
}

func TestTheNearestSignsSpeakFromASecondsRunAway(t *testing.T) {
	var signs []domain.Sign
	for _, column := range []int{40, 12, 5, 9, 2} {
		signs = append(signs, domain.Sign{At: domain.Cell{Col: column}})
	}
	heard := func(signs []domain.Sign) (columns []int) {
		for _, s := range nearSigns(nil, signs, middleOf(domain.Cell{})) {
			columns = append(columns, s.sign.At.Col)
		}
		return columns
	}
	if all, far := heard(signs), heard(signs[:2]); !slices.Equal(all, []int{2, 5, 9}) || !slices.Equal(far, []int{12}) {
		t.Errorf("the signs at %v speak, and of the far ones %v", all, far)
	}
}

func TestMarkersStepClearOfEachOtherAndOfWhatIsCovered(t *testing.T) {
	art, w := NewArt(canvas.New()), worldOn(t, field(200, 32), 1)
	far, view := w.Runners[0], art.NewView(SplitScreen(0, 1))
	far.X += 2000 * domain.Pixel
	ghost, covered := Ghost{Runner: &far, Name: "Best", Color: white}, canvas.XYWH(500, 270, 140, 90)
	quads(art, func() { view.Draw(w, Frame{Ghosts: []Ghost{ghost, ghost}, Covered: []image.Rectangle{covered}}) })
	if view.labels.markers != 2 {
		t.Fatalf("%d markers for two ghosts", view.labels.markers)
	}
	for _, tag := range view.labels.taken[len(view.labels.taken)-2:] {
		if tag = tag.Add(view.ToScreen(domain.Vec{})); tag.Overlaps(covered) || !tag.In(view.Area()) {
			t.Errorf("a marker is at %v", tag)
		}
	}
}

func TestASignIsWhollyOnTheScreenWheneverItShows(t *testing.T) {
	level := field(120, 32)
	level.Signs = []domain.Sign{{At: domain.Cell{Col: 60, Row: 28}, Text: strings.Repeat("A long word ", 8)}}
	art, w := NewArt(canvas.New()), worldOn(t, level, 1)
	for _, panes := range []int{1, 4} {
		view, shown := art.NewView(SplitScreen(panes-1, panes)), 0
		for x := 40 * domain.TileSize; x < 80*domain.TileSize; x += 3 * domain.Pixel {
			w.Runners[0].X = x
			view.Reset(w)
			for _, s := range nearSigns(nil, level.Signs, pointOf(w.Runners[0].Box().Centre())) {
				if box, _, strength := view.layOutSign(level, s, HUD{}); strength > 0 {
					if shown++; !box.In(view.Area()) {
						t.Fatalf("with %d panes the sign is at %v, outside %v", panes, box, view.Area())
					}
				}
			}
		}
		if shown < 80 {
			t.Errorf("with %d panes the sign showed only %d times", panes, shown)
		}
	}
}

func TestHealthShowsOnlyWhileSomeIsMissing(t *testing.T) {
	art, w := NewArt(canvas.New()), worldOn(t, field(64, 32), 1)
	view := art.NewView(SplitScreen(0, 1))
	draw := func() { view.drawHealth(w, &w.Runners[0], image.Point{}) }
	whole := quads(art, draw)
	w.Runners[0].Health--
	if hurt := quads(art, draw); whole != 0 || hurt == 0 {
		t.Errorf("health takes %d quads when whole and %d when hurt", whole, hurt)
	}
}
