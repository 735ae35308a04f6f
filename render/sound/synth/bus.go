package synth

// block is a run of samples on one channel.
type block [blockFrames]float32

// bus collects a block of stereo sound and the share of it that feeds a room.
type bus struct{ left, right, send block }

// scale turns the bus up or down by a gain that slides across the block.
func (b *bus) scale(from, to float32) {
	if from == 1 && to == 1 {
		return
	}
	for i := range blockFrames {
		gain := from + (to-from)*float32(i+1)/blockFrames
		b.left[i] *= gain
		b.right[i] *= gain
		b.send[i] *= gain
	}
}

func (b *bus) add(other *bus) {
	for i := range blockFrames {
		b.left[i] += other.left[i]
		b.right[i] += other.right[i]
		b.send[i] += other.send[i]
	}
}

// fader is a gain that moves to its target gradually, so a change never clicks.
type fader struct{ gain, target float32 }

// apply scales a block while moving at a pace that covers 0 to 1 in so many seconds.
func (f *fader) apply(sound *bus, seconds float64) {
	from, step := f.gain, float32(blockSeconds/seconds)
	f.gain = max(from-step, min(from+step, f.target))
	sound.scale(from, f.gain)
}

func (f *fader) silent() bool { return f.gain == 0 && f.target == 0 }
