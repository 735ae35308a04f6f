package viewer

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func TestInTheWindowScrubbingShowsTheHashOfStraightPlay(t *testing.T) {
	run := stumble(t)
	hashes, line := racetest.Hashes(run), timeline{length: run.Result.Ticks}
	g := windowtest.Start(t, t.TempDir(), "watch", racetest.Save(t, t.TempDir(), run)[0])
	g.ClickText("Pause")
	g.ClickText("Details")
	at := func(x int) image.Point { return image.Pt(track.Min.X+x, track.Min.Y) }
	for _, x := range []int{300, 40, 200} {
		g.Drag(ebiten.MouseButtonLeft, at(100), at(380), at(5), at(x))
		g.WaitFor(fmt.Sprintf("%016x", hashes[line.tickAt(at(x).X)]))
	}
	g.PlugPad().Tap(windowtest.L2, windowtest.L2)
	g.WaitFor(fmt.Sprintf("%016x", hashes[line.tickAt(at(200).X)-2]))
	g.Tap(ebiten.KeyEscape)
	if result := g.Wait(); result.Status != 0 {
		t.Errorf("leaving the viewer gave %+v", result)
	}
}

func TestInTheWindowARunTakenOverFinishesVerifiesAndIsMarked(t *testing.T) {
	home := t.TempDir()
	abandoned := racetest.Run(racetest.Lane(t), "Ann", 240, racetest.Move(0, 1))
	g := windowtest.Start(t, home, "watch", racetest.Save(t, t.TempDir(), abandoned)[0])
	g.WaitFor("Take over")
	g.Tap(ebiten.KeyEnd, ebiten.KeyT)
	g.WaitFor("Move to carry on")
	g.Shot("viewer-taken-over")
	g.Hold(ebiten.KeyRight)
	var saved []string
	g.WaitUntil("the run to be saved", func() bool {
		saved, _ = replays.Find(home)
		return len(saved) > 0
	})
	run, err := replays.Load(saved[0])
	if err != nil {
		t.Fatal(err)
	}
	if err := replays.Verify(run); err != nil || !run.Result.Finished || run.Marks()&replays.TakenOver == 0 {
		t.Errorf("the run has result %+v and marks %v, and verifying gives %v", run.Result, run.Marks().Names(), err)
	}
	if racetest.Hashes(run)[240] != abandoned.Result.Hash {
		t.Error("the run does not begin as the replay did")
	}
}

func TestInTheWindowAFolderRacesToItsFinalTable(t *testing.T) {
	folder, runs := t.TempDir(), fable(t)
	racetest.Save(t, folder, append(runs, racetest.Sprint(racetest.Gauntlet(t), "stray", 0))...)
	g := windowtest.Start(t, t.TempDir(), "watch", folder)
	g.WaitFor("Following the race")
	g.PlugPad().Tap(windowtest.DpadUp, windowtest.DpadUp)
	g.WaitFor("Results: Lane")
	g.Shot("viewer-window-table")
	winner, second := g.Frame().FindAll(runs[1].Result.Time().String()), g.Frame().FindAll("+2.00")
	if len(winner) == 0 || len(second) == 0 || winner[0].Min.Y >= second[0].Min.Y {
		t.Errorf("the winner's time is at %v and the runner-up's gap at %v", winner, second)
	}
	g.Tap(ebiten.KeyEscape, ebiten.KeyEscape)
	if result := g.Wait(); result.Status != 0 || !strings.Contains(result.Stderr, "stray.replay is left out: a run of another level") {
		t.Errorf("the game ended with %+v", result)
	}
}

func TestWatchRefusesPlainlyBeforeOpeningAWindow(t *testing.T) {
	good := racetest.Save(t, t.TempDir(), racetest.Run(racetest.Lane(t), "Ann", domain.TicksPerSecond))[0]
	damaged, crowded := filepath.Join(t.TempDir(), "damaged.replay"), t.TempDir()
	paths := []string{damaged}
	for i := range replays.MaxPlaybacks + 1 {
		paths = append(paths, filepath.Join(crowded, fmt.Sprint(i, replays.Extension)))
	}
	for _, path := range paths {
		if err := os.WriteFile(path, nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for path, want := range map[string]string{good: "no display", damaged: "damaged.replay", crowded: "limit of 1024", t.TempDir(): "no .replay files"} {
		result := windowtest.Run(t, t.TempDir(), "watch", path)
		if result.Status != 2 || !strings.Contains(result.Stderr, want) || strings.Count(result.Stderr, "\n") != 1 {
			t.Errorf("got %+v, want one line with %q", result, want)
		}
	}
}
