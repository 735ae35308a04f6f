package store

import (
	"errors"
	"fmt"

	"github.com/ghostline-game/ghostline/input"
)

// settingKey ties one key of the settings file to its field.
type settingKey struct {
	table, name string
	field       settingField
	help        string
}

// settingField reads and writes a field as the value that TOML decodes to.
type settingField interface {
	get() any
	set(value any) error
}

// keys lists every setting but the bindings, in the order of the file.
func (s *Settings) keys() []settingKey {
	return []settingKey{
		{"", "name", nameField{&s.Name}, "shown on your ghosts"},
		{"video", "fullscreen", flagField{&s.Fullscreen}, ""},
		{"video", "window_scale", numberField{&s.WindowScale, 1, MaxWindowScale}, fmt.Sprintf("1 to %d times 640x360", MaxWindowScale)},
		{"video", "vsync", flagField{&s.VSync}, ""},
		{"video", "shake", flagField{&s.Shake}, ""},
		{"video", "flashes", flagField{&s.Flashes}, ""},
		{"video", "colour_blind", flagField{&s.ColourBlind}, ""},
		percentKey("sound", "music", &s.MusicVolume, 0, 100),
		percentKey("sound", "effects", &s.EffectVolume, 0, 100),
		percentKey("ghosts", "opacity", &s.GhostOpacity, MinGhostOpacity, 100),
		{"ghosts", "best", flagField{&s.Ghosts.Best}, "race your best time"},
		{"ghosts", "next_medal", flagField{&s.Ghosts.NextMedal}, "the bot of the next medal"},
		{"ghosts", "last", flagField{&s.Ghosts.Last}, "your last finish"},
		{"ghosts", "all", flagField{&s.Ghosts.All}, "all your past finishes"},
		{"ghosts", "friends", flagField{&s.Ghosts.Friends}, "runs you have imported"},
		percentKey("assists", "speed", &s.Assists.Speed, MinSpeed, 100),
		{"assists", "invincible", flagField{&s.Assists.Invincible}, ""},
		{"assists", "endless_dashes", flagField{&s.Assists.EndlessDashes}, ""},
		percentKey("controls", "dead_zone", &s.Input.DeadZone, input.MinDeadZone, input.MaxDeadZone),
		{"controls", "rumble", flagField{&s.Input.Rumble}, ""},
	}
}

func percentKey(table, name string, field *int, least, most int) settingKey {
	return settingKey{table, name, numberField{field, least, most}, fmt.Sprintf("%d to %d percent", least, most)}
}

type flagField struct{ value *bool }

func (f flagField) get() any { return *f.value }

func (f flagField) set(value any) error {
	flag, ok := value.(bool)
	if !ok {
		return errors.New("must be true or false, without quotes")
	}
	*f.value = flag
	return nil
}

type numberField struct {
	value       *int
	least, most int
}

func (f numberField) get() any { return int64(*f.value) }

func (f numberField) set(value any) error {
	number, ok := value.(int64)
	if !ok || number < int64(f.least) || number > int64(f.most) {
		return fmt.Errorf("must be a whole number from %d to %d, without quotes", f.least, f.most)
	}
	*f.value = int(number)
	return nil
}

type nameField struct{ value *string }

func (f nameField) get() any { return *f.value }

func (f nameField) set(value any) error {
	name, ok := value.(string)
	if !ok {
		return errors.New("must be text in quotes")
	}
	if err := CheckName(name); err != nil {
		return err
	}
	*f.value = name
	return nil
}
