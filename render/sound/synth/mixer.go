package synth

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

// FrameBytes is the size of a frame as Read writes it: left then right, each a
// little-endian float32.
const FrameBytes = 8

const (
	// volumeSeconds is how long a volume takes to cross its whole range.
	volumeSeconds = 0.05
	// repeatBlocks (30 ms) is how soon an effect may repeat. Copies that start
	// closer together add up to one loud, hollow copy.
	repeatBlocks = 45
)

// Mixer plays music and effects together. The zero Mixer is ready to use, with
// both volumes at 0. It is not safe for concurrent use.
type Mixer struct {
	jukebox                    jukebox
	effects                    choir
	musicVolume, effectsVolume fader
	room                       room
	limiter                    limiter
	random                     rand.PCG

	now    int64 // in blocks
	recent [16]playedEffect
	oldest int // index into recent

	bytes  [blockFrames * FrameBytes]byte
	unread []byte
}

type playedEffect struct {
	patch *Patch
	gain  float64
	at    int64
}

// SetVolumes sets both volumes, each from 0 to 1. Gain follows the square,
// which makes the steps of a slider sound even.
func (m *Mixer) SetVolumes(music, effects float64) {
	m.musicVolume.target, m.effectsVolume.target = volumeGain(music), volumeGain(effects)
	if m.now == 0 {
		m.musicVolume.gain, m.effectsVolume.gain = m.musicVolume.target, m.effectsVolume.target
	}
}

func volumeGain(volume float64) float32 {
	if volume > 0 {
		return float32(min(1, volume*volume))
	}
	return 0
}

// SetSong cross-fades to a song, or to silence if it is nil. A song that is
// playing already carries on.
func (m *Mixer) SetSong(song *Song) { m.jukebox.wanted = song }

// Play starts an effect with a gain from 0 to 1 and a pan from -1 (left) to 1.
func (m *Mixer) Play(patch *Patch, gain, pan float64) { m.PlayAs(0, patch, gain, pan) }

// PlayAs is Play for an effect that Stop may be asked to end.
func (m *Mixer) PlayAs(id int, patch *Patch, gain, pan float64) {
	for _, played := range &m.recent {
		// A distant copy must not mask a near one.
		if played.patch == patch && m.now-played.at < repeatBlocks && gain <= 2*played.gain {
			return
		}
	}
	m.recent[m.oldest] = playedEffect{patch, gain, m.now}
	m.oldest = (m.oldest + 1) % len(m.recent)
	spread := float64(int64(m.random.Uint64())) / math.MaxInt64
	m.effects.play(note{patch: patch, semitones: spread * patch.vary, gain: gain, pan: pan, id: id})
}

// Stop fades out the effects with an id, within a few milliseconds.
func (m *Mixer) Stop(id int) {
	for i := range m.effects.count {
		if v := &m.effects.voices[i]; v.id == id {
			v.steal()
		}
	}
}

// Read fills p with the next frames. The stream never ends or fails.
func (m *Mixer) Read(p []byte) (int, error) {
	for rest := p; len(rest) > 0; {
		if len(m.unread) == 0 {
			m.mixBlock()
		}
		n := copy(rest, m.unread)
		rest, m.unread = rest[n:], m.unread[n:]
	}
	return len(p), nil
}

func (m *Mixer) mixBlock() {
	m.now++
	var sound, effects bus
	if !m.musicVolume.silent() {
		m.jukebox.mix(&sound)
		m.musicVolume.apply(&sound, volumeSeconds)
	}
	m.effects.mix(&effects)
	m.effectsVolume.apply(&effects, volumeSeconds)
	sound.add(&effects)
	m.room.mix(&sound)
	m.limiter.apply(&sound)
	for i := range blockFrames {
		binary.LittleEndian.PutUint32(m.bytes[i*FrameBytes:], math.Float32bits(sound.left[i]))
		binary.LittleEndian.PutUint32(m.bytes[i*FrameBytes+4:], math.Float32bits(sound.right[i]))
	}
	m.unread = m.bytes[:]
}
