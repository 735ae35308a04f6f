// Package domain is the simulation: a pure function from a state and one
// tick's Commands to the next state.
//
// A [Level] is plain data. [NewCourse] checks and indexes it once, and any
// number of [World] values then share that Course. [World.Step] advances a
// world by a sixtieth of a second and reports [Event] values; [World.Hash]
// fingerprints it; [State.CopyFrom] saves and restores it. Keyboards, pads,
// bots and replays all act through [Controller] and in no other way.
//
// The package uses fixed-width integers for everything that affects play. It
// has no floats, clock, I/O, goroutines, globals or map iteration, and its only
// randomness is the generator inside the state, so the same commands give the
// same hashes on every machine. A test reads this source to keep it so.
package domain
