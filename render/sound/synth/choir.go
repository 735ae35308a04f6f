package synth

// maxVoices caps the layers that sound at once in a song, and among the effects.
// Stolen voices use the spare places while they fade.
const (
	maxVoices   = 48
	spareVoices = 16
)

// choir is a fixed pool of voices, oldest first.
type choir struct {
	voices [maxVoices + spareVoices]voice
	count  int
	seed   uint32
}

// play starts a note. At the cap, the oldest voices make way for it.
func (c *choir) play(n note) {
	for i := range n.patch.layers {
		if c.count == len(c.voices) {
			return
		}
		if c.count >= maxVoices {
			c.voices[c.count-maxVoices].steal()
		}
		c.seed += 0x9e3779b9
		c.voices[c.count] = newVoice(&n.patch.layers[i], n, c.seed)
		c.count++
	}
}

// mix adds every voice's next block to out and forgets those that end.
func (c *choir) mix(out *bus) {
	kept := 0
	for i := range c.count {
		if !c.voices[i].mix(out) {
			continue
		}
		if kept != i {
			c.voices[kept] = c.voices[i]
		}
		kept++
	}
	c.count = kept
}
