package scenes_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/ending"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/play"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestAnEndingEarnedInAMarathonPlaysOnceAndThenIsInTheProfile(t *testing.T) {
	f := newFriends(t)
	finale, err := campaign.Level("scuttled")
	if err != nil {
		t.Fatal(err)
	}
	showing := func() bool {
		_, is := f.Top().(*ending.Scene)
		return is
	}
	f.WaitFor("Next up")
	if f.ClickText("Profile"); f.Frame().Sees("Ending") {
		t.Error("it is offered before it is earned")
	}
	f.ClickText("Back", "Race", "Marathon")
	librarytest.Save(t, f.Library, finale, librarytest.AtPace(t, finale, "Me", records.Gold))
	f.Tap(ebiten.KeyEscape)
	f.Until("the ending", showing)
	f.ClickText("Skip", "Done", "Back", "Profile", "Ending")
	if !showing() {
		t.Fatalf("the profile opened %T", f.Top())
	}
	f.ClickText("Skip", "Remix")
	if _, playing := f.Top().(*play.Scene); !playing {
		t.Errorf("the remix opened %T", f.Top())
	}
}
