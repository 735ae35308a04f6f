package synth

import (
	"math"
	"slices"
	"testing"
)

func TestEveryEffectIsAudibleUnclippedAndEndsInSilence(t *testing.T) {
	for name, effect := range shipped(t).Effects {
		m := loudMixer()
		m.Play(effect, 1, 0)
		left, right := listen(t, m, 2.8)
		// Staying well under the ceiling leaves room for the music without the limiter.
		if peak := max(left.peak(), right.peak()); peak < 0.05 || peak > 0.7 {
			t.Errorf("%s peaks at %.2f, want 0.05 to 0.7", name, peak)
		}
		if tail := left[len(left)-SampleRate/10:].peak(); m.effects.count > 0 || tail > 0.001 {
			t.Errorf("%s still sounds after 2.8 s, at %g", name, tail)
		}
	}
}

func TestNoTwoEffectsAreAlike(t *testing.T) {
	effects := shipped(t).Effects
	for a := range effects {
		for b := range effects {
			if a < b && slices.Equal(effects[a].layers, effects[b].layers) {
				t.Errorf("%s and %s have the same layers", a, b)
			}
		}
	}
}

func TestEverySongIsLongEvenAndSeamless(t *testing.T) {
	songs := shipped(t).Songs
	for _, name := range []string{"title", "ending", "grove", "foundry", "summit", "dunes", "harbour"} {
		if songs[name] == nil {
			t.Errorf("there is no %s song", name)
		}
	}
	for name, song := range songs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if song.Seconds() < 45 {
				t.Fatalf("lasts %.0f s", song.Seconds())
			}
			m := loudMixer()
			m.SetSong(song)
			const piece = 2
			var last recording
			listen(t, m, piece+math.Mod(song.Seconds(), piece))
			for range int(song.Seconds()/piece) - 1 {
				last, _ = listen(t, m, piece)
				if level := last.level(); level < -34 || level > -22 || last.peak() > 0.45 {
					t.Errorf("at %.0f s: %.0f dB, peak %.2f", float64(m.now)*blockSeconds, level, last.peak())
				}
			}
			again, _ := listen(t, m, piece)
			seam := slices.Concat(last[len(last)-blockFrames:], again[:2*blockFrames])
			if seam.jump() > last.jump() || seam.level() < -50 {
				t.Errorf("the seam has a step of %g and is at %.0f dB", seam.jump(), seam.level())
			}
		})
	}
}
