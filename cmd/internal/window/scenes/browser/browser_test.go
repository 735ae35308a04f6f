package browser

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/replays"
)

func TestMain(m *testing.M) { os.Exit(screentest.Main(m)) }

const (
	up, down, left, right = ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight
	enter, escape         = ebiten.KeyEnter, ebiten.KeyEscape
	mark, remove          = ebiten.KeyTab, ebiten.KeyDelete
)

// rig is the browser over runs by Di, Cy, Bo and Al, newest first. Cy's is of another level.
type rig struct {
	*stagetest.Rig
	scene      *Scene
	hall, yard campaign.Track

	played  campaign.Track
	rivals  []library.Ghost
	watched []*replays.Replay
}

func newRig(t *testing.T) *rig {
	r := &rig{Rig: stagetest.New(t)}
	r.hall = librarytest.Track(t, r.Library.LevelsFolder(), "Hall", librarytest.Corridor("S......G"))
	r.yard = librarytest.Track(t, r.Library.LevelsFolder(), "Yard", librarytest.Corridor("S.$.G"))
	librarytest.Save(t, r.Library, r.hall, librarytest.Run(r.hall, "Al", 20))
	librarytest.Save(t, r.Library, r.hall, librarytest.Run(r.hall, "Bo", 0))
	librarytest.Save(t, r.Library, r.yard, librarytest.Run(r.yard, "Cy", 0))
	librarytest.Save(t, r.Library, r.hall, librarytest.Run(r.hall, "Di", 10))
	r.scene = New(nav.Links{
		Play:  func(_ *stage.Stage, t campaign.Track, extra []library.Ghost) { r.played, r.rivals = t, extra },
		Watch: func(_ *stage.Stage, runs []*replays.Replay) { r.watched = runs },
	})
	r.Push(r.scene)
	r.Until("the runs", r.scene.feed.Shown)
	return r
}

func (r *rig) wantRows(want ...string) {
	r.T.Helper()
	var got []string
	for _, row := range r.scene.shown {
		got = append(got, row.Player)
	}
	if !slices.Equal(got, want) {
		r.T.Errorf("the rows are %q, want %q", got, want)
	}
}

func (r *rig) awaitRows(n int) {
	r.T.Helper()
	r.Until("the list to change", func() bool { return len(r.scene.shown) == n })
}

func TestRunsSortByKeysAndByClickingAHeading(t *testing.T) {
	r := newRig(t)
	r.wantRows("Di", "Cy", "Bo", "Al")
	r.Tap(right)
	r.wantRows("Al", "Bo", "Cy", "Di")
	r.Tap(right)
	r.wantRows("Bo", "Di", "Al", "Cy")
	r.Click(timeColumn.cell(headArea))
	r.wantRows("Cy", "Bo", "Di", "Al")
	r.Click(timeColumn.cell(headArea))
	r.wantRows("Al", "Di", "Bo", "Cy")
	r.Tap(left, left, left, left, left)
	r.wantRows("Di", "Cy", "Bo", "Al")
}

func TestDeletingNeedsConfirming(t *testing.T) {
	r := newRig(t)
	r.Tap(down, remove, enter, remove, escape, down, remove, up, enter)
	r.awaitRows(3)
	r.wantRows("Di", "Cy", "Al")
	r.Tap(mark, up, mark, up, remove, up, enter)
	r.awaitRows(1)
	if r.wantRows("Di"); len(r.scene.marked) != 0 {
		t.Errorf("still marked: %v", r.scene.marked)
	}
}

func TestAMarkOutOfSightIsNeverActedOn(t *testing.T) {
	r := newRig(t)
	librarytest.Import(t, r.Library, librarytest.Run(r.hall, "Friend", 0))
	r.awaitRows(5)
	r.Tap(mark, ebiten.KeyQ, ebiten.KeyQ)
	r.wantRows("Friend")
	r.Tap(remove, up, enter)
	r.awaitRows(0)
	r.Tap(enter, remove, mark, ebiten.KeyE, ebiten.KeyE)
	r.wantRows("Di", "Cy", "Bo", "Al")
}

func TestMarkedRunsOfOneLevelRaceTogether(t *testing.T) {
	r := newRig(t)
	for i := range 3 {
		row := r.scene.list.RowArea(i)
		r.Click(image.Rect(row.Min.X+14, row.Min.Y, row.Min.X+23, row.Max.Y))
	}
	r.Tap(enter, enter)
	r.Until("the viewer", func() bool { return r.watched != nil })
	if len(r.watched) != 2 || r.watched[0].Player() != "Di" || r.watched[1].Player() != "Bo" {
		t.Errorf("watched %v", r.watched)
	}
	r.Tap(escape, up, enter, down, enter)
	r.Until("the run", func() bool { return r.rivals != nil })
	if r.played.ID != r.yard.ID || len(r.rivals) != 1 || r.rivals[0].Replay.Player() != "Cy" {
		t.Errorf("raced %+v on %+v", r.rivals, r.played)
	}
}

func TestEveryKindOfRunIsShownForWhatItIs(t *testing.T) {
	r := newRig(t)
	for _, change := range []func(*replays.Setup){
		func(s *replays.Setup) { s.Tuning.Invincible = 1 },
		func(s *replays.Setup) { s.Runners[0].Marks = replays.Rewound },
		func(s *replays.Setup) {
			s.Runners = append(s.Runners, replays.Runner{Name: "Racer", Driver: replays.Bot})
		},
	} {
		setup := librarytest.Setup(r.hall, "Player")
		change(&setup)
		librarytest.Save(t, r.Library, r.hall, librarytest.Play(setup, librarytest.Move(3, domain.FullTilt)))
	}
	librarytest.WriteFile(t, filepath.Join(filepath.Dir(r.scene.shown[0].Path), "torn.replay"), "torn")
	retuned := librarytest.Setup(r.yard, "Ζωή")
	retuned.Tuning.RunSpeed *= 2
	librarytest.Import(t, r.Library, librarytest.Play(retuned, librarytest.Move(0, domain.FullTilt)))
	if _, err := r.Library.SaveReport(r.hall, librarytest.Play(librarytest.Setup(r.hall, "Player"), librarytest.Move(0, 0))); err != nil {
		t.Fatal(err)
	}
	r.awaitRows(10)
	r.Expect("browser", "10 runs", "Best", "Assisted", "Practice", "Versus", "Damaged", "torn.replay", "Friend, flagged", "Bug report", "Unfinished", "Ζωή")
	r.Tap(enter)
	r.Expect("browser-run", "Watch", "Race", "Share")
	r.Tap(down, down, enter)
	r.Until("the shared file's path", func() bool { return r.Top() != r.scene })
	r.Expect("browser-shared", "The code is copied", "-di.replay")
	r.Tap(enter, mark, down, mark, down, mark)
	r.Expect("browser-marked", "3 of 10 marked", "Clear marks")
	r.Tap(enter)
	r.Expect("browser-race", "2 finished runs of Hall", "Watch them race")
	r.Tap(escape, remove)
	r.Expect("browser-delete", "Delete 3 runs?")
}

func TestTheBestIsTheRecordUnderTodaysRulesWhateverTimeItsFileHas(t *testing.T) {
	r := newRig(t)
	earlier := librarytest.Setup(r.yard, "Old")
	earlier.Tuning.RunSpeed *= 2
	r.Library.Rules = r.Library.Rules.WithStandard(earlier.Tuning)
	librarytest.Save(t, r.Library, r.yard, librarytest.Play(earlier, librarytest.Move(2, domain.FullTilt)))
	earlier = librarytest.Setup(r.hall, "Carried")
	earlier.Tuning.RunSpeed -= domain.Pixel
	r.Library.Rules = r.Library.Rules.WithStandard(earlier.Tuning)
	librarytest.Save(t, r.Library, r.hall, librarytest.Play(earlier, librarytest.Move(0, domain.FullTilt), domain.Command{Tick: 9, Kind: domain.UseAbility, Arg: domain.Dash}))
	r.awaitRows(6)
	var bests []string
	for _, row := range r.scene.all {
		if row.best {
			bests = append(bests, row.Player)
		}
	}
	if !slices.Equal(bests, []string{"Carried", "Cy"}) {
		t.Errorf("the bests are %q", bests)
	}
}
