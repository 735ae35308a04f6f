package render

import (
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

func TestAGapHasASignAndAColourOfItsOwn(t *testing.T) {
	for ticks, want := range map[domain.Tick]string{-21: "-0.35", 0: "+0.00", 630: "+10.50", 3750: "+1:02.50"} {
		if got := Gap(ticks); got != want {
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
