package bots_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

const builtIn = "../assets/levels"

func courseOf(t testing.TB, level *domain.Level) *domain.Course {
	t.Helper()
	course, err := domain.NewCourse(level)
	if err != nil {
		t.Fatal(err)
	}
	return course
}

func parse(t testing.TB, name, text string) *domain.Course {
	t.Helper()
	level, err := levelfile.Parse(name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return courseOf(t, level)
}

func drawn(t testing.TB, rows ...string) *domain.Course {
	t.Helper()
	return parse(t, "drawn.toml", "map = '''\n"+strings.Join(rows, "\n")+"\n'''\n")
}

func load(t testing.TB, path string) *domain.Course {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, filepath.Base(path), string(text))
}

func awkward(t testing.TB, name string) *domain.Course {
	t.Helper()
	return load(t, filepath.Join("testdata", name+levelfile.Extension))
}

// folder loads every level in a folder.
func folder(t testing.TB, dir string) (courses []*domain.Course) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*"+levelfile.Extension))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no levels in %s: %v", dir, err)
	}
	for _, path := range paths {
		courses = append(courses, load(t, path))
	}
	return courses
}

func start(course *domain.Course, runners int) *domain.World {
	return domain.NewWorld(course, domain.StandardTuning(), course.Level().Seed, runners)
}

// replay plays commands in a copy of a world, checks that actor finishes at
// exactly the claimed tick, and counts their events.
func replay(t testing.TB, from *domain.World, actor domain.Actor, commands []domain.Command, claimed domain.Tick) (counts [domain.NumEventKinds]int) {
	t.Helper()
	for i, c := range commands {
		if err := c.Validate(); err != nil || c.Actor != actor || i > 0 && commands[i-1].Compare(c) >= 0 {
			t.Fatalf("command %d, %+v, is invalid or out of order: %v", i, c, err)
		}
	}
	w, script := from.Clone(), domain.NewScript(commands)
	for w.Tick < claimed {
		for _, e := range w.Advance(script) {
			if e.Actor == actor {
				counts[e.Kind]++
			}
		}
	}
	if got := w.Runners[actor].FinishedAt; got != claimed || got == 0 {
		t.Fatalf("the commands finish at tick %d, but the bot claimed %d", got, claimed)
	}
	return counts
}

// mustSolve plans a solo run and checks it.
func mustSolve(t testing.TB, course *domain.Course, bot bots.Bot, options bots.Options) bots.Result {
	t.Helper()
	w := start(course, 1)
	result := bots.Solve(t.Context(), w, bot, options)
	if !result.Finished {
		t.Fatalf("%s found no route through %q; it got to %+v", bot, course.Level().Name, result.Closest)
	}
	replay(t, w, 0, result.Commands, result.Ticks)
	return result
}
