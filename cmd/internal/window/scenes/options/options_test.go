package options_test

import (
	"image"
	"reflect"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/screentest"
)

func TestEveryOptionChangesItsOwnSettingAndIsSaved(t *testing.T) {
	type change func(s *settings.Settings)
	pages := [][]change{{
		nil, // the name
		func(s *settings.Settings) { s.MusicVolume -= 5 },
		func(s *settings.Settings) { s.EffectVolume -= 5 },
		func(s *settings.Settings) { s.Fullscreen = true },
		func(s *settings.Settings) { s.WindowScale-- },
		func(s *settings.Settings) { s.VSync = false },
	}, {
		nil, nil, // the keyboard and the pad
		func(s *settings.Settings) { s.Input.DeadZone-- },
		func(s *settings.Settings) { s.Input.Rumble = false },
		func(s *settings.Settings) { s.ShowInputs = true },
		nil, nil, // the halves of the keyboard
	}, {
		func(s *settings.Settings) { s.Ghosts.Best = false },
		func(s *settings.Settings) { s.Ghosts.NextMedal = false },
		func(s *settings.Settings) { s.Ghosts.AllShards = true },
		func(s *settings.Settings) { s.Ghosts.Last = true },
		func(s *settings.Settings) { s.Ghosts.All = true },
		func(s *settings.Settings) { s.Ghosts.Friends = true },
		func(s *settings.Settings) { s.Ghosts.Ahead = !s.Ghosts.Ahead },
		func(s *settings.Settings) { s.GhostOpacity -= 5 },
	}, {
		func(s *settings.Settings) { s.Shake = false },
		func(s *settings.Settings) { s.Flashes = false },
		func(s *settings.Settings) { s.ColorBlind = true },
		func(s *settings.Settings) { s.Assists.Speed -= 5 },
		func(s *settings.Settings) { s.Assists.Invincible = true },
		func(s *settings.Settings) { s.Assists.EndlessDashes = true },
	}}
	r, want := newRig(t), settings.Default()
	for page, rows := range pages {
		for row, change := range rows {
			if change != nil {
				change(&want)
			}
			if r.Tap(left, down); !reflect.DeepEqual(r.Settings, want) {
				t.Fatalf("page %d, row %d: got %+v, want %+v", page, row, r.Settings, want)
			}
		}
		r.Tap(nextTab)
	}
	got := r.saved()
	if got.Input.Bindings = want.Input.Bindings; !reflect.DeepEqual(got, want) {
		t.Errorf("saved %+v, want %+v", got, want)
	}
}

func TestANewNameIsTrimmedAndSaved(t *testing.T) {
	r := newRig(t)
	r.Tap(enter)
	r.Type(" Ωж ")
	r.Tap(enter)
	if got := r.saved().Name; got != "Ωж" {
		t.Errorf("saved the name %q", got)
	}
}

func TestTheMouseAloneTurnsOnAnAssistAndIsToldWhatThatMeans(t *testing.T) {
	r := newRig(t)
	r.Frame().Shot(t, "options-general")
	r.ClickText("Accessibility")
	r.find("Assists are off")
	r.ClickText("Invincibility")
	r.find("Assists are on")
	r.Frame().Shot(t, "options-accessibility")
	r.ClickText("Back")
	if r.Top() != nil || !r.saved().Assists.Invincible {
		t.Error("the screen should have closed with the assist saved")
	}
}

func TestThePadListAndTheDeadZonePictureAreLive(t *testing.T) {
	r := newRig(t)
	r.Tap(nextTab, down, down)
	r.find("Not connected")
	r.Hardware.Pads = []input.PadState{{Model: standardPad, Axes: [input.MaxAxes]float64{0.2, -0.18}}}
	r.find(standardPad.Name)
	r.find("Walking")
	r.Frame().Shot(t, "options-controls")
	for range 10 {
		r.Tap(right)
	}
	r.find("In the dead zone")
}

func TestTheGhostPictureFollowsTheOpacity(t *testing.T) {
	pictureAt := func(opacity int) screentest.Frame {
		r := newRig(t)
		r.Settings.GhostOpacity = opacity
		r.ApplySettings()
		r.Tap(nextTab, nextTab)
		return r.Frame()
	}
	usual, picture := pictureAt(50), image.Rect(400, 190, 600, 320)
	usual.Shot(t, "options-ghosts")
	if same, solid := usual.Differences(pictureAt(50), picture), usual.Differences(pictureAt(100), picture); same != 0 || solid < 100 {
		t.Errorf("%d pixels differ at the same opacity, and %d at another", same, solid)
	}
}

func TestTheNameFieldDoesNotCountAccents(t *testing.T) {
	name := strings.Repeat("ọ\u0300", settings.MaxNameLength) // no one character has both marks
	for how, fill := range map[string]func(r *rig){
		"typed": func(r *rig) { r.Type(name + "x") },
		"pasted": func(r *rig) {
			r.PasteText(name + "x")
			r.WaitFor("The limit is 16")
		},
	} {
		r := newRig(t)
		r.Tap(enter)
		fill(r)
		r.Tap(enter)
		if got := r.saved().Name; got != name {
			t.Errorf("%s: saved the name %+q", how, got)
		}
	}
}
