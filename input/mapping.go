package input

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// LoadPadMappings teaches the engine the pads described in
// $SDL_GAMECONTROLLERCONFIG, which Steam and pad mapping tools set. A line with
// a mistake is reported, and the others still count.
func (d *Devices) LoadPadMappings() error {
	const variable = "SDL_GAMECONTROLLERCONFIG"
	d.hardware.halfAxes = map[string]halfAxes{}
	var first error
	lines := strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(os.Getenv(variable))
	for i, line := range strings.Split(lines, "\n") {
		m, err := parseMapping(line, runtime.GOOS)
		if err == nil && m.guid != "" {
			_, err = ebiten.UpdateStandardGamepadLayoutMappings(m.forEngine)
		}
		switch {
		case err != nil && first == nil:
			first = fmt.Errorf("%s, line %d: %w", variable, i+1, err)
		case err == nil && m.halves != (halfAxes{}):
			d.hardware.halfAxes[m.guid] = m.halves
		}
	}
	return first
}

// mapping is one of SDL's, split into what the engine's older parser knows and the rest.
type mapping struct {
	guid, forEngine string
	halves          halfAxes
}

// halfAxes is the sources of the negative and positive half of each standard axis.
type halfAxes [len(stickNames)]source

// source is one of a pad's own controls.
type source struct {
	kind sourceKind
	// index is a button's or an axis's number, or 0 to 3 for the hat's up, right, down and left.
	index int
	sign  float64 // the way that an axis is pushed
}

type sourceKind uint8

const (
	noSource sourceKind = iota
	buttonSource
	axisSource
	hatSource
)

var stickOnHat = halfAxes{{hatSource, 3, 0}, {hatSource, 1, 0}, {hatSource, 0, 0}, {hatSource, 2, 0}}

// SDL's names.
var (
	sdlHalves   = strings.Fields("-leftx +leftx -lefty +lefty -rightx +rightx -righty +righty")
	sdlControls = strings.Fields(`a b x y back start guide leftshoulder rightshoulder lefttrigger righttrigger
		leftstick rightstick dpup dpdown dpleft dpright leftx lefty rightx righty`)
	sdlSystems = map[string]string{"windows": "windows", "linux": "linux", "mac os x": "darwin", "macos": "darwin"}
	// nintendoFaces takes a mapping by the letters on a Nintendo pad to one by position.
	nintendoFaces = map[string]string{"a": "b", "b": "a", "x": "y", "y": "x"}
)

// parseMapping returns the zero mapping for a comment, or for another system's line.
func parseMapping(line, goos string) (mapping, error) {
	if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
		return mapping{}, nil
	}
	fields := strings.Split(line, ",")
	if len(fields) < 3 {
		return mapping{}, errors.New("a mapping is a GUID, a name and controls, with commas between them")
	}
	m := mapping{guid: withoutChecksum(strings.ToLower(fields[0]))}
	kept := []string{m.guid, fields[1]}
	byLetter := strings.Contains(line, "hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS")
	for _, field := range fields[2:] {
		name, value, _ := strings.Cut(strings.TrimSpace(field), ":")
		if swapped, ok := nintendoFaces[name]; ok && byLetter {
			name = swapped
		}
		switch half := slices.Index(sdlHalves, name); {
		case value == "":
		case name == "platform" && sdlSystems[strings.ToLower(value)] != goos:
			return mapping{}, nil
		case half >= 0:
			if m.halves[half] = parseSource(value); m.halves[half].kind == noSource {
				return mapping{}, fmt.Errorf("%.40q is not a button, an axis or a way of the first hat", field)
			}
		case slices.Contains(sdlControls, name):
			kept = append(kept, name+":"+value)
		}
	}
	m.forEngine = strings.Join(kept, ",")
	return m, nil
}

// withoutChecksum clears the checksum of the name that SDL puts after a GUID's
// bus, where the engine has zeros.
func withoutChecksum(guid string) string {
	if len(guid) != 32 || guid[2:4] != "00" {
		return guid
	}
	return guid[:4] + "0000" + guid[8:]
}

var sourcePattern = regexp.MustCompile(`^(b|h0\.|[+-]?a)(\d{1,3})(~?)$`)

// parseSource returns the zero source for text that names none.
func parseSource(text string) source {
	parts := sourcePattern.FindStringSubmatch(text)
	if parts == nil {
		return source{}
	}
	number, _ := strconv.Atoi(parts[2]) // three digits cannot fail
	switch way := slices.Index([]int{1, 2, 4, 8}, number); {
	case parts[1] == "b":
		return source{buttonSource, number, 0}
	case parts[1] == "h0." && way >= 0:
		return source{hatSource, way, 0}
	case parts[1] == "h0." || number >= MaxAxes:
		return source{}
	case (parts[1] == "-a") != (parts[3] == "~"):
		return source{axisSource, number, -1}
	}
	return source{axisSource, number, 1}
}
