// Package synth turns the text sources of effects and songs into samples.
//
// It touches no device and no clock: a [Mixer] makes the next samples whenever
// it is read, and allocates nothing while doing so. docs/sound.md describes the
// source format.
package synth

// SampleRate is the number of stereo frames in a second.
const SampleRate = 48000

// Envelopes, slides and note starts move once a block, which is short enough
// (0.7 ms) not to be heard and keeps the per-sample loops tiny.
const (
	blockFrames  = 32
	blockSeconds = float64(blockFrames) / SampleRate
)

// blocksIn rounds a duration to whole blocks.
func blocksIn(seconds float64) int { return int(seconds/blockSeconds + 0.5) }
