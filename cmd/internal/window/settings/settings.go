// Package settings is what the player chooses, and the file that keeps it. It
// touches only that file.
package settings

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/replays"
)

// The limits of the settings.
const (
	MaxNameLength   = 16
	MaxWindowScale  = 6
	MinGhostOpacity = 10
	MinSpeed        = 50
)

// Settings is everything the player can choose. It is a plain value.
type Settings struct {
	// Name is stored in the player's runs and shown on their ghosts.
	Name string
	// Costume is stored and shown likewise. What has been earned is not kept here: the records tell.
	Costume domain.Costume
	// Site is the address of a browser game that shared links lead to, or empty to share codes.
	Site string
	// Server is the address of the server that the player has chosen, or empty. SendRecords is their leave to upload to it.
	Server      string
	SendRecords bool

	Fullscreen bool
	// WindowScale is the window's size in multiples of the screen's 640x360.
	WindowScale int
	VSync       bool
	Shake       bool
	Flashes     bool
	ColorBlind  bool
	// ShowInputs shows the stick and buttons during play.
	ShowInputs bool

	// MusicVolume, EffectVolume and GhostOpacity are percentages.
	MusicVolume  int
	EffectVolume int
	GhostOpacity int

	Ghosts  library.GhostChoice
	Assists Assists
	// Input is what to pass to input.Devices.Configure.
	Input input.Config
}

// Assists make the game easier. Runs that use one keep their own progress.
type Assists struct {
	// Speed is the game's speed in percent.
	Speed         int
	Invincible    bool
	EndlessDashes bool
}

// On reports whether any assist is in use.
func (a Assists) On() bool { return a != Default().Assists }

// Default returns the settings of a new player.
func Default() Settings {
	return Settings{
		Name:         "Player",
		WindowScale:  2,
		VSync:        true,
		Shake:        true,
		Flashes:      true,
		MusicVolume:  60,
		EffectVolume: 80,
		GhostOpacity: 50,
		Ghosts:       library.GhostChoice{Best: true, NextMedal: true},
		Assists:      Assists{Speed: 100},
		Input:        input.Config{DeadZone: input.DefaultDeadZone, Rumble: true},
	}
}

// CheckSite says why the text cannot be the Site, or returns nil.
func CheckSite(site string) error {
	if site == "" {
		return nil
	}
	return replays.CheckSite(site)
}

// NameLength counts a letter and its accents as one character, however they are encoded.
func NameLength(name string) (length int) {
	for _, r := range norm.NFC.String(name) {
		if !unicode.Is(unicode.Mark, r) {
			length++
		}
	}
	return length
}

// CheckName says why the text cannot be a player's name, or returns nil.
func CheckName(name string) error {
	switch length := NameLength(name); {
	case strings.TrimSpace(name) == "":
		return errors.New("a name cannot be empty")
	case length > MaxNameLength:
		return fmt.Errorf("the name has %d characters, and the limit is %d", length, MaxNameLength)
	case utf8.RuneCountInString(name) > domain.MaxNameLength:
		return errors.New("the name has too many accents")
	case strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return errors.New("a name cannot hold tabs, line breaks or other invisible characters")
	}
	return nil
}
