package stage_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/screentest"
)

func TestMain(m *testing.M) { os.Exit(screentest.Main(m)) }

// run stands for a scene in play. It counts its Updates, and those in which the mouse did anything.
type run struct{ updates, clicks int }

func (*run) Draw(*stage.Stage) {}

func (r *run) Update(s *stage.Stage) {
	if r.updates++; s.Input.Mouse().Left != (input.MouseButton{}) {
		r.clicks++
	}
}

func (*run) Controls() input.Context { return input.InPlay }

// listing stands for a menu.
type listing struct{}

func (*listing) Draw(*stage.Stage)   {}
func (*listing) Update(*stage.Stage) {}

type viewing struct{ run }

func (*viewing) Controls() input.Context { return input.InViewer }

// offering returns a rig with a toast that offers a folder, and what has been opened.
func offering(t *testing.T, scene stage.Scene) (r *stagetest.Rig, opened func() []string) {
	r = stagetest.New(t)
	shown := make(chan string, 8)
	r.FileManager = func(_ context.Context, folder string) error { shown <- folder; return nil }
	r.Push(scene)
	r.ToastAbout("Saved a clip", "exports")
	r.Tick(1)
	return r, func() (folders []string) {
		if err := r.Finish(); err != nil {
			t.Error(err)
		}
		for range len(shown) {
			folders = append(folders, <-shown)
		}
		slices.Sort(folders)
		return folders
	}
}

func TestAToastsFolderOpensByAControlThatTheSceneDoesNotUse(t *testing.T) {
	const start, leftStick = ebiten.StandardGamepadButtonCenterRight, ebiten.StandardGamepadButtonLeftStick
	dashOnF7 := func(r *stagetest.Rig) {
		scheme := input.DefaultScheme(input.Keys)
		f7, err := input.ParseControl(input.Keys, "F7")
		if err := errors.Join(err, scheme.Set(input.Dash, []input.Control{f7})); err != nil {
			t.Fatal(err)
		}
		r.Input.Configure(input.Config{Bindings: input.Bindings{}.With(input.Model{}, scheme)})
	}
	for name, c := range map[string]struct {
		scene stage.Scene
		do    func(*stagetest.Rig)
		opens int
	}{
		"F7, twice":           {&run{}, func(r *stagetest.Rig) { r.Tap(ebiten.KeyF7, ebiten.KeyF7) }, 1},
		"F7 when it dashes":   {&run{}, func(r *stagetest.Rig) { dashOnF7(r); r.Tap(ebiten.KeyF7) }, 0},
		"F10 in its place":    {&run{}, func(r *stagetest.Rig) { dashOnF7(r); r.Tap(ebiten.KeyF10) }, 1},
		"F7 after the toast":  {&run{}, func(r *stagetest.Rig) { r.Tick(600); r.Tap(ebiten.KeyF7) }, 0},
		"L3, which respawns":  {&run{}, func(r *stagetest.Rig) { r.TapPad(leftStick) }, 0},
		"L3 in a menu":        {&listing{}, func(r *stagetest.Rig) { r.TapPad(leftStick) }, 1},
		"Start, which pauses": {&run{}, func(r *stagetest.Rig) { r.TapPad(start) }, 0},
		"Start in the viewer": {&viewing{}, func(r *stagetest.Rig) { r.TapPad(start) }, 1},
		"L3, which exports":   {&viewing{}, func(r *stagetest.Rig) { r.TapPad(leftStick) }, 0},
	} {
		r, opened := offering(t, c.scene)
		c.do(r)
		if r.Top() != c.scene {
			t.Errorf("%s: the scene was interrupted", name)
		}
		if got := opened(); len(got) != c.opens {
			t.Errorf("%s opened %v, want %d folders", name, got, c.opens)
		}
	}
}

func TestEachOfferGetsItsTurn(t *testing.T) {
	r, opened := offering(t, &run{})
	r.WarnOf("Skipped: ", fmt.Errorf("wrapped: %w", &os.PathError{Path: r.Home.Path("a.replay"), Err: os.ErrInvalid}))
	r.WarnOf("", &os.PathError{Path: "somewhere.replay", Err: os.ErrInvalid})
	r.Tap(ebiten.KeyF7, ebiten.KeyF7, ebiten.KeyF7)
	want := []string{r.Home.Folder, "exports"}
	if slices.Sort(want); !slices.Equal(opened(), want) {
		t.Errorf("want %v and nothing else", want)
	}
}

func TestAClickOnTheOfferDoesNotReachTheScene(t *testing.T) {
	scene := &run{}
	r, opened := offering(t, scene)
	offer, ok := r.Frame().Find(stage.OpenFolderLabel)
	if !ok {
		t.Fatal("the toast shows no offer")
	}
	r.Hardware.Cursor = offer.Min
	release := r.HoldMouse(ebiten.MouseButtonLeft)
	r.Tick(3)
	release()
	if scene.clicks != 0 || scene.updates != r.Ticks {
		t.Errorf("the scene saw the click in %d Updates, and had %d of %d", scene.clicks, scene.updates, r.Ticks)
	}
	r.Click(offer)
	if got := opened(); len(got) != 1 || scene.clicks == 0 {
		t.Errorf("opened %v, and the scene saw the next click in %d Updates", got, scene.clicks)
	}
}

func TestWithNoFileManagerNothingIsOffered(t *testing.T) {
	r, _ := offering(t, &run{})
	r.FileManager = nil
	if frame := r.Frame(); !frame.Sees("Saved a clip") || frame.Sees(stage.OpenFolderLabel) {
		t.Error("the toast is missing, or has an offer")
	}
}

func TestFilesThatTheSystemAsksToOpenAreDropped(t *testing.T) {
	r, requests := stagetest.New(t), make(chan []string, 1)
	path := filepath.Join(t.TempDir(), "run.replay")
	if err := os.WriteFile(path, []byte("data"), 0o644); err != nil {
		t.Fatal(err)
	}
	var got []stage.Dropped
	r.Opened, r.OnDrop = requests, func(_ *stage.Stage, files []stage.Dropped) { got = files }
	requests <- []string{path + ".missing", path}
	r.Until("the drop", func() bool { return got != nil })
	if len(got) != 1 || got[0].Name != "run.replay" || got[0].Path != path || string(got[0].Data) != "data" {
		t.Errorf("got %+v", got)
	}
	if r.Finish() == nil {
		t.Error("the missing file brought no warning")
	}
}
