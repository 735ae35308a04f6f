package render

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
	"github.com/hajimehoshi/ebiten/v2"
)

// everything has one of each piece within a runner's reach.
const everything = `
	..VV........F...............#.G
	>........O.......$.........<#..
	...........===..%%....|.:...#..
	.....C.............X..|.:.D.#..
	.SKHZCBBU.L.W.J.~..X.T|^:.D.#..
	########**##########.##########`

func levelOf(picture string) *domain.Level {
	rows := strings.Fields(picture)
	return &domain.Level{Width: len(rows[0]), Height: len(rows), Tiles: []domain.Tile(strings.Join(rows, ""))}
}

func busyLevel(theme scenery.Theme) *domain.Level {
	l := levelOf(everything)
	l.Theme = theme.String()
	l.Platforms = []domain.Mover{{Path: []domain.Cell{{Col: 2, Row: 2}, {Col: 6, Row: 1}}, Width: 1, Speed: 30}}
	l.Saws = []domain.Mover{{Path: []domain.Cell{{Col: 20, Row: 0}, {Col: 20, Row: 2}}, Speed: 30}}
	l.Signs = []domain.Sign{{At: domain.Cell{Col: 2, Row: 4}, Text: "Press {jump}!"}}
	l.Saws[0].Wire, l.Fixtures = 1, []domain.Fixture{
		{Kind: domain.Plate, At: domain.Cell{Col: 3, Row: 4}, Width: 1, Wire: 1, Time: 100},
		{Kind: domain.WiredGate, At: domain.Cell{Col: 22, Row: 4}, Width: 1, Height: 1, Wire: 1},
		{Kind: domain.Launcher, At: domain.Cell{Col: 5, Row: 1}, Heading: domain.DownRight, Speed: 300},
		{Kind: domain.Conveyor, At: domain.Cell{Col: 5, Row: 5}, Width: 2, Speed: 60},
		{Kind: domain.Wind, At: domain.Cell{Col: 7}, Width: 2, Height: 3, Heading: domain.Left, Speed: 60},
		{Kind: domain.Chaser, At: domain.Cell{Col: 9}, Width: 9, Height: 5, Speed: 60, Lead: 3},
	}
	return l
}

func worldOn(t testing.TB, l *domain.Level, runners int) *domain.World {
	t.Helper()
	course, err := domain.NewCourse(l)
	if err != nil {
		t.Fatal(err)
	}
	return domain.NewWorld(course, domain.StandardTuning(), 1, runners)
}

var screen = ebiten.NewImage(canvas.Width, canvas.Height)

// quads counts what draw adds to a batch, which needs no display.
func quads(a *Art, draw func()) int {
	a.canvas.Begin(screen)
	draw()
	return a.canvas.Quads()
}

func label(action string) (string, bool) { return "Key", action == "jump" || action == "interact" }

// masher presses random controls.
type masher struct{ random *rand.Rand }

func (m masher) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	for actor := range w.Runners {
		c := domain.Command{Tick: w.Tick, Actor: domain.Actor(actor), Kind: domain.Kind(m.random.IntN(int(domain.NumKinds))), Arg: domain.Arg(m.random.IntN(int(domain.NumArgs)))}
		c.X, c.Y = domain.Axis(min(1, m.random.IntN(5)-1))*domain.FullTilt, domain.Axis(m.random.IntN(3)-1)*domain.FullTilt
		if c.Validate() == nil {
			dst = append(dst, c)
		}
	}
	return dst
}

func TestDrawingNeverChangesARun(t *testing.T) {
	art := NewArt(canvas.New())
	for theme := range scenery.Theme(scenery.Themes) {
		runners := 1 + int(theme)%domain.MaxRunners
		shown, unseen := worldOn(t, busyLevel(theme), runners), worldOn(t, busyLevel(theme), runners)
		ghost, view := worldOn(t, busyLevel(theme), 1), art.NewView(SplitScreen(0, runners))
		play := func(w *domain.World, seed uint64) []domain.Event {
			return w.Advance(masher{rand.New(rand.NewPCG(seed, uint64(w.Tick)))})
		}
		for tick := range 1500 {
			art.Options = Options{Shake: tick%2 == 0, Flashes: tick%3 == 0, ColorBlind: tick%5 == 0, GhostOpacity: float32(tick%7) / 6}
			play(unseen, 1)
			play(ghost, 2)
			view.Observe(shown, play(shown, 1))
			view.Update(shown)
			quads(art, func() {
				view.Draw(shown, Frame{Ghosts: []Ghost{{Runner: &ghost.Runners[0], Tick: ghost.Tick, Name: "Best", Color: white}}, Names: []string{"One"}, Hitboxes: tick%9 == 0})
				view.DrawHUD(shown, HUD{Item: domain.Bomb, Label: label})
			})
			if shown.Hash() != unseen.Hash() {
				t.Fatalf("%v: the hashes differ at tick %d", theme, shown.Tick)
			}
		}
	}
}

// A replay from anywhere brings its own Tuning.
func TestARunDrawsWithEachTuningValueAtItsLimits(t *testing.T) {
	art, course, tuning := NewArt(canvas.New()), worldOn(t, busyLevel(scenery.Grove), 1).Course(), domain.StandardTuning()
	for _, v := range tuning.Values() {
		for _, *v.Value = range []int32{v.Min, v.Max} {
			if tuning.Validate() != nil {
				continue // min_damage above max_damage
			}
			w, view := domain.NewWorld(course, tuning, 1, 4), art.NewView(SplitScreen(0, 4))
			for script := (masher{rand.New(rand.NewPCG(1, 2))}); w.Tick < 600; {
				view.Observe(w, w.Advance(script))
				if view.Update(w); w.Tick%13 != 0 {
					continue
				}
				drawn := quads(art, func() {
					view.Draw(w, Frame{Hitboxes: true})
					view.DrawHUD(w, HUD{Label: label})
				})
				if drawn == 0 || drawn > 10_000 {
					t.Fatalf("with %s = %d, tick %d takes %d quads", v.Name, *v.Value, w.Tick, drawn)
				}
			}
		}
		*v.Value = v.Standard
	}
}

func TestEveryEventLeavesAMarkThatResetClears(t *testing.T) {
	art, w := NewArt(canvas.New()), worldOn(t, busyLevel(scenery.Grove), 1)
	for kind := range domain.NumEventKinds {
		view := art.NewView(SplitScreen(0, 1))
		marked := func() bool { return len(view.particles.live) > 0 || view.actors[0].stretch != 0 || view.refusal > 0 }
		view.Observe(w, []domain.Event{{Kind: kind, At: w.Runners[0].Feet(), Amount: 10}})
		if !marked() {
			t.Errorf("event %d shows nothing", kind)
		}
		quads(art, func() { view.Draw(w, Frame{}) })
		if view.Reset(w); marked() {
			t.Errorf("event %d outlives Reset", kind)
		}
	}
}

func TestUndoTakesBackOneEventAndLeavesTheRest(t *testing.T) {
	art, w := NewArt(canvas.New()), worldOn(t, busyLevel(scenery.Grove), 1)
	for kind := range domain.NumEventKinds {
		view := art.NewView(SplitScreen(0, 1))
		view.Animate(w)
		view.React(w, domain.Event{Kind: domain.Jumped}, 1)
		kept := len(view.particles.live)
		view.React(w, domain.Event{Kind: kind, At: w.Runners[0].Feet(), Amount: 10}, 2)
		if view.Undo(2); len(view.particles.live) != kept || view.shake != 0 || view.flash != (flash{}) {
			t.Errorf("event %d leaves %d particles of %d, a shake of %g and the flash %v", kind, len(view.particles.live), kept, view.shake, view.flash)
		}
	}
}

func TestShakeAndFlashesCanBeTurnedOff(t *testing.T) {
	art, w := NewArt(canvas.New()), worldOn(t, busyLevel(scenery.Grove), 1)
	view := art.NewView(SplitScreen(0, 1))
	view.Observe(w, []domain.Event{{Kind: domain.Exploded, At: w.Runners[0].Feet()}})
	draw := func() { view.Draw(w, Frame{}) }
	flashing := quads(art, draw)
	art.Options.Flashes = false
	if calm := quads(art, draw); calm != flashing-2 {
		t.Errorf("%d quads without flashes and %d with: the flare and the veil should go", calm, flashing)
	}
	shaken := view.jolt()
	art.Options.Shake = false
	if shaken == (image.Point{}) || view.jolt() != (image.Point{}) {
		t.Errorf("the jolt is %v with shake and %v without", shaken, view.jolt())
	}
}

func TestFastForwardKeepsParticlesBounded(t *testing.T) {
	w := worldOn(t, busyLevel(scenery.Grove), 1)
	view := NewArt(canvas.New()).NewView(SplitScreen(0, 1))
	view.Observe(w, slices.Repeat([]domain.Event{{Kind: domain.Exploded}}, 500))
	if n := len(view.particles.live); n != maxParticles {
		t.Errorf("%d particles", n)
	}
}

func TestEveryPoseHasFramesWithANeckAndPlayReachesIt(t *testing.T) {
	art, seen := NewArt(canvas.New()), map[pose]bool{}
	for _, picture := range []string{
		"........ ........ ........ ........ ........ .S..W... ######.# #######G",
		`....@... S....... #\...... ##\..... ###\.... ####\... ######.# #######G`,
	} {
		w := worldOn(t, levelOf(picture), 1)
		for m := (masher{rand.New(rand.NewPCG(3, 3))}); w.Tick < 20000; w.Advance(m) {
			seen[stanceOf(&w.Runners[0], w.Tick, int(w.Tick)).pose] = true
		}
	}
	seen[stanceOf(&domain.Runner{FinishedAt: 1}, 1, 0).pose] = true
	for p := range poseCount {
		if !seen[p] {
			t.Errorf("pose %d was never shown", p)
		}
		for i, frame := range art.sheet.Frames(poseArt[p].body) {
			if _, ok := frame.Find('@'); !ok {
				t.Errorf("frame %d of %s has no neck", i, poseArt[p].body)
			}
		}
	}
}

func TestTheScarfDarkensWhileTheDashIsSpent(t *testing.T) {
	w := worldOn(t, busyLevel(scenery.Grove), 1)
	view := NewArt(canvas.New()).NewView(SplitScreen(0, 1))
	_, ready, _ := view.figureOf(w, 0)
	w.Runners[0].DashSpent = true
	if _, spent, _ := view.figureOf(w, 0); ready.scarf == spent.scarf {
		t.Errorf("the scarf is %v either way", ready.scarf)
	}
}

func TestRunnersAndGhostsHaveColorsOfTheirOwn(t *testing.T) {
	art := NewArt(canvas.New())
	for _, art.Options.ColorBlind = range []bool{false, true} {
		seen := map[canvas.Color]bool{}
		for i := range domain.MaxRunners {
			seen[art.RunnerColor(i)], seen[art.GhostColor(i)], seen[art.GhostColor(i+4)] = true, true, true
		}
		if len(seen) != 3*domain.MaxRunners {
			t.Errorf("colour-blind %v: only %d colours", art.Options.ColorBlind, len(seen))
		}
	}
}

func TestViewportsOfASplitScreenDoNotOverlap(t *testing.T) {
	for n := 1; n <= domain.MaxRunners; n++ {
		for i := range n {
			for j := range i {
				if SplitScreen(i, n).Overlaps(SplitScreen(j, n)) {
					t.Errorf("viewports %d and %d of %d overlap", j, i, n)
				}
			}
		}
	}
}

// field is a long floor with rough ground and pieces all over a map of any size.
func field(width, height int) *domain.Level {
	l := &domain.Level{Width: width, Height: height, Tiles: slices.Repeat([]domain.Tile{domain.Air}, width*height)}
	for i := range l.Tiles {
		switch column, up := i%width, height-1-i/width; {
		case up < 3 || up > 6 && scenery.Noise(column/4, up/3)%3 == 0:
			l.Tiles[i] = domain.Solid
		case up > 6 && scenery.Noise(column, up)%40 == 0:
			l.Tiles[i] = domain.SpikeUp
		}
	}
	l.Tiles[(height-4)*width+1], l.Tiles[(height-3)*width-1] = domain.Start, domain.Goal
	return l
}

func TestDrawingDependsOnTheViewAndNotOnTheSizeOfTheMap(t *testing.T) {
	art := NewArt(canvas.New())
	count := func(width, height int) int {
		return quads(art, func() { art.NewView(SplitScreen(0, 1)).Draw(worldOn(t, field(width, height), 1), Frame{}) })
	}
	if small, large := count(64, 32), count(domain.MaxWidth, domain.MaxHeight); large > small*11/10 {
		t.Errorf("%d quads on a small map and %d on the largest", small, large)
	}
}

// crowd spreads n ghosts in all sorts of poses over some pixels of a world's floor.
func crowd(art *Art, w *domain.World, n, pixels int) []Ghost {
	ghosts := make([]Ghost, n)
	for i := range ghosts {
		r := w.Runners[0]
		r.X, r.Y = domain.Fixed(scenery.Noise(i, 0)%pixels)*domain.Pixel, r.Y-domain.Fixed(scenery.Noise(i, 1)%200)*domain.Pixel
		r.VY, r.Footing = domain.Fixed(i%9-4)*domain.Pixel, domain.Footing(i%2)
		ghosts[i] = Ghost{Runner: &r, Tick: domain.Tick(i), Name: "Somebody", Color: art.GhostColor(i)}
	}
	return ghosts
}

func TestACrowdCostsOneQuadEachAndOnlyAFewLabels(t *testing.T) {
	art, w := NewArt(canvas.New()), worldOn(t, field(200, 32), 1)
	view, ghosts := art.NewView(SplitScreen(0, 1)), crowd(art, w, 1024, 1280)
	alone := quads(art, func() { view.Draw(w, Frame{}) })
	if extra := quads(art, func() { view.Draw(w, Frame{Ghosts: ghosts}) }) - alone; extra < 400 || extra > len(ghosts) {
		t.Errorf("1,024 ghosts, half of them in view, took %d quads", extra)
	}
	if l := view.labels; l.tags != maxTags || l.markers == 0 || l.markers > maxTags {
		t.Errorf("%d tags and %d markers", l.tags, l.markers)
	}
	art.Options.GhostOpacity = 0
	if hidden := quads(art, func() { view.Draw(w, Frame{Ghosts: ghosts}) }); hidden != alone {
		t.Errorf("hidden ghosts took %d quads", hidden-alone)
	}
}

func TestAGhostFadesNearThePlayer(t *testing.T) {
	at := func(x int) float32 { return nearness(image.Pt(x, 0), image.Point{}) }
	if at(0) <= 0 || at(0) >= at(-25) || at(25) >= at(100) || at(100) != 1 {
		t.Errorf("strengths at 0, 25 and 100 px are %v, %v and %v", at(0), at(25), at(100))
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, bench := range []struct {
		name   string
		ghosts int
	}{{"alone", 0}, {"1024 ghosts", 1024}} {
		b.Run(bench.name, func(b *testing.B) {
			level := field(domain.MaxWidth, domain.MaxHeight)
			level.Theme = "summit" // the busiest sky
			art, w := NewArt(canvas.New()), worldOn(b, level, 1)
			view, frame := art.NewView(SplitScreen(0, 1)), Frame{Ghosts: crowd(art, w, bench.ghosts, 620)}
			b.ReportAllocs()
			for b.Loop() {
				view.Update(w)
				art.canvas.Begin(screen)
				view.Draw(w, frame)
				view.DrawHUD(w, HUD{Label: label})
			}
		})
	}
}

func BenchmarkFirstFrame(b *testing.B) {
	w := worldOn(b, busyLevel(scenery.Grove), 1)
	for b.Loop() {
		art := NewArt(canvas.New())
		quads(art, func() { art.NewView(SplitScreen(0, 1)).Draw(w, Frame{}) })
	}
}
