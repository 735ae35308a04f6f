package looks

import (
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/runactions"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestMain(m *testing.M) { os.Exit(screentest.Main(m)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(r *stagetest.Rig) *screen {
	l := New(r.Stage).(*screen)
	r.Push(l)
	r.Until("the tally", func() bool { return l.loaded })
	return l
}

func TestOnlyWhatIsEarnedCanBeWornAndTheChoiceIsKept(t *testing.T) {
	r := stagetest.New(t)
	for _, track := range must(campaign.Levels())[:2] {
		run := must(replays.Decode(must(assets.Ghost(track.BuiltIn, "ace"))))
		librarytest.Save(t, r.Library, track, replays.Record(librarytest.Setup(track, "Player"), run.Commands, run.Result.Ticks))
	}
	l := open(r)
	r.Tap(ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyEnter)
	r.Expect("looks-colours", "Eclipse", "Ace on 40 levels", "38 to go", "2/40")
	r.Click(tabArea.Add(tabArea.Size().Div(4)).Intersect(tabArea).Inset(4))
	r.Click(l.list.RowArea(4))
	r.Expect("looks-trails", "Ace on 1 level", "Worn")
	if err := r.Finish(); err != nil {
		t.Fatal(err)
	}
	if got, want := must(settings.Open(r.Home)).Costume, (domain.Costume{Colors: domain.Moss, Trail: domain.Ribbon}); got != want {
		t.Errorf("the file holds %v, want %v", got, want)
	}
}

func TestDeletingARunLocksNoLook(t *testing.T) {
	r, track := stagetest.New(t), must(campaign.Level("first-light"))
	r.Push(stagetest.Blank{})
	runactions.Delete(r.Stage, librarytest.Save(t, r.Library, track, librarytest.AtPace(t, track, "Player", records.Ace)))
	r.Tap(ebiten.KeyArrowUp, ebiten.KeyEnter)
	r.WaitFor("Deleted 1 run")
	open(r)
	r.WaitFor("1 of 22 earned")
}

func TestWhatIsWornStaysWithoutTheRunsThatEarnedIt(t *testing.T) {
	r := stagetest.New(t)
	r.Settings.Costume.Colors = domain.Ember
	if l := open(r); l.list.Current().Label != "Ember" || l.list.Current().Disabled {
		t.Errorf("the selected row is %+v", l.list.Current())
	}
}

func TestTheRunnerKeepsLappingWithoutHarm(t *testing.T) {
	track, turns, leaps := newTrack(stagetest.New(t).Art, trackArea), 0, 0
	for r := &track.world.Runners[0]; track.world.Tick < 1200 && r.Active(); {
		was := *r
		if track.update(domain.Costume{}); r.Facing != was.Facing {
			turns++
		}
		if was.Grounded() && !r.Grounded() {
			leaps++
		}
	}
	if turns < 10 || leaps < turns-1 || track.world.Tick < 1200 {
		t.Errorf("%d turns and %d leaps in %d ticks", turns, leaps, track.world.Tick)
	}
}
