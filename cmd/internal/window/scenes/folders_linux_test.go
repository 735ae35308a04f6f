package scenes_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
)

// desktop is a data folder whose game has a file manager that notes what it is asked to show.
type desktop struct {
	t    *testing.T
	home string
	*windowtest.Game
}

func newDesktop(t *testing.T) *desktop {
	d := &desktop{t: t, home: t.TempDir()}
	d.write(filepath.Join(windowtest.Programs(d.home), "xdg-open"), "#!/bin/sh\necho \"$1\" >\"$GHOSTLINE_HOME/shown\"\n")
	return d
}

func (d *desktop) write(path, text string) {
	d.t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		d.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
		d.t.Fatal(err)
	}
}

func (d *desktop) start(args ...string) { d.Game = windowtest.Start(d.t, d.home, args...) }

// expectShown waits for a folder that matches a pattern within the data folder.
func (d *desktop) expectShown(pattern string) {
	d.t.Helper()
	note, shown := filepath.Join(d.home, "shown"), []byte{}
	d.WaitUntil("the file manager", func() bool { shown, _ = os.ReadFile(note); return len(shown) > 0 })
	if ok, _ := filepath.Match(filepath.Join(d.home, pattern), strings.TrimSpace(string(shown))); !ok || os.Remove(note) != nil {
		d.t.Fatalf("%q was shown, want %s", shown, pattern)
	}
}

// takeOffer waits for a toast, and presses the key that it offers.
func (d *desktop) takeOffer(text, shot, pattern string) {
	d.t.Helper()
	d.WaitFor(text)
	d.Tick(20)
	d.Shot(shot)
	d.Tap(ebiten.KeyF7)
	d.expectShown(pattern)
}

func TestAFailedStartIsMentionedOnceAtTheNextAndOptionsOpenTheFolders(t *testing.T) {
	d := newDesktop(t)
	if failed := windowtest.Run(t, d.home); failed.Status != 2 || !strings.Contains(failed.Stderr, filepath.Join(d.home, "logs", "crash-")) {
		t.Fatalf("with no display, the game ended with %+v", failed)
	}
	d.start()
	d.takeOffer("stopped with an error", "folder-crash", "logs")
	d.Stop()

	d.start()
	d.WaitFor("Options")
	if d.Tick(60); d.Sees("stopped with an error") {
		t.Error("the log was mentioned twice")
	}
	d.ClickText("Options")
	d.WaitFor("Fullscreen")
	d.Tap(ebiten.KeyArrowUp)
	d.Shot("folder-options")
	d.Tap(ebiten.KeyEnter)
	d.expectShown("levels")
	d.ClickText("Data folder")
	d.expectShown(".")
}

func TestMistakesReportsSharesAndExportsOpenTheirFolders(t *testing.T) {
	d := newDesktop(t)
	d.write(filepath.Join(d.home, "settings.toml"), "musik = 3\n")
	d.start("play", writeLevel(t, hurdle))
	d.takeOffer("musik", "folder-settings", ".")
	keyboardHands(d.Game).perform(d.Tick, clearHurdle, 60)
	d.Tap(ebiten.KeyF8)
	d.takeOffer("Bug report saved", "folder-report", "runs/reports/*")
	if d.Sees("Paused") {
		t.Error("the run was interrupted")
	}
	d.Release(ebiten.KeyArrowRight)
	d.Tap(ebiten.KeyBackspace)
	d.Tick(30)
	keyboardHands(d.Game).perform(d.Tick, clearHurdle, 170)
	d.WaitFor("First finish!")
	d.ClickText("Share")
	d.WaitFor("your name?")
	d.Type("Ada")
	d.Tap(ebiten.KeyEnter)
	d.ClickText("Open folder")
	d.Shot("folder-share")
	d.expectShown("shared")
	d.Stop()

	d.write(filepath.Join(d.home, "settings.toml"), "")
	d.start("watch", filepath.Join(d.home, "shared"))
	d.WaitUntil("an export", func() bool { d.Tap(ebiten.KeyP); d.Tick(30); return d.Sees("Open folder") })
	pad := d.PlugPad()
	pad.Tap(ebiten.StandardGamepadButtonRightBottom)
	d.Shot("folder-export")
	pad.Tap(ebiten.StandardGamepadButtonCenterRight)
	d.expectShown("exports")
}

func TestTheEditorOpensTheFolderOfALevel(t *testing.T) {
	d := newDesktop(t)
	d.start("edit")
	d.Chord(ebiten.KeyControlLeft, ebiten.KeyS)
	d.ClickText("Show in the file manager")
	d.Shot("folder-picker")
	d.expectShown("levels")
	d.ClickText("Save in this folder")
	d.WaitFor("File name")
	d.Tap(ebiten.KeyEnter)
	d.takeOffer("Saved", "folder-saved", "levels")
	d.Tap(ebiten.KeyEscape)
	d.ClickText("Show its folder")
	d.Shot("folder-file-menu")
	d.expectShown("levels")
}

func TestAGhostThatIsLeftOutAndADamagedRunOpenTheirFolders(t *testing.T) {
	d := newDesktop(t)
	ghost, err := os.ReadFile("../../../../assets/ghosts/belfry.gold.replay")
	if err != nil {
		t.Fatal(err)
	}
	sent := filepath.Join(d.home, "sent", "other.replay")
	d.write(sent, string(ghost))
	d.start("play", "first-light", "--ghost", sent)
	d.takeOffer("Open folder", "folder-left-out", "sent")
	d.Stop()

	d.write(filepath.Join(d.home, "runs", "solo", "old", "torn.replay"), "torn")
	d.start()
	d.ClickText("Profile")
	d.ClickText("Replays")
	d.ClickText("torn.replay")
	d.WaitFor("Damaged file")
	d.ClickText("Open folder")
	d.expectShown("runs/solo/old")
}
