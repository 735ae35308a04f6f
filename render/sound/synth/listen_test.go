package synth

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"testing"

	"github.com/ghostline-game/ghostline/assets"
)

// recording is one channel of a mixer's output.
type recording []float64

func listen(t *testing.T, m *Mixer, seconds float64) (left, right recording) {
	t.Helper()
	var raw bytes.Buffer
	if _, err := io.CopyN(&raw, m, int64(blocksIn(seconds))*blockFrames*FrameBytes); err != nil {
		t.Fatal(err)
	}
	left, right = make(recording, raw.Len()/FrameBytes), make(recording, raw.Len()/FrameBytes)
	for i := range left {
		left[i] = float64(math.Float32frombits(binary.LittleEndian.Uint32(raw.Next(4))))
		right[i] = float64(math.Float32frombits(binary.LittleEndian.Uint32(raw.Next(4))))
	}
	return left, right
}

func (r recording) peak() (peak float64) {
	for _, s := range r {
		peak = max(peak, math.Abs(s))
	}
	return peak
}

// level is the mean power in decibels below full scale.
func (r recording) level() float64 {
	sum := 0.0
	for _, s := range r {
		sum += s * s
	}
	return 10 * math.Log10(sum/float64(len(r)))
}

// jump is the largest step between neighbouring samples. In a low tone, a large one is a click.
func (r recording) jump() (jump float64) {
	for i := 1; i < len(r); i++ {
		jump = max(jump, math.Abs(r[i]-r[i-1]))
	}
	return jump
}

// cycles counts the upward crossings of zero.
func (r recording) cycles() (n int) {
	for i := 1; i < len(r); i++ {
		if r[i-1] < 0 && r[i] >= 0 {
			n++
		}
	}
	return n
}

func loudMixer() *Mixer {
	m := new(Mixer)
	m.SetVolumes(1, 1)
	return m
}

// patchOf parses one sound, given what follows its name.
func patchOf(t *testing.T, text string) *Patch {
	t.Helper()
	patches, err := ParsePatches("test.txt", "sound it "+text)
	if err != nil {
		t.Fatal(err)
	}
	return patches["it"]
}

// songOf makes a song of one-second bars for a plain sustained sine.
func songOf(t *testing.T, bars string) *Song {
	t.Helper()
	instruments := map[string]*Patch{"tone": patchOf(t, "gain=-12\nsine C4 attack=0.01 sustain=1 release=0.3")}
	song, err := ParseSong("test.txt", "tempo 240\npart p tone\n"+bars+"\nplay p", instruments)
	if err != nil {
		t.Fatal(err)
	}
	return song
}

func shipped(tb testing.TB) *Library {
	tb.Helper()
	library, err := Load(assets.Sound)
	if err != nil {
		tb.Fatal(err)
	}
	return library
}
