//go:build !ebitenginevmguest

package stage

// inRealTime is whether frames are drawn for the time at which they are shown.
const inRealTime = true
