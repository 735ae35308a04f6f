//go:build ebitenginevmguest

package stage

// inRealTime is false in a guest of the engine's vmhost, whose host decides when
// ticks and frames happen. Each frame shows the latest tick.
const inRealTime = false
