package domain

// Generator is the simulation's only source of randomness: a SplitMix64
// sequence whose whole state is this number. Any seed is a good one.
type Generator uint64

// Below returns the next number from 0 to n-1.
func (g *Generator) Below(n int32) int32 {
	*g += 0x9e3779b97f4a7c15
	return int32(scramble(uint64(*g)) >> 32 * uint64(n) >> 32)
}

// scramble is a bijection in which every bit of the result depends on every bit of x.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
