package levelselect

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestMain(m *testing.M) { os.Exit(screentest.Main(m)) }

const (
	up, down, left, right = ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight
	enter, escape, tab    = ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyTab
	previousTab           = ebiten.KeyQ
)

// rig is the level select, with links that note what they are asked to open.
type rig struct {
	*stagetest.Rig
	scene  *Scene
	levels []campaign.Track

	played  []campaign.Track
	extra   []library.Ghost
	watched []*replays.Replay
	edited  []campaign.Track
}

func newRig(t testing.TB) *rig {
	r := &rig{Rig: stagetest.New(t)}
	r.scene = New(nav.Links{
		Play: func(_ *stage.Stage, t campaign.Track, extra []library.Ghost) {
			r.played, r.extra = append(r.played, t), extra
		},
		Watch: func(_ *stage.Stage, runs []*replays.Replay) { r.watched = runs },
		Edit:  func(_ *stage.Stage, level campaign.Track) { r.edited = append(r.edited, level) },
	})
	for _, listing := range r.scene.catalogue.Campaign {
		r.levels = append(r.levels, listing.Track)
	}
	return r
}

func (r *rig) open() {
	r.Push(r.scene)
	r.Until("the catalogue", r.scene.feed.Shown)
}

func (r *rig) openPage() *page {
	r.Tap(tab)
	p := r.Top().(*page)
	r.Until("the leaderboard", p.feed.Shown)
	return p
}

// botRun is a person's run that ties with a medal's bot.
func (r *rig) botRun(setup replays.Setup, track campaign.Track, medal records.Medal) *replays.Replay {
	board, _ := r.Library.Leaderboard(r.T.Context(), track)
	for _, ghost := range board {
		if ghost.Medal == medal {
			return librarytest.Play(setup, ghost.Replay.Commands...)
		}
	}
	r.T.Fatalf("%s has no %v ghost", track.BuiltIn, medal)
	return nil
}

func (r *rig) earn(track campaign.Track, medal records.Medal) records.Run {
	return librarytest.Save(r.T, r.Library, track, r.botRun(librarytest.Setup(track, "Player"), track, medal))
}

func (r *rig) ownLevel(name string) campaign.Track {
	return librarytest.Track(r.T, r.Library.LevelsFolder(), name, librarytest.Corridor("S...G"))
}

func (r *rig) wantPlayed(want campaign.Track) {
	r.T.Helper()
	if len(r.played) != 1 || r.played[0].ID != want.ID || r.played[0].Path != want.Path {
		r.T.Fatalf("played %+v, want %+v", r.played, want)
	}
	r.played = nil
}

func TestTheFirstLevelPlaysBeforeAnyRunIsRead(t *testing.T) {
	r := newRig(t)
	r.Push(r.scene)
	r.Tap(enter)
	r.wantPlayed(r.levels[0])
}

func TestEveryLevelIsOpenToAPadFromTheStart(t *testing.T) {
	const confirm, east, south, north = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonLeftRight,
		ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadButtonLeftTop
	r := newRig(t)
	r.open()
	reached := map[string]bool{}
	for range len(assets.Themes) * columns {
		r.TapPad(confirm, south, confirm, south, confirm, north, north, east)
	}
	for _, track := range r.played {
		reached[track.BuiltIn] = true
	}
	if len(reached) != len(r.levels) {
		t.Errorf("reached only %v", reached)
	}
}

func TestManyLevelsScrollByKeysAndWheel(t *testing.T) {
	r := newRig(t)
	var own []campaign.Track
	for i := range 14 {
		own = append(own, r.ownLevel(fmt.Sprintf("level %02d", i)))
	}
	r.open()
	r.Tap(previousTab, previousTab, down, down, down, right, enter)
	r.wantPlayed(own[10])
	r.Hardware.Wheel = 1
	r.Tick(1)
	r.Hardware.Wheel = 0
	r.Click(new(grid).area(2))
	r.wantPlayed(own[2])
	r.Tap(ebiten.KeyPageDown, ebiten.KeyPageDown, enter)
	if len(r.edited) != 1 || r.edited[0] != (campaign.Track{}) {
		t.Errorf("the last card edited %+v", r.edited)
	}
}

func TestTheSelectionFollowsANewBestAndSurvivesNewLevels(t *testing.T) {
	r := newRig(t)
	own := r.ownLevel("middle")
	r.open()
	librarytest.Save(t, r.Library, own, librarytest.Run(own, "Player", 0))
	r.Until("the selection to follow", func() bool { return r.scene.current().listing.Track.Path == own.Path })
	librarytest.Track(t, r.Library.LevelsFolder(), "ahead", librarytest.Corridor("S....G"))
	r.scene.Resume(r.Stage)
	r.Until("the new level", func() bool { return len(r.scene.catalogue.Own) == 2 })
	r.Tap(enter)
	r.wantPlayed(own)
}

func TestABrokenLevelOpensInTheEditor(t *testing.T) {
	r := newRig(t)
	path := filepath.Join(r.Library.LevelsFolder(), "draft.toml")
	librarytest.WriteFile(t, path, librarytest.Corridor("S.."))
	r.open()
	r.Tap(previousTab, previousTab, tab, enter, enter)
	if len(r.played) != 0 || len(r.edited) != 1 || r.edited[0].Path != path {
		t.Errorf("played %+v and edited %+v", r.played, r.edited)
	}
}

func TestAPickerOnlyPicks(t *testing.T) {
	r := newRig(t)
	r.scene = NewPicker("Versus", func(_ *stage.Stage, t campaign.Track) { r.played = append(r.played, t) })
	r.open()
	r.Tap(tab)
	r.Click(detailsButton(r.scene.grid.area(0)))
	r.wantPlayed(r.levels[0])
	r.Tap(previousTab, previousTab, enter, escape)
	if len(r.played) != 0 || r.Top() != nil {
		t.Errorf("an empty tab picked %+v, or the picker stayed", r.played)
	}
}

func TestTheGhostChoiceIsRemembered(t *testing.T) {
	r := newRig(t)
	r.open()
	r.openPage()
	r.Tap(up, enter, left, right, left, up, up, up, up, enter)
	if err := r.Finish(); err != nil {
		t.Fatal(err)
	}
	saved, err := settings.Open(r.Home)
	if want := (library.GhostChoice{Best: true, Friends: true}); err != nil || saved.Ghosts != want {
		t.Errorf("saved %+v, %v", saved.Ghosts, err)
	}
}

func TestARunOnTheLeaderboardIsRacedWatchedAndShared(t *testing.T) {
	r := newRig(t)
	track := r.levels[0]
	r.open()
	r.Click(detailsButton(r.scene.grid.area(0)))
	p := r.Top().(*page)
	friend := librarytest.Import(t, r.Library, r.botRun(librarytest.Setup(track, "Friend"), track, records.Ace))
	r.Until("the import to be listed", func() bool { return len(p.ranks) == 5 })

	r.Tap(down, enter)
	r.Until("the race of all", func() bool { return len(r.watched) == 5 })
	r.Tap(right, enter, enter)
	r.Until("the run", func() bool { return len(r.played) > 0 })
	if r.wantPlayed(track); len(r.extra) != 1 || r.extra[0].Label != "Friend" || r.extra[0].Replay.Result.Time() != friend.Time {
		t.Errorf("raced %+v", r.extra)
	}
	r.Tap(enter, down, enter)
	r.Until("the viewer", func() bool { return len(r.watched) == 1 && r.watched[0].Player() == "Friend" })
	r.Tap(enter, down, down, enter)
	r.Until("the shared file's path", func() bool { return r.Top() != p })
	if shared, _ := filepath.Glob(filepath.Join(r.Home.Folder, "shared", "*-friend.replay")); len(shared) != 1 {
		t.Errorf("shared %q", shared)
	}
}

func TestDeletingTheLastPlaceLeavesThePageStanding(t *testing.T) {
	r := newRig(t)
	track := r.levels[0]
	librarytest.Import(t, r.Library, r.botRun(librarytest.Setup(track, "Friend"), track, records.Bronze))
	r.open()
	p := r.openPage()
	p.ranks[3], p.ranks[4] = p.ranks[4], p.ranks[3] // the friend ties with the last bot
	r.Tap(right, up, enter, up, enter, up, enter)
	r.Until("the run to go", func() bool { return len(p.ranks) == 4 })
	if p.board.Selected != 3 {
		t.Errorf("place %d of 4 is selected", p.board.Selected+1)
	}
}

func TestAPageFollowsAssistsThatWereChangedInPlay(t *testing.T) {
	r := newRig(t)
	r.earn(r.levels[0], records.Silver)
	p := newPage(r.Stage, r.scene.links, card{listing: &r.scene.catalogue.Campaign[0]})
	r.Push(p)
	r.Until("the leaderboard", p.feed.Shown)
	r.Push(stagetest.Blank{})
	r.Settings.Assists.Invincible = true
	r.Pop()
	p.standing.Attempts = -1
	if r.Until("a second look", func() bool { return p.standing.Attempts >= 0 }); p.standing.Finishes != 0 {
		t.Errorf("it counts %d finishes with assists, and there are none", p.standing.Finishes)
	}
}
