package synth

// The delays share no factor, so that their echoes never line up into a pitch.
const (
	roomFrames                     = 1 << 13
	delayA, delayB, delayC, delayD = 2153, 2971, 3877, 4999
	diffuserA, diffuserB           = 347, 613
)

const (
	roomFeedback  = 0.39 // below 0.5, at which the room would ring for ever
	roomTreble    = 0.45 // how much of the treble survives a reflection
	roomDiffusion = 0.6
	roomLevel     = 0.5
)

// room is a reverb: four delay lines that feed one another, after two diffusers.
type room struct {
	lines     [4][roomFrames]float32
	diffusers [2][roomFrames]float32
	dulled    [4]float32
	now       uint
}

// mix adds the reverb of out's send to its left and right.
func (r *room) mix(out *bus) {
	for i, in := range &out.send {
		r.now++
		in = r.diffuse(1, diffuserB, r.diffuse(0, diffuserA, in))
		a, b, c, d := r.reflect(0, delayA), r.reflect(1, delayB), r.reflect(2, delayC), r.reflect(3, delayD)
		at := r.now % roomFrames
		r.lines[0][at] = in + (a+b+c+d)*roomFeedback
		r.lines[1][at] = in + (a-b+c-d)*roomFeedback
		r.lines[2][at] = in + (a+b-c-d)*roomFeedback
		r.lines[3][at] = (a-b-c+d)*roomFeedback - in
		out.left[i] += (a + d) * roomLevel
		out.right[i] += (b + c) * roomLevel
	}
}

func (r *room) diffuse(line int, delay uint, in float32) float32 {
	old := r.diffusers[line][(r.now-delay)%roomFrames]
	fresh := flush(in + old*roomDiffusion)
	r.diffusers[line][r.now%roomFrames] = fresh
	return old - fresh*roomDiffusion
}

func (r *room) reflect(line int, delay uint) float32 {
	dulled := &r.dulled[line]
	*dulled = flush(*dulled + (r.lines[line][(r.now-delay)%roomFrames]-*dulled)*roomTreble)
	return *dulled
}

// flush ends a dying echo before it reaches the denormal numbers, on which
// processors are many times slower.
func flush(x float32) float32 {
	if x*x < 1e-16 {
		return 0
	}
	return x
}
