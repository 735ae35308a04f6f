package settings_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
)

const typedSettings = `version = 1
name = "Zoë"

[sound]
music = 15

[keyboard]
jump = ["X", "ShiftLeft"]
up = "ShiftLeft"

[[pad]]
name = "USB Joystick"
raw = true
jump = ["Button12", "Axis2+"]
`

var joystick = input.Model{Layout: input.RawPad, ID: "03000000790000000600000010010000", Name: "USB Joystick"}

func homeWithSettings(t *testing.T, text string) string {
	t.Helper()
	home := t.TempDir()
	writeSettingsText(t, home, text)
	return home
}

func writeSettingsText(t *testing.T, home, text string) {
	t.Helper()
	if err := os.WriteFile(settings.Path(storage.OnDisk(home)), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func settingsText(t *testing.T, home string) string {
	t.Helper()
	text, err := os.ReadFile(settings.Path(storage.OnDisk(home)))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func openSettings(t *testing.T, home string) *settings.File {
	t.Helper()
	file, err := settings.Open(storage.OnDisk(home))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func boundTo(s settings.Settings, model input.Model, a input.Action) string {
	scheme := s.Input.Bindings.Scheme(model)
	var names []string
	for _, control := range scheme.Controls(a) {
		names = append(names, control.String())
	}
	return strings.Join(names, " ")
}

func expectTypedSettings(t *testing.T, s settings.Settings) {
	t.Helper()
	if s.Name != "Zoë" || s.MusicVolume != 15 || s.EffectVolume != settings.Default().EffectVolume {
		t.Errorf("name %q, music %d, effects %d", s.Name, s.MusicVolume, s.EffectVolume)
	}
	got := []string{
		boundTo(s, input.Model{}, input.Jump), boundTo(s, input.Model{}, input.Up), boundTo(s, input.Model{}, input.Dash),
		boundTo(s, joystick, input.Jump), boundTo(s, joystick, input.Attack),
	}
	// Dash gives up its default X, but up and jump share the key that the file gives to both.
	if want := []string{"X ShiftLeft", "ShiftLeft", "K", "Button12 Axis2+", "Button2"}; !slices.Equal(got, want) {
		t.Errorf("bindings are %q, want %q", got, want)
	}
}

func TestSettingsReadTheSameHoweverTheyWereSaved(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(typedSettings)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"clean":           typedSettings,
		"CRLF":            strings.ReplaceAll(typedSettings, "\n", "\r\n"),
		"UTF-8 mark":      "\ufeff" + typedSettings,
		"UTF-16":          utf16,
		"trailing spaces": strings.ReplaceAll(typedSettings, "\n", "  \n"),
		"letter case": strings.NewReplacer("sound", "SOUND", "music", "Music", "jump", "JUMP", "ShiftLeft", "shiftleft",
			"pad", "Pad", "raw", "Raw", "Axis", "AXIS", "Joystick", "joystick").Replace(typedSettings),
	} {
		t.Run(name, func(t *testing.T) {
			expectTypedSettings(t, openSettings(t, homeWithSettings(t, text)).Settings)
		})
	}
}

// The sample is frozen: every later build must read it as it is.
func TestSettingsOfVersion1StillOpen(t *testing.T) {
	got := openSettings(t, filepath.Join("testdata", "v1")).Settings
	expectTypedSettings(t, got)
	want := settings.Default()
	want.Name, want.MusicVolume, want.GhostOpacity, want.WindowScale = "Zoë", 15, 35, 3
	want.Fullscreen, want.VSync, want.Shake, want.Flashes, want.ColorBlind = true, false, false, false, true
	want.Ghosts = library.GhostChoice{Last: true, All: true, Friends: true}
	want.Assists = settings.Assists{Speed: 70, Invincible: true, EndlessDashes: true}
	want.Input = input.Config{Bindings: got.Input.Bindings, DeadZone: 12}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestAMistakeInSettingsIsReportedByLineAndNeverOverwritten(t *testing.T) {
	for _, c := range []struct{ from, to, line, cause string }{
		{"version = 1", "version = 2", "1", "newer"},
		{`"Zoë"`, `"Zo\u001b[2J"`, "2", "invisible"},
		{`"Zoë"`, `"A name that is far too long"`, "2", "limit is 16"},
		{"[sound]", "[suond]", "4", "suond"},
		{"[sound]", "[sound", "4", "]"},
		{"[sound]", "[keyboard_left]\njump = \"Period\"\n[sound]", "5", "both halves"},
		{"[sound]", "[keyboard_right]\nrewind = \"N\"\n[sound]", "5", "rewind"},
		{"[sound]", "[video]", "5", "[sound]"},
		{"music = 15", "musik = 15", "5", "musik"},
		{"music = 15", "music = 150", "5", "0 to 100"},
		{"music = 15", `music = "loud"`, "5", "0 to 100"},
		{"music = 15", "music = 15\nMusic = 3", "6", "music"},
		{`"X"`, `"Spcae"`, "8", "Spcae"},
		{`"X"`, `"Shift"`, "8", "ShiftLeft or ShiftRight"},
		{`"X"`, `"Escape"`, "8", "always pauses"},
		{`"X"`, `"A", "B", "C", "D"`, "8", "limit is 4"},
		{`"X"`, `3`, "8", "quotes"},
		{"up =", "upp =", "9", "upp"},
		{"[[pad]]", "[pad]", "11", "[[pad]]"},
		{`name = "USB Joystick"`, "", "11", "name or an id"},
		{"raw = true", "raw = 1", "13", "true or false"},
		{"raw = true", "", "14", "FaceBottom"},
		{"[[pad]]", "[[pad]]\nname = 'usb joystick'\nraw = true\n[[pad]]", "14", "twice"},
	} {
		t.Run(c.to, func(t *testing.T) {
			text := strings.Replace(typedSettings, c.from, c.to, 1)
			home := homeWithSettings(t, text)
			file, err := settings.Open(storage.OnDisk(home))
			where := settings.Path(storage.OnDisk(home)) + ":" + c.line + ":"
			if err == nil || !strings.Contains(err.Error(), where) || !strings.Contains(strings.TrimPrefix(err.Error(), where), c.cause) {
				t.Errorf("got %v, want line %s and %q", err, c.line, c.cause)
			}
			file.Fullscreen = true
			if file.Save() == nil || settingsText(t, home) != text {
				t.Error("the file was saved over")
			}
		})
	}
}

func TestOneMistakeLeavesTheOtherSettingsInUse(t *testing.T) {
	file, err := settings.Open(storage.OnDisk(homeWithSettings(t, "colour = 3\n"+typedSettings)))
	if err == nil {
		t.Error("the unknown key was not reported")
	}
	expectTypedSettings(t, file.Settings)
}

func TestAnOversizedSettingsFileIsRefused(t *testing.T) {
	_, err := settings.Open(storage.OnDisk(homeWithSettings(t, strings.Repeat("# filler\n", 40_000))))
	if err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}

func TestANameIsMeasuredInLettersHoweverItsAccentsAreEncoded(t *testing.T) {
	for _, letter := range []string{"é", "e\u0301", "\u1112\u1161\u11ab", "कि"} {
		name := strings.Repeat(letter, settings.MaxNameLength)
		if got := openSettings(t, homeWithSettings(t, "name = '"+name+"'")).Name; got != name || settings.CheckName(name+letter) == nil {
			t.Errorf("%+q: got %+q, or one letter more was accepted", letter, got)
		}
	}
}

func TestAFileFromBeforeRespawnKeepsTheControlsThatRespawnNowHasByDefault(t *testing.T) {
	s := openSettings(t, homeWithSettings(t, "version = 1\n[keyboard]\njump = [\"Y\"]\n")).Settings
	if jump, respawn := boundTo(s, input.Model{}, input.Jump), boundTo(s, input.Model{}, input.Respawn); jump != "Y" || respawn != "Delete" {
		t.Errorf("jump is on %q and respawn on %q", jump, respawn)
	}
}

func TestALookIsNamedInAnyLetterCase(t *testing.T) {
	got := openSettings(t, homeWithSettings(t, "[look]\ncolours = 'Moss'\ntrail = 'LEAVES'\n")).Costume
	if got.Colors.String() != "moss" || got.Trail.String() != "leaves" {
		t.Errorf("the look is %v", got)
	}
}

// This sample is frozen too. It is what release 2.0.0 saves, with every key that it added changed.
func TestSettingsOfRelease2StillOpen(t *testing.T) {
	got := openSettings(t, filepath.Join("testdata", "v2")).Settings
	bound := []string{
		boundTo(got, input.Model{}, input.Respawn), boundTo(got, input.Model{}, input.ViewerMore), boundTo(got, joystick, input.Respawn),
		boundTo(got, input.Halves[0], input.Jump), boundTo(got, input.Halves[1], input.Dash),
	}
	if want := []string{"U", "N", "Button13", "V", "Numpad0"}; !slices.Equal(bound, want) {
		t.Errorf("bindings are %q, want %q", bound, want)
	}
	want := settings.Default()
	want.Name, want.Costume, want.ShowInputs = "Zoë", domain.Costume{Colors: domain.Eclipse, Trail: domain.Comet}, true
	want.Ghosts = library.GhostChoice{Best: true, NextMedal: true, AllShards: true, Ahead: true}
	want.Site, want.Server, want.SendRecords = "https://example.org/ghostline/", "https://example.org/club", true
	want.Input.Bindings = got.Input.Bindings
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}
