package scenes_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/play"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays"
)

// The engine's test host cannot drop files, so these tests run the stage in process.
func dropOnGame(t *testing.T, name string, data []byte) *scenes.Game {
	t.Helper()
	g := scenes.Open(storage.OnDisk(t.TempDir()), &sound.Player{})
	t.Cleanup(func() { _ = g.Finish() }) // the tests that care about warnings ask first
	g.Push(stagetest.Blank{})
	g.Drop(fstest.MapFS{name: {Data: data}})
	return g
}

func stepUntil(t *testing.T, g *scenes.Game, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for " + what)
		}
		g.Input.Feed(&input.Snapshot{})
		g.Step()
	}
}

func friendsRun(t *testing.T) (*replays.Replay, []byte) {
	t.Helper()
	level, err := librarytest.ReadLevel(writeLevel(t, hurdle))
	if err != nil {
		t.Fatal(err)
	}
	run := replays.Record(replays.NewSetup(level.Course, "", replays.Runner{Name: "Zoë"}), clearHurdle, 600)
	data, err := replays.Encode(run)
	if err != nil {
		t.Fatal(err)
	}
	return run, data
}

func TestADroppedRunIsKeptApartAndCanBeRacedWithoutItsLevel(t *testing.T) {
	run, data := friendsRun(t)
	g := dropOnGame(t, "friend.replay", data)
	stepUntil(t, g, "the offer to race", func() bool { return g.Top() != stagetest.Blank{} })
	var enter input.Snapshot
	enter.Keys[ebiten.KeyEnter] = input.Switch{Down: true, Struck: true}
	g.Input.Feed(&enter)
	g.Step()
	stepUntil(t, g, "the race", func() bool { _, racing := g.Top().(*play.Scene); return racing })

	track := campaign.TrackOf(run)
	board, err := g.Library.Leaderboard(t.Context(), track)
	if err != nil || !slices.ContainsFunc(board, func(e library.Ghost) bool { return e.Run.Player == "Zoë" }) {
		t.Errorf("the leaderboard is %+v (%v), want the friend on it", board, err)
	}
	if standing, err := g.Library.Standing(t.Context(), track, false); err != nil || standing.Best.Finished() {
		t.Errorf("the player's own best is %+v (%v), want none", standing.Best, err)
	}
}

func TestADamagedDropIsNamedAndNotKept(t *testing.T) {
	_, data := friendsRun(t)
	data[len(data)/2] ^= 1
	g := dropOnGame(t, "friend.replay", data)
	if err := g.Finish(); err == nil || !strings.Contains(err.Error(), "friend.replay: the file is damaged") {
		t.Errorf("the warning is %v", err)
	}
	if kept := savedRuns(t, g.Home.Folder, "imported"); len(kept) != 0 {
		t.Errorf("%d runs were kept", len(kept))
	}
}

func TestADroppedLevelOpensInTheEditor(t *testing.T) {
	g := dropOnGame(t, "Hurdle.TOML", []byte(hurdle))
	stepUntil(t, g, "the editor", func() bool { _, editing := g.Top().(*editor.Editor); return editing })
}

func TestAForeignDropIsNamedForWhatItIs(t *testing.T) {
	for _, name := range []string{"cave.tmx", "cave.toml", "cave.replay"} {
		g := dropOnGame(t, name, []byte(`<map tilewidth="16"/>`))
		if err := g.Finish(); err == nil || !strings.Contains(err.Error(), name+": it is a Tiled map or tileset, where a level") {
			t.Errorf("the warning is %v", err)
		}
	}
}
