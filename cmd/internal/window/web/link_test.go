package web_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
)

// ghostline runs a command that must succeed, and returns what it prints.
func ghostline(t *testing.T, args ...string) string {
	t.Helper()
	var out, problems strings.Builder
	if status := tools.Ghostline.Run(args, &out, &problems); status != 0 {
		t.Fatalf("ghostline %q: status %d: %s", args, status, &problems)
	}
	return strings.TrimSpace(out.String())
}

// friendsLink is the link to [friendsRun] on a site.
func friendsLink(t *testing.T, site string) string {
	path := filepath.Join(t.TempDir(), "ada.replay")
	librarytest.WriteFile(t, path, string(friendsRun(t)))
	return ghostline(t, "share", path, "--site", site)
}

// winAndAnswer takes a challenge from its start line to the first share.
func winAndAnswer(tab *webtest.Tab) {
	tab.WaitFor("Beat Ada")
	tab.Shot("link-start")
	tab.Hold(ebiten.KeyArrowRight)
	tab.WaitFor("You beat Ada by")
	tab.Release(ebiten.KeyArrowRight)
	tab.Shot("link-won")
	tab.Tap(ebiten.KeyEnter)
	tab.WaitFor("your name?")
	tab.Type("Bo")
	tab.Tap(ebiten.KeyEnter)
}

func wantBosAnswer(t *testing.T, link, site string) {
	t.Helper()
	if !strings.HasPrefix(link, site+"#ghostline:") || !strings.Contains(ghostline(t, "verify", link, "--json"), `"finished":true`) ||
		!strings.Contains(ghostline(t, "info", link, "--json"), `"player":"Bo"`) {
		t.Errorf("the answer is %s", link)
	}
}

func TestALinkIsRacedWonAndAnsweredAndTheRecordStays(t *testing.T) {
	b, host := webtest.NewBrowser(t), webtest.Serve(t)
	tab := b.Open(friendsLink(t, host.URL))
	winAndAnswer(tab)
	tab.WaitFor("The link is copied")
	tab.Shot("link-copied")

	// Pasting reads the real clipboard, and opens the answer as a challenge of its own.
	tab.Run(`addEventListener("paste", e => window.pasted = e.clipboardData.getData("text"))`)
	tab.Tap(ebiten.KeyEnter)
	tab.Chord(ebiten.KeyControlLeft, ebiten.KeyV)
	tab.WaitFor("Beat Bo")
	wantBosAnswer(t, webtest.Eval[string](tab, "window.pasted"), host.URL)

	tab.Reload()
	tab.WaitFor("Beat Ada")
	tab.WaitFor("Your best 0:01.")
	for _, path := range host.Requests() {
		if strings.Contains(path, "ghostline:") {
			t.Errorf("the site saw %s", path)
		}
	}
}

func TestWithoutHTTPSTheAnswerIsSelectableTextAndAFileAndProgressMovesToADesktop(t *testing.T) {
	b, host := webtest.NewBrowser(t), webtest.Serve(t)
	tab := b.Open(host.PlainURL)
	tab.WaitFor("Next up")
	tab.Run(fmt.Sprintf("location.href = %q", friendsLink(t, host.PlainURL))) // as a link clicked in the same tab does
	winAndAnswer(tab)
	b.WaitUntil("the link to show", func() bool { return strings.Contains(tab.PageText(), "Copy this link") })
	tab.Shot("link-text")
	wantBosAnswer(t, webtest.Eval[string](tab, "(b => b.value.slice(b.selectionStart, b.selectionEnd))(document.activeElement)"), host.PlainURL)
	tab.Run(`document.querySelector("dialog button").click()`)
	tab.ClickText("Download the file")
	if _, data := b.WaitDownload("hall-*-bo.replay"); filekind.Of(data) != filekind.Replay {
		t.Errorf("the download is %s", filekind.Of(data))
	}

	tab.ClickText("Leave")
	tab.ClickText("Options")
	tab.WaitFor("Sound")
	tab.Tap(ebiten.KeyPageDown, ebiten.KeyPageDown)
	tab.ClickText("Export progress")
	_, archive := b.WaitDownload("ghostline-progress-*.zip")
	desktop := library.New(storage.OnDisk(t.TempDir()))
	if got, err := desktop.Merge(t.Context(), archive); err != nil || got != (library.Merged{Runs: 2, Settings: true}) {
		t.Fatalf("the archive gave %+v, %v", got, err)
	}
	track := librarytest.Track(t, desktop.LevelsFolder(), "yard", librarytest.Corridor(".S..G."))
	librarytest.Save(t, desktop, track, librarytest.Run(track, "Bo", 0))
	archive, err := desktop.Archive(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	tab.DropFile("progress.zip", archive)
	tab.WaitFor("Added 1 run and 1 level")
}
