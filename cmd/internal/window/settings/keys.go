package settings

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
	"github.com/ghostline-game/ghostline/input"
)

// settingKey ties one key of the settings file to its field.
type settingKey struct {
	table, name string
	field       settingField
	help        string
}

// settingField reads and writes one field of a Settings as TOML.
type settingField interface {
	text() string
	read(v *tomltext.Value) error
	// copyFrom takes the value of the same field of another Settings.
	copyFrom(same settingField)
}

// keys lists every setting but the bindings, in the order of the file.
func (s *Settings) keys() []settingKey {
	return []settingKey{
		{"", "name", textField(&s.Name, CheckName), "shown on your ghosts"},
		{"look", "colours", nameField(&s.Costume.Colors, domain.NumColorways), "chosen in Profile, Looks"},
		{"look", "trail", nameField(&s.Costume.Trail, domain.NumTrails), ""},
		{"video", "fullscreen", flagField(&s.Fullscreen), ""},
		{"video", "window_scale", numberField(&s.WindowScale, 1, MaxWindowScale), fmt.Sprintf("1 to %d times 640x360", MaxWindowScale)},
		{"video", "vsync", flagField(&s.VSync), ""},
		{"video", "shake", flagField(&s.Shake), ""},
		{"video", "flashes", flagField(&s.Flashes), ""},
		{"video", "colour_blind", flagField(&s.ColorBlind), ""},
		{"video", "show_inputs", flagField(&s.ShowInputs), "your stick and buttons, while you play"},
		percentKey("sound", "music", &s.MusicVolume, 0, 100),
		percentKey("sound", "effects", &s.EffectVolume, 0, 100),
		percentKey("ghosts", "opacity", &s.GhostOpacity, MinGhostOpacity, 100),
		{"ghosts", "best", flagField(&s.Ghosts.Best), "race your best time"},
		{"ghosts", "next_medal", flagField(&s.Ghosts.NextMedal), "the bot of the next medal"},
		{"ghosts", "all_shards", flagField(&s.Ghosts.AllShards), "your fastest finish with every shard"},
		{"ghosts", "last", flagField(&s.Ghosts.Last), "your last finish"},
		{"ghosts", "all", flagField(&s.Ghosts.All), "all your past finishes"},
		{"ghosts", "friends", flagField(&s.Ghosts.Friends), "runs you have imported"},
		{"ghosts", "ahead", flagField(&s.Ghosts.Ahead), "the player just ahead of you on your server"},
		percentKey("assists", "speed", &s.Assists.Speed, MinSpeed, 100),
		{"assists", "invincible", flagField(&s.Assists.Invincible), ""},
		{"assists", "endless_dashes", flagField(&s.Assists.EndlessDashes), ""},
		percentKey("controls", "dead_zone", &s.Input.DeadZone, input.MinDeadZone, input.MaxDeadZone),
		{"controls", "rumble", flagField(&s.Input.Rumble), ""},
		{"share", "site", textField(&s.Site, CheckSite), "a browser game's address, to share links and not codes"},
		{"online", "server", textField(&s.Server, CheckSite), "its address; with none, the game uses no network"},
		{"online", "send_records", flagField(&s.SendRecords), "once you have joined that server"},
	}
}

func percentKey(table, name string, number *int, least, most int) settingKey {
	return settingKey{table, name, numberField(number, least, most), fmt.Sprintf("%d to %d percent", least, most)}
}

// field is the settingField of any type of setting.
type field[T comparable] struct {
	value  *T
	decode func(*tomltext.Value) (T, error)
	encode func(T) string
}

func (f field[T]) text() string { return f.encode(*f.value) }

func (f field[T]) copyFrom(same settingField) { *f.value = *same.(field[T]).value }

func (f field[T]) read(v *tomltext.Value) error {
	value, err := f.decode(v)
	if err == nil {
		*f.value = value
	}
	return err
}

func flagField(flag *bool) settingField {
	return field[bool]{flag, (*tomltext.Value).Bool, strconv.FormatBool}
}

func numberField(number *int, least, most int) settingField {
	return field[int]{number, func(v *tomltext.Value) (int, error) {
		n, err := v.Int()
		if err != nil || n < least || n > most {
			return 0, v.MustBe(fmt.Sprintf("a whole number from %d to %d, without quotes", least, most))
		}
		return n, nil
	}, strconv.Itoa}
}

// nameField is one of the values below a count, written as its name.
func nameField[T interface {
	~uint8
	String() string
}](value *T, count T) settingField {
	return field[T]{value, func(v *tomltext.Value) (T, error) {
		text, err := v.Text()
		var names []string
		for known := T(0); known < count; known++ {
			if err == nil && strings.EqualFold(text, known.String()) {
				return known, nil
			}
			names = append(names, tomltext.Quote(known.String()))
		}
		return 0, v.MustBe("one of " + strings.Join(names, ", "))
	}, func(value T) string { return tomltext.Quote(value.String()) }}
}

func textField(value *string, check func(string) error) settingField {
	return field[string]{value, func(v *tomltext.Value) (string, error) {
		text, err := v.Text()
		if err != nil {
			return "", err
		}
		if err := check(text); err != nil {
			return "", v.Mistake(err)
		}
		return text, nil
	}, tomltext.Quote}
}
