package render

import (
	"image"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

func TestEveryColorwayIsItsOwnAndShowsWhenTheDashIsSpent(t *testing.T) {
	art := NewArt(canvas.New())
	for colors := range domain.NumColorways {
		scarf := art.dressed(colors, true).scarf
		if ratio := contrast(scarf, art.dressed(colors, false).scarf); ratio < 2.5 {
			t.Errorf("%v: a spent dash darkens the scarf only %.1f times", colors, ratio)
		}
		for other := range colors {
			if art.dressed(other, true).scarf == scarf {
				t.Errorf("%v has the scarf of %v", colors, other)
			}
		}
	}
}

func TestCostumesNeverMakeTwoRunnersAlike(t *testing.T) {
	art, rose := NewArt(canvas.New()), domain.Costume{Colors: domain.Rose}
	var worn Worn
	if first, second := art.GhostColorIn(0, worn.Claim(rose)), art.GhostColorIn(1, worn.Claim(rose)); first != art.RunnerColorIn(rose) || second != art.GhostColor(1) {
		t.Errorf("two ghosts in rose are %v and %v", first, second)
	}
	view, w := art.NewView(SplitScreen(0, 1)), worldOn(t, field(64, 32), 2)
	view.Costumes = [domain.MaxRunners]domain.Costume{rose, rose}
	if view.outfitOf(w, 0, true).scarf != art.RunnerColor(0) || view.outfitOf(w, 1, true).scarf != art.RunnerColor(1) {
		t.Error("runners in one world have left their seats' colours")
	}
	if art.Options.ColorBlind = true; art.GhostColorIn(0, rose) != art.GhostColor(0) {
		t.Error("a costume overrules colour-blind colours")
	}
}

func TestEveryTrailFollowsARunnerAndAGhostAndAnUnknownOneIsNone(t *testing.T) {
	art := NewArt(canvas.New())
	drawn := func(own, ghosts domain.Costume) (count int) {
		w, view := worldOn(t, field(200, 32), 1), art.NewView(SplitScreen(0, 1))
		view.Costumes[0] = own
		var ghost domain.Runner
		for script := domain.NewScript([]domain.Command{{Kind: domain.Move, X: domain.FullTilt}}); w.Tick < 30; {
			view.Observe(w, w.Advance(script))
			ghost = w.Runners[0]
			if ghost.X += 80 * domain.Pixel; w.Tick%3 == 0 { // as in a clip, most ticks are not drawn
				count = quads(art, func() {
					view.Draw(w, Frame{Ghosts: []Ghost{{Runner: &ghost, Tick: w.Tick, Color: art.GhostColorIn(0, ghosts), Trail: ghosts.Trail}}})
				})
			}
		}
		return count
	}
	plain := drawn(domain.Costume{}, domain.Costume{})
	for trail := domain.NoTrail + 1; trail < domain.NumTrails; trail++ {
		costume := domain.Costume{Trail: trail}
		if own, ghosts := drawn(costume, domain.Costume{})-plain, drawn(domain.Costume{}, costume)-plain; own < 10 || ghosts < 10 || own > 1000 {
			t.Errorf("%v takes %d quads on a runner and %d on a ghost", trail, own, ghosts)
		}
		quads(art, func() { art.DrawModel(Model{Costume: costume, Gait: Running, Scale: 2}, image.Pt(200, 100), 0) })
	}
	if later := (domain.Costume{Colors: 200, Trail: 200}); drawn(later, later) != plain || art.RunnerColorIn(later) != art.RunnerColor(0) {
		t.Error("a costume from a later release does not fall back")
	}
}

func TestAWakeBreaksAtARespawnAndARewind(t *testing.T) {
	for name, next := range map[string]struct {
		tick   domain.Tick
		x      float32
		length int
	}{"running on": {12, 36, 13}, "the same tick": {10, 30, 11}, "a respawn": {11, 500, 1}, "a rewind": {9, 27, 1}, "a seek": {90, 33, 1}} {
		var k wake
		for tick := range domain.Tick(11) {
			k.note(tick, vec{x: 3 * float32(tick)})
		}
		if k.note(next.tick, vec{x: next.x}); k.length != next.length || k.length > 1 && k.back(1).x != next.x-3 {
			t.Errorf("after %s the wake is %d long, and was last at %v", name, k.length, k.back(1))
		}
	}
}
