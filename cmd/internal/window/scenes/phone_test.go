package scenes_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/ui"
)

// phones is the pages of a wide phone, of one under its browser's bars, of one as wide as the picture, and of one held upright.
var phones = []image.Point{{844, 390}, {750, 300}, {667, 375}, {390, 664}}

func newPhone(t *testing.T, page image.Point) friends {
	f := newFriends(t)
	f.Phone(page.X, page.Y)
	return f
}

// shows waits for a text, and keeps the whole page as a shot.
func (f friends) shows(shot, text string) {
	f.T.Helper()
	f.WaitFor(text)
	size := f.Input.Surface().Size()
	f.Surface().Shot(f.T, fmt.Sprintf("phone-%dx%d-%s", size.X, size.Y, shot))
}

// steer puts the left thumb down and slides it sideways.
func (f friends) steer(by int) {
	home := f.Input.TouchControls().Stick.Centre
	f.Touch(0, input.TouchBegan, home)
	f.Touch(0, input.TouchMoved, home.Add(image.Pt(by, 0)))
}

func TestAChallengeIsWonAndAnsweredByTouch(t *testing.T) {
	for _, page := range phones {
		f := newPhone(t, page)
		f.OnText(f.codeOf(librarytest.Run(f.track, "Bo", 3)))
		f.shows("start", "Slide your left thumb")
		f.steer(40)
		f.Touch(1, input.TouchBegan, f.TouchButton(input.Attack))
		f.shows("won", "You beat Bo by 0.05 s!")
		f.Touch(0, input.TouchEnded, image.Pt(100, 240)) // thumbs left over from the run choose nothing
		f.Touch(1, input.TouchEnded, image.Pt(320, 300))
		f.TouchText("Send your answer")
		f.shows("name", "What is your name?")
		for _, key := range []image.Point{{45, 242}, {445, 162}, {145, 162}} { // Z, O, E
			f.Swipe(key)
		}
		f.TouchText("Done")
		if answer := f.copied("The code is copied").Run; answer.Player() != "Zoe" || !answer.Result.Finished {
			t.Errorf("%v: the answer is %s's %+v", page, answer.Player(), answer.Result)
		}
		f.shows("sent", "The code is copied")
	}
}

func TestSignsNameTheTouchControlsAndKeepClearOfThem(t *testing.T) {
	for _, page := range phones {
		f := newPhone(t, page)
		levels, err := campaign.Levels()
		if err != nil {
			t.Fatal(err)
		}
		(&scenes.Game{Stage: f.Stage}).Play(levels[0])
		f.shows("first", "Stick")
		f.steer(40)
		seen := 0
		for range 8 {
			sign, found := f.Frame().Find("with")
			if !found {
				continue
			}
			if seen++; sign.Overlaps(f.Input.Covered()[0]) || sign.Overlaps(f.Input.Covered()[1]) {
				t.Errorf("%v: the sign at %v is under a thumb", page, sign)
			}
		}
		if seen == 0 {
			t.Errorf("%v: the sign never showed", page)
		}
		f.Touch(1, input.TouchBegan, f.TouchButton(input.Jump))
		f.Surface().Shot(t, fmt.Sprintf("phone-%d-running", page.X))
	}
}

func TestEveryScreenIsEnteredAndLeftByTap(t *testing.T) {
	f := newPhone(t, phones[0])
	title := f.Top()
	leave := func(texts ...string) {
		t.Helper()
		for _, text := range texts {
			f.TouchText(text)
		}
		if f.Top() != title {
			t.Fatalf("%q did not lead back to the title", texts)
		}
	}
	for delay := range domain.Tick(12) {
		librarytest.Save(t, f.Library, f.track, librarytest.Run(f.track, "Bo", delay))
	}
	f.shows("title", "Next up")

	f.TouchText("Levels")
	f.shows("levels", "Leaderboard and ghosts")
	f.TouchText("Leaderboard")
	f.shows("page", "Watch them all race")
	f.Swipe(image.Pt(100, 260), image.Pt(100, 100))
	f.WaitFor("Friends")
	leave("Back", "Back")

	f.TouchText("Profile")
	f.TouchText("Replays")
	f.shows("replays", "12 runs")
	f.TouchText("Bo")
	f.shows("offer", "Watch")
	f.TouchText("Watch")
	f.shows("viewer", "Take over")
	f.Swipe(image.Pt(58, 312))                      // just above the pause button
	f.Swipe(image.Pt(500, 328), image.Pt(100, 328)) // along the timeline
	f.Expect("phone-viewer-rewound", "0:00.00")
	leave("Leave", "Back", "Back")

	f.TouchText("Options")
	f.shows("options", "General")
	f.TouchText("Ghosts")
	f.WaitFor("Your best")
	f.Swipe(f.TouchButton(input.MenuBack))
	leave()

	f.TouchText("Race")
	f.TouchText("Versus")
	f.TouchText("None")
	f.shows("lobby", "Bot 2")
	f.TouchText("Start")
	f.shows("versus", "Round 1")
	f.Swipe(f.TouchButton(input.Pause))
	leave("Leave the match", "Leave")

	f.TouchText("Marathon")
	f.shows("marathons", "Finish once")
	f.TouchText("Start")
	f.shows("marathon", "Slide your left thumb")
	f.Swipe(f.TouchButton(input.Pause))
	leave("Leave the marathon", "Back", "Back")

	f.TouchText("Profile")
	f.TouchText("Statistics")
	f.shows("statistics", "Total of your bests")
	leave("Back", "Back")

	f.TouchText("Editor")
	f.shows("editor", "The editor needs a mouse")
	f.TouchText("Stay")
	f.Swipe(ui.Screen.Max.Div(2))
	leave("Leave the editor")

	f.TouchText("Play")
	f.WaitFor("Slide your left thumb")
	f.Swipe(f.TouchButton(input.Pause))
	f.shows("pause", "Paused")
	leave("Leave")

	f.Until("attract mode", func() bool { return f.Top() != title })
	f.Swipe(ui.Screen.Max.Div(2))
	leave()
}

func TestTouchButtonsShowOnlyWhenTheyAreOfUse(t *testing.T) {
	always := []input.Action{input.Jump, input.Dash, input.Attack, input.Restart, input.Rewind, input.Pause}
	for _, level := range []struct {
		pieces []domain.Tile
		want   []input.Action
	}{
		{[]domain.Tile{domain.Air}, nil},
		{[]domain.Tile{domain.Lever}, []input.Action{input.Interact}},
		{[]domain.Tile{domain.Air, domain.Air, domain.Anchor}, []input.Action{input.Interact}},
		{[]domain.Tile{domain.BombItem}, []input.Action{input.UseItem}},
		{[]domain.Tile{domain.BombItem, domain.HasteItem, domain.Solid, domain.Walker}, []input.Action{input.Frost, input.UseItem, input.NextItem}},
	} {
		f := newPhone(t, phones[0])
		row := ".S" + string(level.pieces) + "..............G."
		(&scenes.Game{Stage: f.Stage}).Play(librarytest.Track(t, t.TempDir(), "Pieces", librarytest.Corridor(row)))
		f.Tick(1)
		f.steer(40)
		f.Tick(5 * len(level.pieces))
		var got []input.Action
		for _, b := range f.Input.TouchControls().Buttons {
			if !slices.Contains(always, b.Action) {
				got = append(got, b.Action)
			}
		}
		if !slices.Equal(got, level.want) {
			t.Errorf("%s has the buttons %v, want %v", row, got, level.want)
		}
	}
}

func TestRandomFingersLeaveNothingHeld(t *testing.T) {
	for i, page := range phones {
		f, random := newPhone(t, page), rand.New(rand.NewPCG(uint64(i), 15))
		f.OnText(f.codeOf(librarytest.Run(f.track, "Bo", 3)))
		f.WaitFor("Beat Bo")
		for step := 0; step < 2000 && f.Top() != nil; step++ {
			area, finger := f.Input.Surface(), random.IntN(3)
			at := area.Min.Add(image.Pt(random.IntN(area.Dx()), random.IntN(area.Dy())))
			f.Touch(finger, input.TouchPhase(random.IntN(4)), at)
		}
		for finger := range 3 {
			f.Touch(finger, input.TouchCancelled, image.Point{})
		}
		for _, action := range slices.Concat(input.Rebindable(), input.InMenus.Actions()) {
			if f.Input.Held(action) {
				t.Errorf("%v: %v is still held", page, action)
			}
		}
	}
}
