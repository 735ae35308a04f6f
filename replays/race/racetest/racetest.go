// Package racetest makes levels and runs for tests of races. Only tests import it.
package racetest

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
)

// Course makes a level of the rows of a map.
func Course(t testing.TB, name string, rows ...string) *domain.Course {
	t.Helper()
	return CourseWith(t, name, "", rows...)
}

// CourseWith is Course with more of a level file after the map.
func CourseWith(t testing.TB, name, more string, rows ...string) *domain.Course {
	t.Helper()
	level, err := levelfile.Parse(name, fmt.Appendf(nil, "name = %q\nmap = '''\n%s\n'''\n%s", name, strings.Join(rows, "\n"), more))
	if err != nil {
		t.Fatal(err)
	}
	course, err := domain.NewCourse(level)
	if err != nil {
		t.Fatal(err)
	}
	return course
}

// Lane is a flat level with spikes behind the start and a checkpoint half way.
// Holding right finishes it in about five seconds.
func Lane(t testing.TB) *domain.Course {
	gap := strings.Repeat(".", 27)
	return Course(t, "Lane", gap, gap, gap, "^...S"+gap+"C"+gap+"G..", strings.Repeat("#", 63))
}

// Gauntlet is a level ten screens long with enemies, hazards and checkpoints throughout.
func Gauntlet(t testing.TB) *domain.Course {
	row := func(start, part, end string) string { return start + strings.Repeat(part, 10) + end }
	return Course(t, "Gauntlet",
		row("....", "........................................", "...."),
		row("....", "............F..................T........", "..G."),
		row("....", "......$.......................===.......", "..G."),
		row("....", ".....===.............%%%..............C.", "..G."),
		row("....", "......................................C.", "..G."),
		row(".S..", "..........W.....##....^...W......H....C.", "..G."),
		row("####", "########################################", "####"))
}

// Sprawl is a level of any size from 64x16, with floors all over it, and as many enemies and shards as a level may have.
func Sprawl(t testing.TB, width, height int) *domain.Course {
	floor := [...]string{"................", "................", "..........==....", "................", "...............^", "######..########", "######..########"}
	var rows []string
	for row := range height {
		tiles := []byte(strings.Repeat(floor[row%len(floor)], width/len(floor[0])))
		for col := 20; col < len(tiles) && row%len(floor) == 4; col += max(16, width*height/len(floor)/domain.MaxPieces/16*16+16) {
			tiles[col] = "W$HT"[(row+col/16)%4]
		}
		rows = append(rows, string(tiles))
	}
	rows[4], rows[11] = "S"+rows[4][1:], rows[11][:len(rows[11])-1]+"G"
	return Course(t, "Sprawl", rows...)
}

// Move is the command to push the stick fully left, for -1, or right, for 1.
func Move(tick domain.Tick, way domain.Axis) domain.Command {
	return domain.Command{Tick: tick, Kind: domain.Move, X: way * domain.FullTilt}
}

// Run records commands until the goal or a tick, with a runner for each name.
func Run(course *domain.Course, names string, ticks domain.Tick, commands ...domain.Command) *replays.Replay {
	var runners []replays.Runner
	for name := range strings.SplitSeq(names, ",") {
		runners = append(runners, replays.Runner{Name: name, Driver: replays.Script})
	}
	slices.SortFunc(commands, domain.Command.Compare)
	return replays.Record(replays.NewSetup(course, "", runners...), commands, ticks)
}

// Sprint waits until a tick and then holds right.
func Sprint(course *domain.Course, name string, wait domain.Tick) *replays.Replay {
	return Run(course, name, wait+600, Move(wait, 1))
}

// Crowd is so many different runs that head right, jumping, dashing and swinging at random.
func Crowd(course *domain.Course, runs int, ticks domain.Tick) (crowd []*replays.Replay) {
	moves := [...]domain.Command{
		{Kind: domain.Jump, Arg: domain.Press}, {Kind: domain.Jump, Arg: domain.Press}, {Kind: domain.Jump, Arg: domain.Release},
		{Kind: domain.UseAbility, Arg: domain.Dash}, {Kind: domain.Attack},
	}
	for i := range runs {
		random := rand.New(rand.NewPCG(uint64(i), 1))
		commands := []domain.Command{Move(domain.Tick(random.IntN(30)), 1)}
		for tick := commands[0].Tick + 1; tick < ticks; tick += 1 + domain.Tick(random.IntN(18)) {
			move := moves[random.IntN(len(moves))]
			move.Tick = tick
			commands = append(commands, move)
		}
		crowd = append(crowd, Run(course, fmt.Sprint("Ghost ", i+1), ticks, commands...).Plain())
	}
	return crowd
}

// Tampered is a traced run with a jump slipped in, so that it diverges at the next tick.
func Tampered(r *replays.Replay, tick domain.Tick) *replays.Replay {
	changed := *r
	changed.Commands = append(slices.Clone(r.Commands), domain.Command{Tick: tick, Kind: domain.Jump, Arg: domain.Press})
	slices.SortFunc(changed.Commands, domain.Command.Compare)
	return &changed
}

// Hashes are those of straight play, by tick.
func Hashes(r *replays.Replay) []uint64 {
	w, script := r.NewWorld(), domain.NewScript(r.Commands)
	hashes := []uint64{w.Hash()}
	for w.Tick < r.Result.Ticks {
		w.Advance(script)
		hashes = append(hashes, w.Hash())
	}
	return hashes
}

// Save writes runs into a folder, each named after its player, and returns their paths.
func Save(t testing.TB, folder string, runs ...*replays.Replay) (paths []string) {
	t.Helper()
	for _, r := range runs {
		path := filepath.Join(folder, r.Player()+replays.Extension)
		if err := replays.Save(path, r); err != nil {
			t.Fatal(err)
		}
		paths = append(paths, path)
	}
	return paths
}
