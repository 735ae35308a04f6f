package input_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/input"
)

func TestAShortcutTypesNothingButAltGrDoes(t *testing.T) {
	for _, c := range []struct {
		held []ebiten.Key
		want string
	}{
		{nil, "v"}, {[]ebiten.Key{ebiten.KeyControlLeft}, ""}, {[]ebiten.Key{ebiten.KeyMetaRight}, ""},
		{[]ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyAltRight}, "v"},
	} {
		devices, snapshot := input.NewDevices(), input.Snapshot{Typed: []rune("v")}
		for _, key := range c.held {
			snapshot.Keys[key] = input.Switch{Down: true, Struck: true}
		}
		if devices.Feed(&snapshot); string(devices.Typed()) != c.want {
			t.Errorf("with %v held, %q was typed", c.held, string(devices.Typed()))
		}
	}
}
