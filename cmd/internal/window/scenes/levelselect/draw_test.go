package levelselect

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestANewPlayerSeesTheFirstMedalToWin(t *testing.T) {
	r := newRig(t)
	r.open()
	first := r.scene.catalogue.Campaign[0]
	r.Expect("levels-new", first.Name, "Beat "+first.Medals.Bronze.String(), "Finale", "Remix", fmt.Sprintf("0 of %d finished", len(r.levels)))
	r.openPage()
	r.Expect("level-page-new", "0 attempts, 0 finishes", "Ace bot")
	r.Tap(escape, previousTab)
	r.Expect("levels-no-friends", "Paste a friend's")
}

func TestCardsAndPagesShowProgress(t *testing.T) {
	r := newRig(t)
	track := r.levels[0]
	r.earn(track, records.Bronze)
	best := r.earn(track, records.Silver)
	for i, other := range r.levels[1:min(len(r.levels), 4)] {
		r.earn(other, []records.Medal{records.Ace, records.Gold, records.Bronze}[i])
	}
	slowed := librarytest.Setup(track, "Player")
	slowed.Runners[0].Marks = replays.SlowMotion
	assisted := librarytest.Save(t, r.Library, track, r.botRun(slowed, track, records.Gold))
	librarytest.Import(t, r.Library, r.botRun(librarytest.Setup(track, "Zoë"), track, records.Gold))
	retuned := librarytest.Setup(track, "A very long name of a friend who retunes")
	retuned.Tuning.HealAmount++
	librarytest.Import(t, r.Library, r.botRun(retuned, track, records.Ace))
	r.open()
	if at := r.scene.current().listing; len(r.levels) > 4 && at.Track.ID != r.levels[4].ID {
		t.Errorf("%s is selected, not the first level still to finish", at.Name)
	}
	r.Hardware.Cursor = r.scene.grid.area(0).Min
	r.Expect("levels", best.Time.String(), "Beat "+r.Library.Medals(track).Gold.String(), "Assisted "+assisted.Time.String())

	r.openPage()
	r.Expect("level-page", "2 attempts, 2 finishes", "Zoë", "custom tuning", "slowed", "Sum of best")
	r.Tap(right, down, down, enter)
	r.Expect("level-page-run", "Race", "Watch", "Share")
	r.Settings.Assists.Speed = 80
	r.Tap(escape, escape)
	r.Expect("levels-assisted", "with assists", "No assists "+best.Time.String())
}

func TestOwnLevelsShowTheirMedalsProblemsAndOldBests(t *testing.T) {
	screentest.NeedDisplay(t)
	r := newRig(t)
	folder := r.Library.LevelsFolder()
	old := librarytest.Track(t, folder, "corridor", librarytest.Corridor("S.$.G"))
	librarytest.Save(t, r.Library, old, librarytest.Run(old, "Player", 0))
	librarytest.Track(t, folder, "corridor", "author = 'Юля'\ntheme = 'summit'\n"+librarytest.Corridor("S.$#G"))
	librarytest.Track(t, folder, "long", "name = 'The longest name that anybody ever gave a level'\ntheme = 'foundry'\n"+librarytest.Corridor("S.G"))
	librarytest.WriteFile(t, filepath.Join(folder, "draft.toml"), "\ntitle = 'x'\n"+librarytest.Corridor("S.G"))
	r.open()
	r.Tap(previousTab, previousTab)
	r.Until("the bots", func() bool { return r.scene.catalogue.Own[0].Searched })
	r.Expect("levels-own", "Beat", "draft.toml:2", "Not playable", "New level")
	r.openPage()
	r.Expect("level-page-changed", "by Юля", "no longer finishes")
}

// BenchmarkFrame is an Update and a Draw of the first world, without the graphics card's share.
func BenchmarkFrame(b *testing.B) {
	screentest.NeedDisplay(b)
	r, screen := newRig(b), ebiten.NewImage(canvas.Width, canvas.Height)
	r.open()
	for b.Loop() {
		r.Tick(1)
		r.Canvas.Begin(screen)
		r.scene.Draw(r.Stage)
	}
}
