package synth

import "math"

// inaudible is the envelope level, 60 dB down, at which a voice ends.
const inaudible = 0.001

// vibratoOnset is how long a held note takes to reach its full vibrato, in seconds.
const vibratoOnset = 0.25

// note says how to play a patch once.
type note struct {
	patch     *Patch
	semitones float64 // transposition
	gain, pan float64
	id        int // of an effect that may be stopped
	length    int // blocks for which sustained layers are held
}

// voice plays one layer of one note.
type voice struct {
	layer *layer
	id    int // its note's
	osc   oscillator
	tone  filter

	age, attackEnd, holdEnd, releaseAt int // in blocks; age is negative while waiting to start
	level, decay, release              float64
	hertz                              float64
	left, right, send                  float32
}

func newVoice(l *layer, n note, seed uint32) voice {
	gain := n.gain * decibels(n.patch.gain+l.gain)
	right, left := math.Sincos((max(-1, min(1, n.pan+l.pan)) + 1) * math.Pi / 4)
	v := voice{
		layer: l, id: n.id, osc: oscillator{noise: seed},
		age: -blocksIn(l.at), attackEnd: blocksIn(l.attack), holdEnd: blocksIn(l.attack + l.hold), releaseAt: math.MaxInt,
		decay: fallPerBlock(l.decay), release: fallPerBlock(l.release),
		hertz: l.pitch * interval(n.semitones+l.detune),
		left:  float32(gain * left), right: float32(gain * right), send: float32(gain * n.patch.room),
	}
	if l.sustain > 0 {
		v.releaseAt = max(n.length, v.holdEnd)
	}
	return v
}

func decibels(db float64) float64 { return math.Pow(10, db/20) }

// fallPerBlock is the factor that takes a level from 1 to inaudible in so many seconds.
func fallPerBlock(seconds float64) float64 { return math.Pow(inaudible, blockSeconds/seconds) }

// steal makes the voice end within a few milliseconds, without a click.
func (v *voice) steal() {
	v.releaseAt, v.release = math.MinInt, fallPerBlock(0.02)
}

// stepEnvelope moves the level on by a block, and reports whether the voice lives on.
func (v *voice) stepEnvelope() bool {
	switch {
	case v.age > v.releaseAt:
		v.level *= v.release
	case v.age <= v.holdEnd:
		v.level = max(0, min(1, float64(v.age)/float64(v.attackEnd)))
		return true
	default:
		v.level = v.layer.sustain + (v.level-v.layer.sustain)*v.decay
	}
	if v.level < inaudible {
		v.level = 0
	}
	return v.level > 0
}

// mix adds the voice's next block to out, and reports whether there is more.
func (v *voice) mix(out *bus) bool {
	v.age++
	before := v.level
	alive := v.stepEnvelope()
	if v.age <= 0 {
		return alive
	}
	var samples block
	v.synthesise(&samples)
	level, slope := float32(before), float32(v.level-before)/blockFrames
	left, right, send := v.left, v.right, v.send
	for i, s := range &samples {
		level += slope
		s *= level
		out.left[i] += s * left
		out.right[i] += s * right
		out.send[i] += s * send
	}
	return alive
}

func (v *voice) synthesise(samples *block) {
	l, seconds := v.layer, float64(v.age)*blockSeconds
	progress := min(1, seconds/l.glide)
	progress *= 2 - progress // fast at first, then settling, as struck things do
	hertz, bend := v.hertz, l.slide*progress
	if l.vibrato > 0 {
		bend += l.vibrato * min(1, seconds/vibratoOnset) * float64(sineAt(uint32(int64(seconds*l.rate*cycle))))
	}
	if bend != 0 {
		hertz *= interval(bend)
	}
	v.osc.fill(samples, l, hertz, v.level)
	if cutoff := l.cutoff(); cutoff > 0 {
		v.tone.apply(samples, l, cutoff*interval(l.sweep*progress))
	}
}
