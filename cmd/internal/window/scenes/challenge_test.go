package scenes_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/share"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// friends is a game on its title screen, with a short level that somebody else made.
type friends struct {
	*stagetest.Rig
	track campaign.Track
}

func newFriends(t *testing.T) friends {
	f := friends{stagetest.New(t), librarytest.Track(t, t.TempDir(), "Sprint", librarytest.Corridor(".S.........C.........G."))}
	scenes.New(f.Stage).PushTitle()
	return f
}

func (f friends) codeOf(run *replays.Replay) string {
	code, err := campaign.Shipped().RunCode(run)
	if err != nil {
		f.T.Fatal(err)
	}
	return code
}

func (f friends) runRight(verdict string) {
	f.T.Helper()
	defer f.Hold(ebiten.KeyArrowRight)()
	f.WaitFor(verdict)
}

// copied opens what Share put on the clipboard.
func (f friends) copied(title string) replays.Shared {
	f.T.Helper()
	f.WaitFor(title)
	shared, err := campaign.Shipped().ReadCode(f.T.Context(), *f.Copied.Load())
	if err != nil {
		f.T.Fatal(err)
	}
	return shared
}

func TestAPastedCodeIsAChallengeWithAWinnerAndAnAnswer(t *testing.T) {
	f := newFriends(t)
	theirs := librarytest.Run(f.track, "Bo", 3)
	f.PasteText("Beat this: " + f.codeOf(theirs) + " !")
	f.WaitFor("Beat Bo: " + theirs.Result.Time().String())
	f.Expect("challenge-start", "Sprint", "jump with Space")
	f.runRight("You beat Bo by 0.05 s!")
	f.Expect("challenge-won", "Send your answer", "Watch the race")

	f.Tap(ebiten.KeyEnter)
	f.Expect("challenge-name", "What is your name?")
	f.Type("Zoë")
	f.Tap(ebiten.KeyEnter)
	answer := f.copied("The code is copied").Run
	f.Expect("challenge-answer", "sprint-", "-zoë.replay")
	if answer.Player() != "Zoë" || answer.Result.Time() != theirs.Result.Time()-3 || f.Settings.Name != "Zoë" {
		t.Errorf("the answer is %s's %v", answer.Player(), answer.Result.Time())
	}

	f.Tap(ebiten.KeyEnter)
	f.Settings.Site = "https://example.org/play/"
	if f.Tap(ebiten.KeyEnter); f.copied("The link is copied").Run == nil || !strings.HasPrefix(*f.Copied.Load(), f.Settings.Site+"#ghostline:") {
		t.Errorf("the link is %s", *f.Copied.Load())
	}
	f.Tap(ebiten.KeyEnter, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyEnter)
	f.WaitFor("Player")
	f.Expect("challenge-watch", "Bo", "Take over")

	board, err := f.Library.Leaderboard(t.Context(), f.track)
	if err != nil || !slices.ContainsFunc(board, func(g library.Ghost) bool { return g.Label == "Bo" }) {
		t.Errorf("Bo is not on the leaderboard: %v", err)
	}
}

func TestAChallengeRunsOnItsOwnRulesAndCanBeLostOrTied(t *testing.T) {
	for verdict, dash := range map[string][]domain.Command{
		"A dead heat with Bo!": nil,
		"Bo wins by 0.":        {{Tick: 20, Kind: domain.UseAbility, Arg: domain.Dash}},
	} {
		f := newFriends(t)
		setup := librarytest.Setup(f.track, "Bo")
		setup.Tuning.RunSpeed, setup.Seed = 2*domain.Pixel, 99
		f.PasteText(f.codeOf(librarytest.Play(setup, append([]domain.Command{librarytest.Move(0, domain.FullTilt)}, dash...)...)))
		f.WaitFor("Beat Bo")
		f.runRight(verdict)
		f.Expect("challenge-not-won", "custom tuning", "sets no record")
	}
}

func TestAChallengeFromAnEarlierReleaseStillSetsARecord(t *testing.T) {
	f := newFriends(t)
	setup := librarytest.Setup(f.track, "Bo")
	setup.Tuning.BombThrust = 0
	f.Library.Rules = f.Library.Rules.WithStandard(setup.Tuning)
	f.PasteText(f.codeOf(librarytest.Play(setup, librarytest.Move(9, domain.FullTilt))))
	f.WaitFor("Beat Bo")
	f.runRight("First finish!")
	if best := f.Library.Listing(t.Context(), f.track).Solo.Best; !best.Finished() || best.Original == nil {
		t.Errorf("the record is %+v", best)
	}
}

func TestALevelGoesFromTheEditorToAFriendsLevels(t *testing.T) {
	maker, friend := newFriends(t), newFriends(t)
	maker.Settings.Name = "Ada"
	editor.Start(maker.Stage, editor.File(maker.track.Path))
	maker.WaitFor("finishable")
	maker.Tap(ebiten.KeyEscape, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyEnter)
	maker.copied("The code is copied")
	for range 2 {
		friend.PasteText(*maker.Copied.Load())
		friend.WaitFor("Move to start")
		friend.Tap(ebiten.KeyEscape)
	}
	catalogue, err := friend.Library.Catalogue(t.Context())
	if own := catalogue.Own; err != nil || len(own) != 1 || own[0].Track.ID != maker.track.ID || own[0].Track.Course.Level().Author != "Ada" {
		t.Errorf("the friend's levels are %+v, %v", own, err)
	}
}

func TestABadPasteSaysWhatIsWrongAndPlayKeepsItsKeys(t *testing.T) {
	f := newFriends(t)
	code := f.codeOf(librarytest.Run(f.track, "Bo", 0))
	f.PasteText("see you at 5")
	f.WaitFor("no Ghostline code")
	f.PasteText(code[:100])
	f.WaitFor("cut short")
	f.Expect("code-cut-short")
	f.Tap(ebiten.KeyEnter)
	f.PasteText(code)
	f.WaitFor("Beat Bo")
	playing := f.Top()
	if f.PasteText(code); f.Frame().Sees("Move to start") || f.Top() != playing {
		t.Error("Ctrl and V did not cast frost, or opened the code again")
	}
}

func TestWithNoClipboardTheCodeIsAFileThatOpensWhenDropped(t *testing.T) {
	f := newFriends(t)
	f.Settings.Name, f.Settings.Site = "Ada", "http://localhost:8080/"
	f.Clipboard.Copy = func(string) error { return transfer.ErrNoClipboard }
	share.Run(f.Stage, library.Ghost{Replay: librarytest.Run(f.track, "Ada", 0)})
	f.WaitFor("Ready to share")
	f.Expect("share-no-clipboard", "Send a friend the code")
	files, _ := filepath.Glob(f.Home.Path("shared", "*.txt"))
	text, err := os.ReadFile(strings.Join(files, ""))
	if err != nil || !bytes.HasPrefix(text, []byte("ghostline:")) {
		t.Fatalf("%q holds %q, %v", files, text, err)
	}
	f.Drop(fstest.MapFS{"sent.txt": {Data: text}})
	f.WaitFor("Beat Ada")
}

func TestExportedProgressArrivesWhenDropped(t *testing.T) {
	from, to := newFriends(t), newFriends(t)
	librarytest.Save(t, from.Library, from.track, librarytest.Run(from.track, "Ada", 0))
	librarytest.WriteFile(t, settings.Path(from.Home), "name = 'Ada'")
	share.Progress(from.Stage)
	from.WaitFor("Progress packed")
	to.Drop(os.DirFS(from.Home.Path("shared")))
	to.WaitFor("Added your settings, 1 run and 0 levels")
	if to.Settings.Name != "Ada" || !to.Library.Listing(t.Context(), from.track).Finished {
		t.Errorf("the name is %q, or the run did not arrive", to.Settings.Name)
	}
}

func TestARunThatIsDroppedOnAPausedGameCanBeRaced(t *testing.T) {
	f := newFriends(t)
	f.ClickText("Play")
	f.WaitFor("Move to start")
	f.Tap(ebiten.KeyEscape)
	f.Drop(fstest.MapFS{"bo.replay": {Data: librarytest.Encode(t, librarytest.Run(f.track, "Bo", 3))}})
	f.WaitFor("Verified")
	f.Tap(ebiten.KeyEnter)
	f.WaitFor("Sprint")
	f.runRight("Race again")
}
