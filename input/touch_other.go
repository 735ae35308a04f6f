//go:build !js

package input

// takeTouches has nothing to take: a desktop's system turns touches into the mouse.
func takeTouches(*Snapshot) {}
