package synth

import "math"

// filter is a two-pole state-variable filter, which stays stable while swept.
type filter struct {
	cutoff               float64
	gain, damping, scale float32
	first, second        float32
}

// apply filters a block in place as the low, band or high pass that l asks for.
func (f *filter) apply(samples *block, l *layer, cutoff float64) {
	if cutoff != f.cutoff {
		g, k := math.Tan(math.Pi*min(cutoff, maxPitch)/SampleRate), 1/l.q
		f.cutoff, f.gain, f.damping, f.scale = cutoff, float32(g), float32(k), float32(1/(1+g*(g+k)))
	}
	first, second := f.first, f.second
	for i, in := range samples {
		high := (in - (f.damping+f.gain)*first - second) * f.scale
		band := first + f.gain*high
		low := second + f.gain*band
		first, second = 2*band-first, 2*low-second
		switch {
		case l.low > 0:
			samples[i] = low
		case l.band > 0:
			samples[i] = band
		default:
			samples[i] = high
		}
	}
	f.first, f.second = first, second
}
