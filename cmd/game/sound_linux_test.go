package main

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// Recordings are of one channel of 32-bit samples at 48 kHz.
const (
	millisecondBytes = 48 * 4
	// A pipe sink writes largeBlockBytes at a time, which at 16 bits is 43 ms.
	largeBlockBytes = 4096
	largeBlock      = largeBlockBytes / 2 * time.Second / 48000
)

// startFirst is start for a program that must not wait behind the machine's other
// work. It raises the priority of the program and of its own session, if it may.
func (d *desktop) startFirst(command ...string) io.Reader {
	const raised = `echo -15 >/proc/self/autogroup; exec nice -n -15 "$@"`
	return d.start("sh", append([]string{"-c", raised, "sh"}, command...)...)
}

// plugSpeakers starts PulseAudio with two sinks. The null sink "small" takes the
// 8 ms blocks that the game's stream asks for. A null sink cannot be made to take
// more, so "large" is a pipe that is emptied at the pace of a Bluetooth headset.
func (d *desktop) plugSpeakers() {
	path := filepath.Join(d.home, "pipe")
	d.must(unix.Mkfifo(path, 0o600))
	pipe, err := os.OpenFile(path, os.O_RDWR, 0)
	d.must(err)
	_, err = unix.FcntlInt(pipe.Fd(), unix.F_SETPIPE_SZ, largeBlockBytes)
	d.must(err)
	go func() {
		defer pipe.Close()
		for block := make([]byte, largeBlockBytes); d.t.Context().Err() == nil; time.Sleep(largeBlock) {
			_, _ = pipe.Read(block) // a sink that stops fails the recording
		}
	}()
	d.startFirst("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+filepath.Join(d.home, "pulse.socket"),
		"-L", "module-null-sink sink_name=small norewinds=1 format=float32le rate=48000",
		"-L", "module-pipe-sink sink_name=large format=s16le channels=1 rate=48000 file="+path)
}

// recorder hears a sink a millisecond at a time.
type recorder struct {
	*desktop
	samples io.Reader
}

// listen sends all sound to a sink, and records it.
func (d *desktop) listen(sink string) recorder {
	d.run("pactl", "set-default-sink", sink)
	return recorder{d, d.startFirst("parec", "-d", sink+".monitor", "--format=s32le", "--channels=1", "--rate=48000", "--latency-msec=10")}
}

func (r recorder) silent() bool {
	var samples [millisecondBytes]byte
	_, err := io.ReadFull(r.samples, samples[:])
	r.must(err)
	return samples == [millisecondBytes]byte{}
}

// wantNoGap waits for five seconds of unbroken music. A machine that is short of
// processors starves PulseAudio itself now and then, so a gap starts the count
// again; a player that cannot feed the sink has several every second.
func (r recorder) wantNoGap(sink string) {
	const stretch, patience = 5000, 60_000 // milliseconds
	gaps, unbroken := 0, 0
	for heard := 0; unbroken < stretch; heard++ {
		if heard == patience {
			r.t.Fatalf("%s blocks: %d gaps in %d s, and never %d s without one", sink, gaps, patience/1000, stretch/1000)
		}
		if unbroken++; r.silent() {
			if unbroken > 1 {
				gaps++
			}
			unbroken = 0
		}
	}
	r.t.Logf("%s blocks: no gap in %d s, after %d gaps", sink, stretch/1000, gaps)
}

const smallWindow = "[video]\nwindow_scale = 1\n"

func TestDesktopMusicHasNoGapWithSmallOrLargeBlocks(t *testing.T) {
	for _, sinks := range [][]string{{"small", "large"}, {"large", "small"}} {
		t.Run(strings.Join(sinks, " then "), func(t *testing.T) {
			d := newDesktop(t, "800x600")
			d.write("settings.toml", smallWindow)
			d.plugSpeakers()
			first := d.listen(sinks[0])
			d.startFirst(*desktopGame)
			first.wantNoGap(sinks[0])
			d.listen(sinks[1]).wantNoGap(sinks[1])
		})
	}
}

// BenchmarkDesktopSoundDelay times a key in the title menu to its sound in a
// sink's monitor. That includes waiting for the game's next tick, and the recorder.
func BenchmarkDesktopSoundDelay(b *testing.B) {
	for _, sink := range []string{"small", "large"} {
		b.Run(sink, func(b *testing.B) {
			d := newDesktop(b, "800x600")
			d.write("settings.toml", smallWindow+"[sound]\nmusic = 0\n")
			d.plugSpeakers()
			r := d.listen(sink)
			d.startFirst(*desktopGame)
			d.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Ghostline", "windowfocus")
			var delays []time.Duration
			for b.Loop() {
				for quiet := 0; quiet < 1000; quiet++ {
					if !r.silent() {
						quiet = 0
					}
				}
				d.run("xdotool", "keydown", "--delay", "0", "Down")
				pressed := time.Now()
				for r.silent() {
					if time.Since(pressed) > time.Minute {
						b.Fatal("the key made no sound")
					}
				}
				delays = append(delays, time.Since(pressed))
				d.run("xdotool", "keyup", "Down")
			}
			slices.Sort(delays)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "ms")
		})
	}
}
