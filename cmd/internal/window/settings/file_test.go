package settings_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/need"
	"github.com/ghostline-game/ghostline/input"
)

func saveSettings(t *testing.T, file *settings.File) {
	t.Helper()
	if err := file.Save(); err != nil {
		t.Error(err)
	}
}

func rebind(t *testing.T, s *settings.Settings, model input.Model, a input.Action, name string) {
	t.Helper()
	control, err := input.ParseControl(model.Layout, name)
	if err != nil {
		t.Fatal(err)
	}
	scheme := s.Input.Bindings.Scheme(model)
	if err := scheme.Set(a, []input.Control{control}); err != nil {
		t.Fatal(err)
	}
	s.Input.Bindings = s.Input.Bindings.With(model, scheme)
}

// changeEveryField walks the struct, so that a setting added to it but not to the file fails the test.
func changeEveryField(v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(!v.Bool())
	case reflect.Int:
		v.SetInt(v.Int() - 1)
	case reflect.String:
		v.SetString(`http://x/Ж'"\#[`) // both a name and a site
	case reflect.Struct:
		for i := range v.NumField() {
			changeEveryField(v.Field(i))
		}
	}
}

func TestEverySettingSurvivesASave(t *testing.T) {
	home := filepath.Join(t.TempDir(), "not", "yet", "créé")
	file := openSettings(t, home)
	changeEveryField(reflect.ValueOf(&file.Settings).Elem())
	rebind(t, &file.Settings, input.Model{}, input.Jump, "X")
	rebind(t, &file.Settings, input.Halves[0], input.Jump, "V")
	rebind(t, &file.Settings, input.Halves[1], input.Dash, "Numpad0")
	rebind(t, &file.Settings, joystick, input.ViewerSlower, "Axis5-")
	rebind(t, &file.Settings, input.Model{Layout: input.StandardPad, ID: "01", Name: "Pad \"2\"\n"}, input.Dash, "L3")
	want := file.Settings
	saveSettings(t, file)
	if got := openSettings(t, home).Settings; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v\nfrom %s", got, want, settingsText(t, home))
	}
}

func TestASaveKeepsHandEditsAndCommentsMadeWhileTheGameRuns(t *testing.T) {
	home := t.TempDir()
	file := openSettings(t, home)
	saveSettings(t, file)
	writeSettingsText(t, home, strings.NewReplacer(
		"music = 60", "# the neighbours\nmusic = 5",
		`dash = ["X", "K"]`, "dash = [\n'B', # thumb\n] # was X",
	).Replace(settingsText(t, home))+"# the end\n")

	for range 2 {
		file.EffectVolume -= 10
		rebind(t, &file.Settings, input.Model{}, input.Jump, "N")
		saveSettings(t, file)
	}
	s := openSettings(t, home).Settings
	if s.MusicVolume != 5 || s.EffectVolume != 60 || boundTo(s, input.Model{}, input.Jump) != "N" || file.MusicVolume != 5 {
		t.Errorf("a change was lost:\n%s", settingsText(t, home))
	}
	for _, want := range []string{"# the neighbours\nmusic", "dash = [\n'B', # thumb\n] # was X", "# the end", "# Ghostline", "# shown on"} {
		if n := strings.Count(settingsText(t, home), want); n != 1 {
			t.Errorf("%q appears %d times in\n%s", want, n, settingsText(t, home))
		}
	}
}

func TestTwoCopiesOfTheGameKeepEachOthersSettings(t *testing.T) {
	home := t.TempDir()
	first, second := openSettings(t, home), openSettings(t, home)
	first.Name = "First"
	rebind(t, &second.Settings, joystick, input.Jump, "Button20")
	var both sync.WaitGroup
	both.Go(func() { saveSettings(t, first) })
	both.Go(func() { saveSettings(t, second) })
	both.Wait()
	if s := openSettings(t, home).Settings; s.Name != "First" || boundTo(s, joystick, input.Jump) != "Button20" {
		t.Errorf("a change was lost:\n%s", settingsText(t, home))
	}
}

func TestChangesWaitUntilADamagedFileIsMended(t *testing.T) {
	home := homeWithSettings(t, typedSettings)
	file := openSettings(t, home)
	writeSettingsText(t, home, "name = ")
	file.Fullscreen = true
	if file.Save() == nil || settingsText(t, home) != "name = " {
		t.Fatal("a half-typed file was saved over")
	}
	writeSettingsText(t, home, typedSettings)
	saveSettings(t, file)
	s := openSettings(t, home).Settings
	expectTypedSettings(t, s)
	if !s.Fullscreen {
		t.Error("the change that could not be saved at first was lost")
	}
}

func TestAFailedSaveOfSettingsIsReported(t *testing.T) {
	home := filepath.Join(t.TempDir(), "home")
	file := openSettings(t, home)
	if err := os.WriteFile(home, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	file.Name = "Kept"
	if err := file.Save(); err == nil || !strings.Contains(err.Error(), home) || file.Name != "Kept" {
		t.Errorf("got %v, and the name %q", err, file.Name)
	}
}

func TestASaveWithNoChangeLeavesTheFileAsTyped(t *testing.T) {
	home := homeWithSettings(t, typedSettings)
	saveSettings(t, openSettings(t, home))
	if settingsText(t, home) != typedSettings {
		t.Errorf("the file became\n%s", settingsText(t, home))
	}
}

func TestSettingsAreSavedThroughASymbolicLink(t *testing.T) {
	dotfiles, home := homeWithSettings(t, typedSettings), t.TempDir()
	if err := os.Symlink(filepath.Join(dotfiles, "settings.toml"), filepath.Join(home, "settings.toml")); err != nil {
		need.Lacks(t, "this system makes no symbolic links: "+err.Error())
	}
	file := openSettings(t, home)
	file.Name = "Linked"
	saveSettings(t, file)
	if got := openSettings(t, dotfiles).Name; got != "Linked" {
		t.Errorf("the linked file has the name %q", got)
	}
}

func TestASaveChangesAFileOfAnyLayoutIntoOneThatReadsTheSame(t *testing.T) {
	for _, text := range []string{
		"", "# mine\n", "[sound] # mine\n", typedSettings, "sound.music = 3 # mine\n", "sound = {music = 3} # mine\n",
		"sound.music = 3\n[sound] # mine\neffects = 4\n", "pad = [{name = 'USB Joystick', raw = true}]\n", "[Keyboard]\r\nJump = 'X'\r\n",
	} {
		home := homeWithSettings(t, text)
		file := openSettings(t, home)
		changeEveryField(reflect.ValueOf(&file.Settings).Elem())
		rebind(t, &file.Settings, input.Model{}, input.Jump, "N")
		rebind(t, &file.Settings, joystick, input.Jump, "Button20")
		want := file.Settings
		saveSettings(t, file)
		got, saved := openSettings(t, home).Settings, settingsText(t, home)
		bound := func(model input.Model) bool {
			return got.Input.Bindings.Scheme(model) == want.Input.Bindings.Scheme(model)
		}
		sameControls := bound(input.Model{}) && bound(joystick)
		got.Input.Bindings = want.Input.Bindings // which lists its devices in the order of the file
		if !sameControls || !reflect.DeepEqual(got, want) || strings.Contains(saved, "# mine") != strings.Contains(text, "# mine") {
			t.Errorf("%q became\n%s", text, saved)
		}
	}
}
