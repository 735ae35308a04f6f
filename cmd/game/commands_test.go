package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

var yardstick = flag.Float64("yardstick", 0, "dsda-doom's tics a second on this machine, to report rates as multiples of")

const (
	minute = 60 * domain.TicksPerSecond
	hour   = 60 * minute
)

// playground has nothing but terrain, and a goal that no run reaches.
const playground = `map = '''
......................................................#..
..........####........................====............#..
...................=====......#.......................#..
....====......................#...........###.........#..
..............................#...##..................#..
.S........##.........###..........##...........#......#.G
#########################################################
'''`

// workshop is a folder, and a program to run in it that is built as the downloads are, without cgo.
type workshop struct{ folder, program string }

func newWorkshop(b *testing.B) workshop {
	return workshop{b.TempDir(), build(b, "../ghostline")}
}

func build(b *testing.B, pkg string, flags ...string) string {
	program := filepath.Join(b.TempDir(), "program.exe")
	cmd := exec.Command("go", slices.Concat([]string{"build", "-o", program}, flags, []string{pkg})...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return program
}

func (w workshop) write(b *testing.B, name string, data []byte) {
	path := filepath.Join(w.folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		b.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		b.Fatal(err)
	}
}

// run returns the CPU time of a whole process on one core.
func (w workshop) run(b *testing.B, args ...string) time.Duration {
	cmd := exec.Command(w.program, args...)
	cmd.Dir, cmd.Env = w.folder, append(os.Environ(), "GOMAXPROCS=1", "GHOSTLINE_HOME="+w.folder)
	if err := cmd.Run(); err != nil {
		b.Fatalf("%v: %v", args, err)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

// time reports the median CPU time of a command, and its rate if it covers some ticks.
func (w workshop) time(b *testing.B, name string, ticks domain.Tick, args ...string) {
	b.Run(name, func(b *testing.B) {
		var times []time.Duration
		for b.Loop() {
			times = append(times, w.run(b, args...))
		}
		cpu := median(times).Seconds()
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(cpu*1e3, "cpu-ms")
		if ticks > 0 {
			b.ReportMetric(float64(ticks)/cpu/1e6, "Mticks/s")
		}
		if ticks > 0 && *yardstick > 0 {
			b.ReportMetric(float64(ticks)/cpu / *yardstick, "yardsticks")
		}
	})
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

// keyPresses is a command list of running, jumping and dashing at 6 commands a second.
func keyPresses(b *testing.B, ticks domain.Tick) []byte {
	random, held := rand.New(rand.NewPCG(7, 7)), false
	var list [][]any // a command's fields differ in type
	for tick := 0; tick < int(ticks); tick += 1 + random.IntN(19) {
		switch roll := random.IntN(10); {
		case roll < 4:
			list = append(list, []any{tick, 0, "move", 1000 * (random.IntN(3) - 1), 0, ""})
		case roll < 5:
			list = append(list, []any{tick, 0, "ability", 0, 0, "dash"})
		default:
			held = !held
			list = append(list, []any{tick, 0, "jump", 0, 0, map[bool]string{true: "press", false: "release"}[held]})
		}
	}
	data, err := json.Marshal(list)
	if err != nil {
		b.Fatal(err)
	}
	return data
}

// BenchmarkReplayCommands times each replay tool on a movement-only level, at sizes ten times apart.
func BenchmarkReplayCommands(b *testing.B) {
	w := newWorkshop(b)
	w.write(b, "playground.toml", []byte(playground))
	w.time(b, "version", 0, "--version")
	w.time(b, "levels", 0, "levels")
	for _, size := range []struct {
		name  string
		ticks domain.Tick
	}{{"6min", 6 * minute}, {"1h", hour}, {"6h", 6 * hour}} {
		file, list := size.name+replays.Extension, size.name+".json"
		w.write(b, list, keyPresses(b, size.ticks))
		record := []string{"record", "playground.toml", "--commands", list, "--ticks", fmt.Sprint(int(size.ticks)), "-o"}
		w.run(b, append(record, file)...)
		w.run(b, append(record, "traced-"+file, "--trace")...)
		w.run(b, "convert", file, "converted-"+list)
		w.time(b, "verify/"+size.name, size.ticks, "verify", file)
		w.time(b, "verify-traced/"+size.name, size.ticks, "verify", "traced-"+file)
		w.time(b, "record/"+size.name, 0, append(record, "out.replay")...)
		w.time(b, "info/"+size.name, 0, "info", file)
		w.time(b, "trace/"+size.name, 0, "trace", file)
		w.time(b, "to-json/"+size.name, 0, "convert", file, "out.json")
		w.time(b, "from-json/"+size.name, 0, "convert", "converted-"+list, "out.replay")
		w.time(b, "rerecord/"+size.name, 0, "rerecord", file)
	}
	w.time(b, "share/6min", 0, "share", "6min.replay")
	w.time(b, "share/1h", 0, "share", "1h.replay")
	for _, name := range []string{"6min", "1h"} {
		code, err := exec.Command(w.program, "share", filepath.Join(w.folder, name+replays.Extension)).Output()
		if err != nil {
			b.Fatal(err)
		}
		w.time(b, "verify-code/"+name, 0, "verify", string(code))
	}
	workshop{w.folder, build(b, ".")}.time(b, "game-verify/1h", hour, "verify", "1h.replay")
}

// BenchmarkVerifyBotRuns verifies a folder of each built-in level's four medal runs, many times over.
func BenchmarkVerifyBotRuns(b *testing.B) {
	const copies = 250
	w := newWorkshop(b)
	for _, level := range assets.Levels() {
		var ticks domain.Tick
		for _, medal := range []string{"bronze", "silver", "gold", "ace"} {
			data, err := assets.Ghost(level.ID, medal)
			if err != nil {
				b.Fatal(err)
			}
			run, err := replays.Decode(data)
			if err != nil {
				b.Fatal(err)
			}
			for i := range copies {
				w.write(b, fmt.Sprintf("%s/%s-%d.replay", level.ID, medal, i), data)
				ticks += run.Result.Ticks
			}
		}
		w.time(b, level.ID, ticks, "verify", level.ID)
	}
}
