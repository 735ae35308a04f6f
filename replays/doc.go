// Package replays records runs, stores them as small files, plays them back
// and verifies them.
//
// A [Recorder] steps a live world and yields a [Replay] at any moment. [Encode]
// and [Decode], or [Save] and [Load], turn that into a .replay file and back.
// [Verify] simulates its commands and compares the hashes, [Summarize] also
// gathers splits and deaths, and a [Playback] seeks to any tick of it.
// A [Marathon] is a sequence of replays on one clock.
//
// A replay embeds its level and its Tuning, so it does not depend on today's.
// Files are untrusted: every length is checked before anything is allocated.
// The package touches only domain and the files that it is asked to.
package replays
