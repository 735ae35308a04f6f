package export

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/cmd/need"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound/synth"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func output(t *testing.T, program, path, args string) []byte {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), program, append([]string{"-v", "error", "-i", path}, strings.Fields(args)...)...).Output()
	if err != nil {
		t.Fatal(program, err)
	}
	return out
}

// exportWith is export for a game that finds a program as its ffmpeg.
func exportWith(t *testing.T, ffmpeg string, args ...string) windowtest.Result {
	home := t.TempDir()
	if err := errors.Join(os.Mkdir(windowtest.Programs(home), 0o755), os.Symlink(ffmpeg, filepath.Join(windowtest.Programs(home), "ffmpeg"))); err != nil {
		t.Fatal(err)
	}
	return windowtest.Start(t, home, append([]string{"export"}, args...)...).Wait()
}

// Two videos differ only by a swing of the sword, which must begin on one frame in picture and in sound.
func TestAVideoHasPictureAndSoundInStep(t *testing.T) {
	installed := need.Program(t, "ffmpeg")
	const from, to, swing, samplesPerTick = 100, 129, 119, synth.SampleRate / domain.TicksPerSecond
	var pictures [2][]byte
	var sounds [2][]int16
	for i, commands := range [][]domain.Command{nil, {{Tick: swing, Kind: domain.Attack}}} {
		folder := t.TempDir()
		run, path := racetest.Save(t, folder, racetest.Run(racetest.Lane(t), "Ann", 200, commands...))[0], filepath.Join(folder, "-a b:%d.mp4")
		if result := exportWith(t, installed, run, "-o", path, "--from", fmt.Sprint(from), "--to", fmt.Sprint(to)); result.Status != 0 {
			t.Fatalf("got %+v", result)
		}
		streams := string(output(t, "ffprobe", path, "-show_entries stream=codec_name,width,height,channels,start_time,duration -of csv=p=0"))
		if want := "h264,1280,720,0.000000,0.500000\naac,2,0.000000,0.500000\n"; streams != want {
			t.Errorf("the streams are %q, want %q", streams, want)
		}
		pictures[i] = output(t, "ffmpeg", path, "-vf scale=640:360 -f rawvideo -pix_fmt gray -")
		raw := output(t, "ffmpeg", path, "-ac 1 -f s16le -")
		sounds[i] = make([]int16, len(raw)/2)
		if err := binary.Read(bytes.NewReader(raw), binary.LittleEndian, sounds[i]); err != nil {
			t.Fatal(err)
		}
	}
	const want = swing + 1 - from // the first frame after the command's Step
	seen, heard := firstDifference(pictures, canvas.Width*canvas.Height, 100), firstDifference(sounds, samplesPerTick, 500)
	if seen != want || heard != want || slices.Max(sounds[0]) < 300 {
		t.Errorf("the swing is seen in frame %d and heard in frame %d, want %d; the music peaks at %d", seen, heard, want, slices.Max(sounds[0]))
	}
}

// firstDifference is the first frame in which two streams are further apart than their compression explains.
func firstDifference[T byte | int16](streams [2][]T, perFrame, noise int) int {
	for i := range min(len(streams[0]), len(streams[1])) {
		if off := int(streams[0][i]) - int(streams[1][i]); max(off, -off) > noise {
			return i / perFrame
		}
	}
	return -1
}

func TestAMissingOrFailingFFmpegIsNamedAndLeavesNothing(t *testing.T) {
	runs, broken, out := duel(t), filepath.Join(t.TempDir(), "broken"), t.TempDir()
	path := filepath.Join(out, "a.mp4")
	if game := windowtest.Run(t, t.TempDir(), "export", runs, "-o", path); game.Status != 2 || !strings.Contains(game.Stderr, "needs the program ffmpeg") {
		t.Errorf("with none: %+v", game)
	}
	if err := os.WriteFile(broken, []byte("#!/bin/sh\necho Unknown encoder >&2\nexit 1\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	game := exportWith(t, broken, runs, "-o", path)
	if files, _ := os.ReadDir(out); game.Status != 2 || !strings.Contains(game.Stderr, "ffmpeg failed: Unknown encoder") || len(files) > 0 {
		t.Errorf("with a broken one: %+v, and %d files", game, len(files))
	}
}
