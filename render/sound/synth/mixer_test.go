package synth

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

// clickJump is larger than any step in the low, quiet sines that these tests play.
const clickJump = 0.02

func TestEveryPitchedWaveIsInTuneAndCentred(t *testing.T) {
	for _, wave := range waveNames[:noise] {
		m := loudMixer()
		m.Play(patchOf(t, "gain=-12\n"+wave+" A4 hold=2 width=0.3"), 1, 0)
		left, _ := listen(t, m, 1)
		if n := left.cycles(); n < 439 || n > 441 {
			t.Errorf("%s A4 has %d cycles a second", wave, n)
		}
		offset := 0.0
		for _, s := range left {
			offset += s / float64(len(left))
		}
		if math.Abs(offset) > 0.001 {
			t.Errorf("%s is offset by %g", wave, offset)
		}
	}
}

func TestFiltersPassTheirOwnRange(t *testing.T) {
	for filter, passes := range map[string]bool{
		"low=8000": true, "low=100": false, "high=100": true, "high=8000": false, "band=1000 q=1": true, "band=40": false,
		"low=100 sweep=72 glide=0.01": true,
	} {
		m := loudMixer()
		m.Play(patchOf(t, "\nsine 1000 hold=1 "+filter), 1, 0)
		if left, _ := listen(t, m, 0.3); (left.level() > -8) != passes {
			t.Errorf("1000 Hz through %s is at %.0f dB", filter, left.level())
		}
	}
}

func TestVaryDetunesEachPlayALittle(t *testing.T) {
	m, patch := loudMixer(), patchOf(t, "vary=1\nsine 2000 hold=0.2 decay=0.01")
	var counts []int
	for range 12 {
		m.Play(patch, 1, 0)
		left, _ := listen(t, m, 0.25)
		counts = append(counts, left[:SampleRate/10].cycles())
	}
	if low, high := slices.Min(counts), slices.Max(counts); low < 186 || high > 213 || high-low < 8 {
		t.Errorf("cycles in 0.1 s were %v, want a spread within a semitone of 200", counts)
	}
}

func TestAnEffectStartsWithinTwoMilliseconds(t *testing.T) {
	m := loudMixer()
	m.Play(patchOf(t, "\nsine 1000"), 1, 0)
	if left, _ := listen(t, m, 0.002); left.peak() < 0.1 {
		t.Errorf("peak %g", left.peak())
	}
}

func TestCopiesOfAnEffectDoNotStackButANearOneBeatsAFarOne(t *testing.T) {
	patch := patchOf(t, "gain=-20\nsine 200 hold=0.1")
	peak := func(gains ...float64) float64 {
		m := loudMixer()
		for _, gain := range gains {
			m.Play(patch, gain, 0)
		}
		left, _ := listen(t, m, 0.1)
		return left.peak()
	}
	if one := peak(1); peak(1, 1, 1) != one || peak(0.1, 1) < one {
		t.Errorf("one peaks at %g, three at %g, far then near at %g", one, peak(1, 1, 1), peak(0.1, 1))
	}
}

func TestAPileOfLoudEffectsIsTurnedDownNotClipped(t *testing.T) {
	m := loudMixer()
	for i := range 200 {
		m.Play(patchOf(t, fmt.Sprintf("gain=6\nsine %d attack=0.02 hold=0.2", 60+i%40)), 1, 0)
	}
	left, _ := listen(t, m, 1)
	if peak := left.peak(); peak > Ceiling+1e-4 || peak < 0.8 {
		t.Errorf("peak %g, want just under %g", peak, Ceiling)
	}
	if left.jump() > 0.05 {
		t.Errorf("a step of %g", left.jump())
	}
}

func TestAtTheVoiceCapTheOldestFadesOutForTheNewest(t *testing.T) {
	m := loudMixer()
	m.Play(patchOf(t, "gain=-12\nsine 100 hold=5"), 1, -1)
	oldest, _ := listen(t, m, 0.103)
	for range maxVoices - 1 {
		m.Play(patchOf(t, "gain=-60\nsine 100 hold=5"), 0, 0)
	}
	m.Play(patchOf(t, "gain=-12\nsine 100 hold=5"), 1, 1)
	fading, _ := listen(t, m, 0.05)
	left, right := listen(t, m, 0.05)
	if left.peak() > 1e-6 || right.peak() < 0.2 || m.effects.count != maxVoices {
		t.Errorf("oldest at %g, newest at %g, %d voices", left.peak(), right.peak(), m.effects.count)
	}
	if jump := append(oldest, fading...).jump(); jump > clickJump {
		t.Errorf("a click of %g", jump)
	}
}

func TestVolumesAreSeparateAndBadOnesAreClamped(t *testing.T) {
	peaks := func(music, effects float64) (song, effect float64) {
		m := new(Mixer)
		m.SetVolumes(music, effects)
		m.Play(patchOf(t, "gain=-12\nsine 100"), 1, 0)
		first, _ := listen(t, m, 0.5)
		m.SetSong(songOf(t, "| C3 |"))
		second, _ := listen(t, m, 0.5)
		return second.peak(), first.peak()
	}
	fullSong, fullEffect := peaks(1, 1)
	if song, effect := peaks(0.5, -3); song != fullSong/4 || song == 0 || effect != 0 {
		t.Errorf("half music and no effects peak at %g and %g", song, effect)
	}
	if song, effect := peaks(math.NaN(), 7); song != 0 || effect != fullEffect || effect == 0 {
		t.Errorf("no music and full effects peak at %g and %g", song, effect)
	}
}

func TestChangingSongAndVolumeNeverClicks(t *testing.T) {
	m := loudMixer()
	songs := []*Song{songOf(t, "| C3 |"), songOf(t, "| G2 |"), songOf(t, "| E3 |"), nil}
	var all recording
	for i := range 40 {
		m.SetSong(songs[i*i/3%len(songs)])
		m.SetVolumes(float64(min(1, i%5)), 1)
		left, _ := listen(t, m, 0.137)
		all = append(all, left...)
	}
	if all.jump() > clickJump || all.peak() < 0.05 {
		t.Errorf("largest step %g, peak %g", all.jump(), all.peak())
	}
}

func TestTheLastSongAskedForIsTheOneLeftPlaying(t *testing.T) {
	m := loudMixer()
	for _, bars := range []string{"| C3 | - |", "| G3 | - |", "| A4 | - | - | - |"} {
		m.SetSong(songOf(t, bars))
		listen(t, m, 0.5)
	}
	listen(t, m, 1)
	if left, _ := listen(t, m, 1); left.cycles() < 439 || left.cycles() > 441 {
		t.Errorf("%d Hz, want 440", left.cycles())
	}
	m.SetSong(nil)
	listen(t, m, 1)
	if left, _ := listen(t, m, 0.1); left.peak() != 0 {
		t.Errorf("peak %g with no song", left.peak())
	}
}

func TestALoopSoundsExactlyLikeTheSongWrittenOutTwice(t *testing.T) {
	const bars = "| C4 E4 | . G4 |\n"
	looped, written := loudMixer(), loudMixer()
	looped.SetSong(songOf(t, bars))
	written.SetSong(songOf(t, bars+bars))
	got, _ := listen(t, looped, 4)
	want, _ := listen(t, written, 4)
	if !slices.Equal(got, want) || got[2*SampleRate:].peak() == 0 {
		t.Error("the loop has a seam")
	}
}

// busyMixer plays a song, and returns a function that adds an effect and mixes a sixtieth of a second.
func busyMixer(library *Library, song string) func() {
	m, buffer := loudMixer(), make([]byte, SampleRate/60*FrameBytes)
	m.SetSong(library.Songs[song])
	return func() {
		m.Play(library.Effects["finished"], 1, 0)
		_, _ = m.Read(buffer)
	}
}

func TestMixingDoesNotAllocate(t *testing.T) {
	tick := busyMixer(shipped(t), "grove")
	if n := testing.AllocsPerRun(10, func() {
		for range 30 {
			tick()
		}
	}); n != 0 {
		t.Errorf("%g allocations in half a second", n)
	}
}

// BenchmarkMusic and BenchmarkFullMix time one tick's worth of sound, a sixtieth of a second.
func BenchmarkMusic(b *testing.B) {
	for name, song := range shipped(b).Songs {
		b.Run(name, func(b *testing.B) {
			m, buffer := loudMixer(), make([]byte, SampleRate/60*FrameBytes)
			m.SetSong(song)
			for b.Loop() {
				_, _ = m.Read(buffer)
			}
		})
	}
}

func BenchmarkFullMix(b *testing.B) {
	tick := busyMixer(shipped(b), "summit")
	for b.Loop() {
		tick()
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		shipped(b)
	}
}
