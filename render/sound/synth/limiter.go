package synth

// Ceiling is the largest sample that a Mixer puts out, about 1 dB below full scale.
const Ceiling = 0.89

// limiterRecovery is the gain won back in a block: all of it in a third of a second.
const limiterRecovery = 0.002

// limiter holds sound back by one block, so it can turn down smoothly before a
// peak arrives instead of clipping it.
type limiter struct {
	held          bus
	heldPeak, cut float32
}

// apply swaps a block for the one before it, turned down to fit the ceiling.
func (l *limiter) apply(sound *bus) {
	peak := float32(Ceiling)
	for i := range blockFrames {
		if left := sound.left[i]; left > peak || -left > peak {
			peak = max(left, -left)
		}
		if right := sound.right[i]; right > peak || -right > peak {
			peak = max(right, -right)
		}
	}
	cut := max(l.cut-limiterRecovery, 1-Ceiling/max(peak, l.heldPeak))
	*sound, l.held = l.held, *sound
	sound.scale(1-l.cut, 1-cut)
	l.heldPeak, l.cut = peak, cut
}
