package levelselect

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/store"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/store/storetest"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/replays"
)

func TestANewPlayerSeesTheFirstMedalToWin(t *testing.T) {
	r := newRig(t)
	r.open()
	first := r.scene.catalogue.Campaign[0]
	r.Expect("levels-new", first.Name, "Beat "+first.Medals.Bronze.String(), fmt.Sprintf("0 of %d finished", len(r.campaign)))
	r.openPage()
	r.Expect("level-page-new", "0 attempts, 0 finishes", "Ace bot")
	r.Tap(escape, previousTab)
	r.Expect("levels-no-friends", "Drop a friend's")
}

func TestCardsAndPagesShowProgress(t *testing.T) {
	r := newRig(t)
	track := r.campaign[0]
	r.earn(track, store.Bronze)
	best := r.earn(track, store.Silver)
	for i, other := range r.campaign[1:min(len(r.campaign), 4)] {
		r.earn(other, []store.Medal{store.Ace, store.Gold, store.Bronze}[i])
	}
	slowed := storetest.Setup(track, "Player")
	slowed.Runners[0].Marks = replays.SlowMotion
	assisted := storetest.Save(t, r.Library, track, r.botRun(slowed, track, store.Gold))
	storetest.Import(t, r.Library, r.botRun(storetest.Setup(track, "Zoë"), track, store.Gold))
	retuned := storetest.Setup(track, "A very long name of a friend who retunes")
	retuned.Tuning.HealAmount++
	storetest.Import(t, r.Library, r.botRun(retuned, track, store.Ace))
	r.open()
	if at := r.scene.current().listing; len(r.campaign) > 4 && at.Track.ID != r.campaign[4].ID {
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
	old := storetest.Track(t, folder, "corridor", storetest.Corridor("S.$.G"))
	storetest.Save(t, r.Library, old, storetest.Run(old, "Player", 0))
	storetest.Track(t, folder, "corridor", "author = 'Юля'\ntheme = 'summit'\n"+storetest.Corridor("S.$#G"))
	storetest.Track(t, folder, "long", "name = 'The longest name that anybody ever gave a level'\ntheme = 'foundry'\n"+storetest.Corridor("S.G"))
	storetest.WriteFile(t, filepath.Join(folder, "draft.toml"), "\ntitle = 'x'\n"+storetest.Corridor("S.G"))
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
