package ending

import (
	"fmt"
	"image"
	"os"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestMain(m *testing.M) { os.Exit(screentest.Main(m)) }

const finale = "scuttled"

type rig struct {
	*stagetest.Rig
	scene  *Scene
	played []string
}

func newRig(t *testing.T) *rig { return &rig{Rig: stagetest.New(t)} }

func builtIn(t testing.TB, id string) campaign.Track {
	t.Helper()
	level, err := campaign.Level(id)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// finish gives the player a run of a level at the pace of each medal.
func (r *rig) finish(id string, medals ...records.Medal) {
	level := builtIn(r.T, id)
	for _, medal := range medals {
		librarytest.Save(r.T, r.Library, level, librarytest.AtPace(r.T, level, "Me", medal))
	}
}

func (r *rig) open() {
	r.scene = New(r.Stage, func(level campaign.Track) { r.played = append(r.played, level.BuiltIn) })
	r.Push(r.scene)
	r.Until("the story", func() bool { return r.scene.story != nil })
}

func (r *rig) tickUntil(done func() bool) {
	r.T.Helper()
	for limit := r.Ticks + 90*domain.TicksPerSecond; !done(); r.Tick(1) {
		if r.Ticks > limit {
			r.T.Fatal("the ending is stuck")
		}
	}
}

func TestOnlyTheLastWorldsFinaleEarnsIt(t *testing.T) {
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range levels {
		for _, finished := range []bool{false, true} {
			if got := Earned([]library.Listing{{Track: level, Finished: finished}}); got != (finished && level.BuiltIn == finale) {
				t.Errorf("%s, finished: %t, earns it: %t", level.BuiltIn, finished, got)
			}
		}
		if worldLines[level.Course.Level().Theme] == "" {
			t.Errorf("%s's world has no line", level.BuiltIn)
		}
	}
}

func TestAPlayerWhoHasFinishedOnlyTheFinaleSeesItAll(t *testing.T) {
	r := newRig(t)
	r.finish(finale, records.Gold)
	r.open()
	st := r.scene.story
	r.tickUntil(func() bool { return r.scene.opened >= openingTicks-3*fadeTicks })
	r.Expect("opening", "Skip")
	r.tickUntil(func() bool { return st.memories[0].age == memoryTicks/2 })
	r.Expect("memory", "Scuttled, in "+st.memories[0].best.Result.Time().String())
	r.tickUntil(func() bool { return st.procession.age == st.procession.followers[0].post-fadeTicks })
	r.Expect("road", "Scuttled")
	r.tickUntil(func() bool { return r.scene.page != nil })
	r.Expect("page", fmt.Sprintf("1 of %d", len(st.levels)), "Remix", "Contraband", "Find every shard", "Done")
}

func TestEachWorldIsRememberedByTheLevelFinishedMost(t *testing.T) {
	r := newRig(t)
	r.finish("first-light", records.Gold)
	r.finish("tailwind", records.Bronze, records.Ace, records.Silver)
	r.finish("belfry", records.Gold)
	for _, id := range []string{"cast-off", finale, "contraband"} {
		r.finish(id, records.Gold)
	}
	librarytest.Import(t, r.Library, librarytest.AtPace(t, builtIn(t, finale), "Friend", records.Ace))
	r.open()
	var got []string
	for _, m := range r.scene.story.memories {
		for !m.over() {
			m.update(r.Stage)
		}
		if slices.ContainsFunc(m.worlds, func(w *domain.World) bool { return !w.Finished() }) {
			t.Errorf("a run of %s does not reach the goal", m.level.BuiltIn)
		}
		got = append(got, fmt.Sprint(m.level.BuiltIn, " ", m.best.Player(), " ", len(m.ghosts)))
	}
	if want := []string{"tailwind Me 2", finale + " Me 0"}; !slices.Equal(got, want) {
		t.Errorf("the memories are %q, want %q", got, want)
	}
}

func TestAnyNumberOfGhostsFallInAndEndUpStandingInSight(t *testing.T) {
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t)
	for _, n := range []int{0, 1, 7, len(levels)} {
		p, err := newProcession(make([]library.Listing, n))
		if err != nil {
			t.Fatal(err)
		}
		for !p.over() {
			before := slices.Clone(p.followers)
			p.update(r.Stage)
			for i, f := range p.followers {
				if moved := f.runner.X - before[i].runner.X; moved < 0 || moved > domain.TileSize {
					t.Fatalf("ghost %d of %d leaps %v at %d", i, n, moved, p.age)
				}
			}
		}
		ahead := p.world.Runners[0].Feet()
		for i, f := range p.followers {
			feet := f.runner.Feet()
			if at := p.view.ToScreen(feet); feet.X >= ahead.X || feet.Y != ahead.Y || !at.In(ui.Screen.Inset(ui.Margin)) || at.Y-ui.Margin < leftArea.Max.Y {
				t.Errorf("ghost %d of %d ends at %v", i, n, at)
			}
			ahead = feet
		}
	}
}

func TestEveryDeviceSkipsAndChooses(t *testing.T) {
	for name, use := range map[string]func(*rig){
		"keyboard": func(r *rig) { r.Tap(ebiten.KeyEscape, ebiten.KeyEnter) },
		"pad": func(r *rig) {
			r.TapPad(ebiten.StandardGamepadButtonRightRight, ebiten.StandardGamepadButtonRightBottom)
		},
		"mouse": func(r *rig) {
			r.ClickText("Skip")
			r.ClickText("Remix")
		},
		"finger": func(r *rig) {
			r.Phone(844, 390)
			r.Swipe(image.Pt(320, 100)) // a stray tap skips nothing
			r.TouchText("Skip")
			r.Expect("page-finger", "Done")
			r.TouchText("Remix")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.finish(finale, records.Gold)
			r.open()
			if use(r); !slices.Equal(r.played, []string{"contraband"}) || r.Top() != nil {
				t.Errorf("played %q, and left %T on top", r.played, r.Top())
			}
		})
	}
}

func TestItLeavesTheGhostsAsFaintAsThePlayerHadThem(t *testing.T) {
	r := newRig(t)
	r.open()
	before := r.Art.Options
	r.Tap(ebiten.KeyEscape)
	r.Expect("page-empty", "Remix")
	if r.Art.Options != before {
		t.Errorf("the options went from %+v to %+v", before, r.Art.Options)
	}
}
