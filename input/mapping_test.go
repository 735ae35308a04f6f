package input

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

const guid = "03000000fefe00000900000000000000"

func TestTodaysSDLMappingsAreRewrittenForTheEngine(t *testing.T) {
	for _, test := range []struct{ line, goos, want string }{
		{guid + ",P,a:b0,crc:8a3f,platform:Linux,", "linux", guid + ",P,a:b0"},
		{"03008A3FFEFE00000900000000000000,P,a:b0", "linux", guid + ",P,a:b0"},
		{guid + ",P,a:b0,x:b2,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,", "linux", guid + ",P,a:b0,x:b2"},
		{guid + ",P,b:b0,y:b2,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,", "linux", guid + ",P,a:b0,x:b2"},
		{guid + ",P,a:b0,platform:macOS,", "darwin", guid + ",P,a:b0"},
		{guid + ",P,a:b0,platform:Mac OS X,", "darwin", guid + ",P,a:b0"},
		{guid + ",P,a:b0,platform:macOS,", "windows", ""},
		{guid + ",P,guide:,,a:b0,type:ps4,sdk>=:29,misc1:b9,platform:\r", "windows", guid + ",P,a:b0"},
		{"# a comment", "linux", ""},
	} {
		m, err := parseMapping(test.line, test.goos)
		if err == nil {
			_, err = ebiten.UpdateStandardGamepadLayoutMappings(m.forEngine)
		}
		if err != nil || m.forEngine != test.want {
			t.Errorf("%q on %s gave %q, %v", test.line, test.goos, m.forEngine, err)
		}
	}
}

// mappedPad is a report of a standard pad at rest.
func mappedPad(buttons, mapped int) padReport {
	return padReport{
		raw: PadState{Model: Model{Layout: RawPad, ID: guid, Name: "P"}}, standard: PadState{Model: Model{Layout: StandardPad, ID: guid, Name: "P"}},
		buttonCount: buttons, mapped: mapped,
	}
}

func TestSticksMappedByHalvesWorkAndABadLineSpoilsNoOther(t *testing.T) {
	t.Setenv("SDL_GAMECONTROLLERCONFIG", "\ufeff# saved by Notepad\r\nx,Bad,a:q0\r"+guid+",P,a:b0,+leftx:h0.2,-leftx:h0.8,-lefty:-a2,+lefty:+a1,-rightx:b3,+righty:a3~")
	d := NewDevices()
	if err := d.LoadPadMappings(); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("the error is %v", err)
	}
	r := mappedPad(14, 1)
	r.raw.Buttons[11], r.raw.Buttons[3], r.raw.Axes = true, true, [MaxAxes]float64{1: -1, 2: -0.5, 3: -0.25}
	if got := r.state(d.hardware.halfAxes).Axes; got != [MaxAxes]float64{1, -0.5, -1, 0.25} {
		t.Errorf("the axes are %v", got)
	}
}

func TestALoneJoyConSteersByItsHat(t *testing.T) {
	r := mappedPad(20, 9)
	r.raw.Buttons[16], r.raw.Buttons[19] = true, true
	if got := r.state(nil).Axes; got != [MaxAxes]float64{-1, -1} {
		t.Errorf("up and left gave %v", got)
	}
	if r.steers = true; r.state(nil).Axes != [MaxAxes]float64{} {
		t.Error("the hat of a pad with a stick moved the stick")
	}
}

func TestTouchpadsAndSensorsAreNotPads(t *testing.T) {
	raw := func(name string, buttons int) padReport {
		return padReport{raw: PadState{Model: Model{Layout: RawPad, ID: guid, Name: name}}, buttonCount: buttons}
	}
	for name, test := range map[string]struct {
		report padReport
		want   bool
	}{
		"a DualShock":             {mappedPad(17, 17), true},
		"its touchpad":            {mappedPad(4, 17), false},
		"its motion sensors":      {mappedPad(0, 17), false},
		"a mapped two-button one": {mappedPad(2, 6), true},
		"a raw joystick":          {raw("USB Joystick", 2), true},
		"a laptop's touchpad":     {raw("SynPS/2 Synaptics TouchPad", 7), false},
		"an accelerometer":        {raw("ST LIS3LV02DL", 0), false},
	} {
		if test.report.isPad() != test.want {
			t.Errorf("%s: want %v", name, test.want)
		}
	}
}

func TestTheEngineIsNotAskedAboutKeysThatASystemMayLack(t *testing.T) {
	if canAsk(ebiten.KeyIntlBackslash, "windows") || canAsk(ebiten.KeyNumpadEqual, "linux") ||
		!canAsk(ebiten.KeyIntlBackslash, "linux") || !canAsk(ebiten.KeyZ, "windows") || len(printingKeys) != 48 {
		t.Errorf("the keys are %v", printingKeys)
	}
}
