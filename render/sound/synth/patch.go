package synth

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// Patch is a sound made of layers: an effect, an instrument or a drum.
type Patch struct {
	layers []layer
	gain   float64 // decibels
	vary   float64 // semitones of random detuning, either way
	room   float64 // share sent to the reverb
}

// layer is one oscillator with its envelope and filter. Times are in seconds,
// pitches in hertz and intervals in semitones.
type layer struct {
	wave                                      wave
	pitch, detune, slide, glide               float64
	vibrato, rate                             float64
	at, attack, hold, decay, sustain, release float64
	gain, pan, width, fm, ratio               float64
	low, band, high, q, sweep                 float64
}

func (l *layer) settings() map[string]setting {
	return map[string]setting{
		"detune": {&l.detune, -1, 1}, "slide": {&l.slide, -60, 60}, "glide": {&l.glide, 0.001, 10},
		"vibrato": {&l.vibrato, 0, 12}, "rate": {&l.rate, 0.1, 60},
		"at": {&l.at, 0, 5}, "attack": {&l.attack, 0.001, 5}, "hold": {&l.hold, 0, 5},
		"decay": {&l.decay, 0.01, 10}, "sustain": {&l.sustain, 0, 1}, "release": {&l.release, 0.01, 5},
		"gain": {&l.gain, -60, 12}, "pan": {&l.pan, -1, 1}, "width": {&l.width, 0.05, 0.95},
		"fm": {&l.fm, 0, 10}, "ratio": {&l.ratio, 0.1, 16},
		"low": {&l.low, 20, maxPitch}, "band": {&l.band, 20, maxPitch}, "high": {&l.high, 20, maxPitch},
		"q": {&l.q, 0.5, 12}, "sweep": {&l.sweep, -72, 72},
	}
}

// ParsePatches reads a file of named sounds. Errors name the file and line.
func ParsePatches(file, text string) (map[string]*Patch, error) {
	patches := map[string]*Patch{}
	var patch *Patch
	err := eachLine(file, text, func(words []string) error {
		if words[0] != "sound" {
			if patch == nil {
				return errors.New(`a layer needs a "sound NAME" line above it`)
			}
			l, err := parseLayer(words)
			patch.layers = append(patch.layers, l)
			return err
		}
		if len(words) < 2 {
			return errors.New("a sound needs a name")
		}
		if patches[words[1]] != nil {
			return fmt.Errorf("sound %q is defined twice", words[1])
		}
		patch = &Patch{}
		patches[words[1]] = patch
		return applySettings(map[string]setting{
			"gain": {&patch.gain, -60, 12}, "vary": {&patch.vary, 0, 12}, "room": {&patch.room, 0, 1},
		}, words[2:])
	})
	if err != nil {
		return nil, err
	}
	return patches, nil
}

// parseLayer reads "WAVE [PITCH] name=value...". Noise has no pitch.
func parseLayer(words []string) (layer, error) {
	l := layer{glide: 0.1, rate: 5.5, attack: 0.002, decay: 0.3, release: 0.1, width: 0.5, ratio: 1, q: 0.7}
	index := slices.Index(waveNames, words[0])
	if index < 0 {
		return l, fmt.Errorf("unknown wave %q: use one of %v", words[0], waveNames)
	}
	l.wave, words = wave(index), words[1:]
	if l.wave != noise {
		if len(words) == 0 {
			return l, errors.New("the wave needs a pitch, as a note or in hertz")
		}
		if err := l.setPitch(words[0]); err != nil {
			return l, err
		}
		words = words[1:]
	}
	if err := applySettings(l.settings(), words); err != nil {
		return l, err
	}
	if l.low+l.band+l.high > l.cutoff() {
		return l, errors.New("a layer takes only one of low, band and high")
	}
	return l, nil
}

func (l *layer) setPitch(word string) error {
	if _, err := strconv.ParseFloat(word, 64); err == nil {
		return setting{&l.pitch, 10, maxPitch}.set("the pitch", word)
	}
	semitones, err := parseNote(word)
	l.pitch = middleC * interval(semitones)
	return err
}

// cutoff is the frequency of the layer's filter, or 0 if it has none.
func (l *layer) cutoff() float64 { return max(l.low, l.band, l.high) }
