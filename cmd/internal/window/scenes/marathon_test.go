package scenes_test

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/marathon"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/viewer"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

func park(t *testing.T) replays.Itinerary {
	return librarytest.Corridors(t, "lawn=.S.........C.........G.", "pond=.S..............C..............G.")
}

func (f friends) startMarathon(it replays.Itinerary) *marathon.Run {
	run := marathon.NewRun(f.Stage, it, viewer.Config{}, records.Marathon{})
	f.Push(run)
	f.WaitFor("Park 1/2")
	return run
}

// runFor holds right for exactly so many ticks.
func (f friends) runFor(ticks int) {
	f.Hold(ebiten.KeyArrowRight)
	f.Tick(ticks - 1)
	f.Hardware.Keys[ebiten.KeyArrowRight].Down = false
}

func TestAMarathonsClockKeepsRestartsAndLeavesOutPausesAndRewinds(t *testing.T) {
	f, it := newFriends(t), park(t)
	old := librarytest.SaveMarathon(t, f.Library, librarytest.Marathon(t, it, "Player", records.NoMedal, 30))
	f.startMarathon(it)
	f.WaitFor("Best " + old.Time.String())
	f.runFor(20)
	f.Tap(ebiten.KeyBackspace, ebiten.KeyR, ebiten.KeyEscape)
	f.WaitFor("Paused")
	f.Tap(ebiten.KeyEscape)
	f.Expect("marathon-restarted", "Move to carry on", "no rewinding")
	f.runRight("Park 2/2")
	f.Expect("marathon-second", "Park 2/2", "-0.17")
	f.runRight("New record!")
	f.Expect("marathon-result", (old.Time - 40).String(), "-0.17", "-0.67", "1 restart")

	listing, err := f.Library.Marathons(t.Context(), it)
	saved, loadErr := f.Library.LoadMarathon(listing.Best(false), it)
	if err := cmp.Or(err, loadErr); err != nil || saved.Time() != old.Time-40 || saved.Levels[0][0].Result.Ticks != 20 {
		t.Fatalf("the saved marathon is %+v: %v", listing.Best(false), err)
	}
	runs := savedRuns(t, f.Home.Folder, "solo")
	if len(runs) != 2 || runs[0].Result != saved.Levels[0].Finish().Result || runs[1].Result != saved.Last().Result {
		t.Errorf("%d runs were saved, which are not the levels' finishes", len(runs))
	}

	f.Tick(30)
	f.ClickText("Watch")
	for _, text := range []string{"1/2  lawn, try 1 of 2", "1/2  lawn, try 2 of 2", "2/2  pond"} {
		f.WaitFor(text)
	}
	f.Tick(100)
	f.Frame().Shot(t, "marathon-watched")
	f.Tap(ebiten.KeyQ)
	f.WaitFor("1/2  lawn")
}

func TestLeavingAMarathonTakesAnAnswerThatIsNotTheDefault(t *testing.T) {
	f := newFriends(t)
	title, run := f.Top(), f.startMarathon(park(t))
	if f.AtStake() {
		t.Error("something is at stake before the clock has started")
	}
	f.runFor(20)
	for _, try := range []func(){
		func() { f.Tap(ebiten.KeyEscape, ebiten.KeyArrowUp, ebiten.KeyEnter) },
		func() { f.Tap(ebiten.KeyEscape); f.ClickText("Start the marathon over") },
		f.Close,
	} {
		try()
		f.Expect("marathon-leave", "Cancel", "0:00.33 in")
		if f.Tap(ebiten.KeyEnter); f.Top() != stage.Scene(run) || !f.AtStake() {
			t.Fatal("the default answer left the marathon")
		}
	}
	f.Tap(ebiten.KeyEscape)
	if f.ClickText("Leave the marathon", "Leave for now"); f.Top() != title {
		t.Error("the marathon cannot be left")
	}
}

func TestAMarathonThatWasLeftGoesOnWithEveryTickOnItsClock(t *testing.T) {
	f, it := newFriends(t), park(t)
	f.Settings.Assists.Invincible = true
	f.startMarathon(it)
	f.runRight("Park 2/2")
	f.Tick(30)
	f.runFor(20)
	f.Tap(ebiten.KeyEscape)
	f.ClickText("Leave the marathon", "Leave for now")
	left, err := f.Library.UnfinishedMarathon(it)
	if err != nil || left == nil || len(left.Done.Levels) != 1 || left.GivenUp.Ticks() < 20 {
		t.Fatalf("what was kept is %+v: %v", left, err)
	}

	f.Settings.Assists.Invincible = false
	f.Push(marathon.ResumeRun(f.Stage, it, viewer.Config{}, left))
	f.WaitFor("Move to carry on")
	f.runRight("You made it!")
	listing, err := f.Library.Marathons(t.Context(), it)
	saved, loadErr := f.Library.LoadMarathon(listing.Best(true), it)
	if err := cmp.Or(err, loadErr); err != nil || saved.Time() != left.SoFar().Time()+saved.Last().Result.Ticks {
		t.Fatalf("the assisted marathon is %+v: %v", listing.Best(true), err)
	}
	if left, err := f.Library.UnfinishedMarathon(it); left != nil || err != nil {
		t.Errorf("after the finish, %+v is left: %v", left, err)
	}
}

func TestAMarathonThatGoesOnRacesTheBestOfItsOwnKind(t *testing.T) {
	f, it := newFriends(t), park(t)
	best := librarytest.SaveMarathon(t, f.Library, librarytest.Marathon(t, it, "Player", records.NoMedal, 30))
	slowed := librarytest.Marathon(t, it, "Player", records.NoMedal, 60)
	slowed.Last().Runners[0].Marks = replays.SlowMotion
	assisted := librarytest.SaveMarathon(t, f.Library, slowed)
	for _, c := range []struct {
		begun      *replays.Marathon
		invincible bool
		want       records.Marathon
	}{{librarytest.Marathon(t, it, "Player", records.NoMedal, 5), true, best}, {slowed, false, assisted}} {
		left := &replays.Unfinished{Done: replays.Marathon{ID: it.ID, Name: it.Name}, GivenUp: c.begun.Levels[1][:1]}
		left.Done.Levels, left.GivenUp[0].Runners = c.begun.Levels[:1], c.begun.Last().Runners
		f.Settings.Assists.Invincible = c.invincible
		f.Push(marathon.ResumeRun(f.Stage, it, viewer.Config{}, left))
		if f.WaitFor("Best 0:"); !f.Frame().Sees("Best " + c.want.Time.String()) {
			t.Errorf("with invincibility %v in the options, it does not race the best of %v", c.invincible, c.want.Time)
		}
		f.Pop()
	}
}

func TestAMarathonOutlastsTheGameAndIsNotLostWithoutAQuestion(t *testing.T) {
	home := t.TempDir()
	openPage := func() *windowtest.Game {
		g := windowtest.Start(t, home)
		g.ClickText("Race")
		g.ClickText("Marathon")
		return g
	}
	g := openPage()
	g.ClickText("Foundry")
	g.ClickText("Start")
	g.WaitFor("Foundry 1/9")
	g.Hold(ebiten.KeyArrowRight)
	g.Tick(30)
	g.Stop()

	g = openPage()
	g.WaitFor("You are 0:00.50 in")
	g.Shot("marathon-continue")
	g.ClickText("Start over")
	g.WaitFor("Give it up")
	g.Tap(ebiten.KeyEnter)
	g.ClickText("Continue")
	g.WaitFor("Move to carry on")
	g.ClickText("Pause")
	g.ClickText("Start the marathon over")
	g.WaitFor("You are 0:00.50 in")
	g.ClickText("Give it up")
	g.WaitFor("Move to start the clock")
	g.Stop()
	if left, _ := filepath.Glob(filepath.Join(home, "marathons", "*")); len(left) > 0 {
		t.Errorf("giving up left %v", left)
	}
}

func TestAMarathonThatIsGivenUpForADroppedOneDoesNotComeBack(t *testing.T) {
	f, it := newFriends(t), campaign.Marathons()[0]
	title := f.Top()
	f.Push(marathon.NewRun(f.Stage, it, viewer.Config{}, records.Marathon{}))
	f.Tick(30)
	f.runFor(20)
	f.Tap(ebiten.KeyEscape)
	f.Drop(fstest.MapFS{"bo.marathon": {Data: librarytest.EncodeMarathon(t, librarytest.Marathon(t, it, "Bo", records.Gold, 90))}})
	f.WaitFor("Verified")
	f.Tap(ebiten.KeyEnter)
	f.ClickText("Give it up")
	f.Tick(30)
	f.runFor(100)
	f.Pop()
	f.Until("the title", func() bool { return f.Top() == title })
	if left, err := f.Library.UnfinishedMarathon(it); err != nil || left == nil || left.SoFar().Time() != 100 {
		t.Errorf("the marathon to go on with is %+v (%v), want the later one", left, err)
	}
}

func TestAMarathonThatCannotBeSavedCanStillGoOn(t *testing.T) {
	f, it := newFriends(t), park(t)
	f.startMarathon(it)
	f.runRight("Park 2/2")
	librarytest.WriteFile(t, filepath.Join(f.Home.Folder, "marathons", "solo"), "in the way")
	f.runRight("Not saved")
	if left, err := f.Library.UnfinishedMarathon(it); err != nil || left == nil || len(left.Done.Levels) != 1 {
		t.Errorf("the marathon to go on with is %+v (%v), want one level done", left, err)
	}
}

func TestAnAssistMakesAMarathonAnAssistedOne(t *testing.T) {
	f, it := newFriends(t), park(t)
	f.startMarathon(it)
	f.Settings.Assists.Speed = 50
	f.runFor(10)
	f.Tap(ebiten.KeyBackspace)
	f.Settings.Assists.Speed = 100
	f.runRight("You made it!")
	if listing, err := f.Library.Marathons(t.Context(), it); err != nil || len(listing.Solo) != 0 || len(listing.Assisted) != 1 {
		t.Errorf("after slowing a try that was given up, got %+v, %v", listing, err)
	}
}

func TestAFriendsMarathonIsOpenedRacedAndListed(t *testing.T) {
	grove, home := campaign.Marathons()[0], t.TempDir()
	m, file := librarytest.Marathon(t, grove, "Bo", records.Gold, 90), filepath.Join(t.TempDir(), "bo.marathon")
	if err := os.WriteFile(file, librarytest.EncodeMarathon(t, m), 0o644); err != nil {
		t.Fatal(err)
	}
	g := windowtest.Start(t, home, file)
	g.WaitFor("Verified")
	g.Shot("marathon-offer")
	g.Tap(ebiten.KeyEnter)
	g.WaitFor("Bo " + m.Time().String())
	g.Shot("marathon-start")
	g.Tap(ebiten.KeyEscape)
	g.ClickText("Leave the marathon")
	g.WaitFor(titleText)
	g.ClickText("Race")
	g.ClickText("Marathon")
	g.WaitFor(m.Time().String())
	g.Stop()
	if result := windowtest.Run(t, home, "verify", filepath.Join(home, "marathons")); result.Status != 0 {
		t.Errorf("the marathon was not kept: %+v", result)
	}
}

func TestThePagesOfMarathonsAndStatisticsShowWhatIsSaved(t *testing.T) {
	f, grove := newFriends(t), campaign.Marathons()[0]
	f.ClickText("Profile", "Statistics")
	f.WaitFor("Finish a level")
	f.Expect("statistics-empty", "Whole game")
	f.Tap(ebiten.KeyEscape, ebiten.KeyEscape)
	f.ClickText("Race", "Marathon")
	f.WaitFor("Finish once")
	f.Expect("marathons-empty", "Your record on each level", "First Light")

	gold, silver := librarytest.Marathon(t, grove, "Player", records.Gold, 60), librarytest.Marathon(t, grove, "Player", records.Silver, 200)
	var total domain.Tick
	for i, tries := range slices.Concat(silver.Levels, gold.Levels) {
		if librarytest.Save(t, f.Library, campaign.TrackOf(tries.Finish()), tries.Finish()); i >= len(silver.Levels) {
			total += tries.Finish().Result.Time()
		}
	}
	librarytest.SaveMarathon(t, f.Library, silver)
	librarytest.SaveMarathon(t, f.Library, gold)
	f.WaitFor(silver.Time().String())
	f.Tap(ebiten.KeyArrowDown, ebiten.KeyArrowDown)
	f.Expect("marathons", "Against your best", gold.Time().String(), (silver.Time() - gold.Time()).Gap())
	f.Tap(ebiten.KeyEscape, ebiten.KeyEscape)
	f.ClickText("Profile", "Statistics")
	f.WaitFor(total.String())
	f.Expect("statistics", gold.Time().String(), "Nearest medal: ace")
	f.ClickText("Go for that medal")
	f.WaitFor("Move to start the clock")
}

func TestTheInputDisplayShowsOnlyOnRequestAndFollowsTheCommands(t *testing.T) {
	// lit counts the bright pixels where the display goes, while some keys are held.
	lit := func(shown bool, keys ...ebiten.Key) (pixels int) {
		f := newFriends(t)
		f.Settings.ShowInputs = shown
		f.Push(marathon.NewRun(f.Stage, librarytest.Corridors(t, "lawn=.S.............................................G."), viewer.Config{}, records.Marathon{}))
		f.Tick(20)
		f.runFor(2)
		f.Hold(keys...)
		frame := f.Frame()
		frame.Shot(t, "inputs")
		for y := 360 - 6 - render.InputsHeight; y < 360; y++ {
			for x := range 6 + render.InputsWidth {
				if c := frame.RGBAAt(x, y); c.G > 200 && c.B > 200 {
					pixels++
				}
			}
		}
		return pixels
	}
	if off, idle, held := lit(false, ebiten.KeySpace), lit(true), lit(true, ebiten.KeySpace); off != 0 || idle >= held {
		t.Errorf("%d pixels are lit with the display off, %d with it on, and %d with jump held", off, idle, held)
	}
}

func TestRacingAgainAsksBeforeItLosesAMarathonThatWasBegunMeanwhile(t *testing.T) {
	f, it := newFriends(t), park(t)
	f.startMarathon(it)
	f.runRight("You made it!")
	result := f.Top()
	f.startMarathon(it) // as from the result's online board
	f.runRight("Park 2/2")
	f.Pop()

	f.Tick(30)
	f.Tap(ebiten.KeyEnter)
	f.Until("an answer to Race again", func() bool { return f.Top() != result })
	if !f.Frame().Sees("Give it up") {
		t.Fatal("another marathon began with no question")
	}
	f.Tap(ebiten.KeyEnter)
	if left, err := f.Library.UnfinishedMarathon(it); err != nil || left == nil || len(left.Done.Levels) != 1 || f.Top() != result {
		t.Fatalf("after Cancel, the marathon to go on with is %+v (%v)", left, err)
	}
	f.ClickText("Race again", "Give it up")
	if f.WaitFor("Park 1/2"); slices.Contains(slices.Collect(f.Scenes()), result) {
		t.Error("the result is still beneath the new marathon")
	}
}
