package web_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// roundsOfBoth are the files of the rounds of versus that two runners finished, each of which must verify.
// They are made to name no build, since the two programs are of different ones.
func roundsOfBoth(t *testing.T, home fs.FS) (files [][]byte) {
	t.Helper()
	paths, err := fs.Glob(home, "runs/versus/*/*"+replays.Extension)
	check(t, err)
	for _, path := range paths {
		data, err := fs.ReadFile(home, path)
		check(t, err)
		round, err := replays.Decode(data)
		check(t, err)
		if check(t, replays.Verify(round)); round.Result.Times[0] > 0 && round.Result.Times[1] > 0 {
			round.Build = ""
			data, err = replays.Encode(round)
			check(t, err)
			files = append(files, data)
		}
	}
	return files
}

func TestADesktopAndABrowserRaceAt150msAndKeepTheSameRound(t *testing.T) {
	server := startServer(t)
	proxy := webtest.Delay(t, server.URL, 150*time.Millisecond)
	level := filepath.Join(t.TempDir(), "street.toml")
	librarytest.WriteFile(t, level, string(levelfile.Format(hostingtest.Corridor(t, "Street", 60).Course.Level())))
	link := wire.Link(proxy+"/", ghostline(t, "room", "--server", server.URL, "--level", level, "--players", "2"))

	home := t.TempDir()
	g := windowtest.Start(t, home, link)
	g.WaitFor(proxy)
	g.Shot("live-desktop-asks")
	g.Tap(ebiten.KeyEnter)
	g.WaitFor("your name?")
	g.Type("Ada")
	b := webtest.NewBrowser(t)
	tab := b.Open(link)
	tab.WaitFor("your name?")
	tab.Type("Bo")
	tab.Tap(ebiten.KeyEnter)
	tab.WaitFor("you, maker")
	tab.Reload() // which comes back to the same place
	tab.WaitFor("you, maker")
	tab.WaitFor("1 player")
	tab.Shot("live-browser-lobby")
	tab.Hold(ebiten.KeyArrowRight)
	g.Tap(ebiten.KeyEnter)
	g.Hold(ebiten.KeyArrowRight)

	// The desktop's time passes only when it is told to. Both jump now and then, so that each has to correct the other.
	// They do so by the clock, so that a slow machine has no fewer jumps in a round.
	start, ticks, shot := time.Now(), g.Ticks(), false
	for swapped, desktopsTurn := start, false; len(roundsOfBoth(t, os.DirFS(home))) == 0; {
		if time.Since(start) > 2*time.Minute {
			t.Fatal("no round was finished by both")
		}
		if time.Since(swapped) > time.Second/3 {
			if swapped, desktopsTurn = time.Now(), !desktopsTurn; desktopsTurn {
				g.Hold(ebiten.KeySpace)
				tab.Release(ebiten.KeySpace)
			} else {
				g.Release(ebiten.KeySpace)
				tab.Hold(ebiten.KeySpace)
			}
		}
		if time.Sleep(time.Second / domain.TicksPerSecond); !shot && time.Since(start) > 6*time.Second {
			g.Shot("live-desktop-race")
			shot = true
		}
		g.Tick(max(int(time.Since(start)*domain.TicksPerSecond/time.Second)-(g.Ticks()-ticks), 0))
	}
	g.Stop()
	tab.Release(ebiten.KeySpace)
	tab.Shot("live-browser-table")
	tab.WaitFor("Waiting to start") // since the desktop has left
	tab.Release(ebiten.KeyArrowRight)
	tab.Tap(ebiten.KeyEscape)
	tab.ClickText("Options")
	if hash := webtest.Eval[string](tab, "location.hash"); hash != "" {
		t.Errorf("after leaving, a reload would follow %s", hash)
	}
	tab.WaitFor("Sound")
	tab.Tap(ebiten.KeyPageDown, ebiten.KeyPageDown)
	tab.ClickText("Export progress")
	_, archive := b.WaitDownload("ghostline-progress-*.zip")
	browsers, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	check(t, err)

	desktops := roundsOfBoth(t, os.DirFS(home))[0]
	if !slices.ContainsFunc(roundsOfBoth(t, browsers), func(file []byte) bool { return bytes.Equal(file, desktops) }) {
		t.Error("the browser does not have the desktop's replay")
	}
	round, err := replays.Decode(desktops)
	check(t, err)
	for actor, name := range []string{"Bo", "Ada"} {
		jumps := func(c domain.Command) bool { return int(c.Actor) == actor && c.Kind == domain.Jump && c.Tick > 0 }
		if round.Runners[actor].Name != name || !slices.ContainsFunc(round.Commands, jumps) {
			t.Errorf("%s has no jump in %+v", name, round.Commands)
		}
	}
}

func TestPastingTheLinkOfOnesOwnRoomKeepsThePlaceForAReload(t *testing.T) {
	server := startServer(t)
	tab := webtest.NewBrowser(t).Open(wire.Link(server.URL+"/", ghostline(t, "room", "--server", server.URL, "--level", "first-light")))
	tab.WaitFor("your name?")
	tab.Type("Bo")
	tab.Tap(ebiten.KeyEnter)
	tab.ClickText("Copy the link")
	tab.WaitFor("is copied")
	const bookmark = "location.hash + ' ' + history.state"
	before := webtest.Eval[string](tab, bookmark)
	tab.Chord(ebiten.KeyControlLeft, ebiten.KeyV)
	if tab.WaitFor("in that room already"); webtest.Eval[string](tab, bookmark) != before {
		t.Error("a reload would not come back to the same place")
	}
}
