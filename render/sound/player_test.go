package sound

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"sync"
	"testing"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/render/sound/synth"
)

// audible is a peak 26 dB below full scale.
const audible = 0.05

var loadLibrary = sync.OnceValues(func() (*synth.Library, error) { return synth.Load(assets.Sound) })

// plugIn starts a Player as finding a device does, with the test as the device.
func plugIn(t *testing.T, p *Player) *Player {
	t.Helper()
	library, err := loadLibrary()
	if err != nil {
		t.Fatal(err)
	}
	p.start(library)
	return p
}

func loudPlayer(t *testing.T) *Player { return plugIn(t, &Player{music: 1, effects: 1}) }

func record(t *testing.T, p *Player, millis int) []byte {
	t.Helper()
	samples := make([]byte, millis*bytesPerMillis)
	if _, err := io.ReadFull(stream{p}, samples); err != nil {
		t.Fatal(err)
	}
	return samples
}

func peaks(samples []byte) (left, right float64) {
	size := func(at int) float64 {
		return math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(samples[at:]))))
	}
	for at := 0; at+synth.FrameBytes <= len(samples); at += synth.FrameBytes {
		left, right = max(left, size(at)), max(right, size(at+4))
	}
	return left, right
}

func TestEveryCueIsAudibleAndUnclipped(t *testing.T) {
	for _, cue := range []Cue{
		MenuMove, Confirm, Back, Error, Countdown, Go, Medal, NewRecord, Stamp, Won, Reward,
		SplitAhead, SplitBehind, Rewind, EditorPlace, EditorErase, EditorUndo,
	} {
		p := loudPlayer(t)
		p.Cue(cue)
		if peak := max(peaks(record(t, p, 800))); peak < audible || peak >= synth.Ceiling {
			t.Errorf("%s peaks at %g", cue, peak)
		}
	}
}

func TestAskingForTheSameMusicDoesNotRestartIt(t *testing.T) {
	once, twice := loudPlayer(t), loudPlayer(t)
	for _, p := range []*Player{once, twice} {
		p.Music("grove")
		record(t, p, 700)
	}
	twice.Music("grove")
	if want := record(t, once, 500); !bytes.Equal(record(t, twice, 500), want) || max(peaks(want)) < audible {
		t.Error("the music changed")
	}
}

func TestUnknownNamesAreSilent(t *testing.T) {
	p := loudPlayer(t)
	p.Music("no such theme")
	p.Cue("no such cue")
	if peak := max(peaks(record(t, p, 200))); peak != 0 {
		t.Errorf("peak %g", peak)
	}
}

func TestALateDeviceGetsTheMusicAndVolumesButNoStaleEffects(t *testing.T) {
	late := new(Player)
	late.SetVolumes(0.8, 1)
	late.Music("title")
	late.Cue(NewRecord)
	plugIn(t, late)

	prompt := loudPlayer(t)
	prompt.SetVolumes(0.8, 1)
	prompt.Music("title")
	if want := record(t, prompt, 1500); !bytes.Equal(record(t, late, 1500), want) || max(peaks(want)) < audible {
		t.Error("the late device heard something else")
	}
}

func TestCloseEndsTheStreamWhileOthersAreCalling(t *testing.T) {
	p := loudPlayer(t)
	var callers sync.WaitGroup
	for range 3 {
		callers.Go(func() {
			for range 200 {
				p.Music("summit")
				p.SetVolumes(0.5, 0.5)
				p.Cue(Confirm)
			}
			p.Close()
		})
	}
	var err error
	for buffer := make([]byte, chunkBytes); err == nil; {
		_, err = stream{p}.Read(buffer)
	}
	callers.Wait()
	if !errors.Is(err, io.EOF) {
		t.Errorf("the stream ended with %v", err)
	}
}
