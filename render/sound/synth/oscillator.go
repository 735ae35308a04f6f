package synth

import "math"

// maxPitch keeps oscillators and filters well below half the sample rate.
const maxPitch = 16000

type wave uint8

const (
	sine wave = iota
	triangle
	saw
	pulse
	noise
)

var waveNames = []string{sine: "sine", triangle: "triangle", saw: "saw", pulse: "pulse", noise: "noise"}

// A phase is a uint32 that wraps once a cycle.
const (
	cycle    = 1 << 32
	sineBits = 12
)

var sineTable = func() (table [1 << sineBits]float32) {
	for i := range table {
		table[i] = float32(math.Sin(2 * math.Pi * float64(i) / float64(len(table))))
	}
	return table
}()

func sineAt(phase uint32) float32 { return sineTable[phase>>(32-sineBits)] }

// phaseStep is how far a phase moves in one sample.
func phaseStep(hertz float64) uint32 { return uint32(min(hertz, maxPitch) * (cycle / SampleRate)) }

// oscillator holds the running phases of a layer.
type oscillator struct{ phase, modulator, noise uint32 }

// fill writes the next block of l's wave. Brightness scales the depth of a
// sine's modulation, so that bells and keys mellow as they fade.
func (o *oscillator) fill(out *block, l *layer, hertz, brightness float64) {
	phase, step := o.phase, phaseStep(hertz)
	o.phase += step * blockFrames
	switch l.wave {
	case sine:
		modulatorStep, depth := phaseStep(hertz*l.ratio), float32(l.fm*brightness*cycle/(2*math.Pi))
		for i := range out {
			out[i] = sineAt(phase + uint32(int64(depth*sineAt(o.modulator))))
			phase += step
			o.modulator += modulatorStep
		}
	case triangle:
		for i := range out {
			ramp := float32(int32(phase+cycle/4)) * (4.0 / cycle)
			out[i] = max(ramp, -ramp) - 1
			phase += step
		}
	case saw:
		for i := range out {
			out[i] = sawAt(phase+cycle/2, step)
			phase += step
		}
	case pulse:
		// The difference of two saws is a pulse with no constant offset.
		width := uint32(l.width * cycle)
		for i := range out {
			out[i] = sawAt(phase, step) - sawAt(phase+width, step)
			phase += step
		}
	case noise:
		for i := range out {
			o.noise = o.noise*1664525 + 1013904223
			out[i] = float32(int32(o.noise)) * (2.0 / cycle)
		}
	}
}

// sawAt rounds off the samples on either side of the saw's edge, which would
// otherwise alias into whistles.
func sawAt(phase, step uint32) float32 {
	v := float32(phase)*(2.0/cycle) - 1
	if phase < step {
		t := 1 - float32(phase)/float32(step)
		return v + t*t
	}
	if -phase < step {
		t := 1 - float32(-phase)/float32(step)
		return v - t*t
	}
	return v
}
