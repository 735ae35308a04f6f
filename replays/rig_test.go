package replays_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
)

const (
	second = domain.TicksPerSecond
	minute = 60 * second
	hour   = 60 * minute
)

// The goals of yard and arena are walled off, so a run there lasts as long as a test wants.
const (
	yard = `
..............................#...
.......====...................#...
..................###.........#...
............#.................#...
.S..........#.......##........#.G.
##################################`

	arena = `
.....T..............T.................#...
....###.....F......###......F.........#...
........................W.W...........#...
........%%%%...........======.........#...
.S..H...W...W..X..C..W..B...W..^..T...#.G.
##########################################`

	sprint = `
........................................
........................................
........................................
........................................
.S.....$......C...........^.....C.....G.
########################################`
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func courseOf(drawing string) *domain.Course {
	return must(domain.NewCourse(must(levelfile.Parse("test.toml", []byte("map = '''\n"+drawing+"\n'''")))))
}

func setupOf(drawing string, runners int) replays.Setup {
	return replays.NewSetup(courseOf(drawing), "", slices.Repeat([]replays.Runner{{Name: "Ada"}}, runners)...)
}

// masher presses keys at random, about 6 times a second for each runner.
type masher struct{ dice *rand.Rand }

func newMasher(seed uint64) masher { return masher{rand.New(rand.NewPCG(seed, 0))} }

func (m masher) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	for actor := range w.Runners {
		c := domain.Command{Tick: w.Tick, Actor: domain.Actor(actor)}
		switch roll := m.dice.IntN(100); {
		case roll >= 10:
			continue
		case roll < 4:
			c.X, c.Y = domain.Axis(m.dice.IntN(3)-1)*domain.FullTilt, domain.Axis(m.dice.IntN(3)-1)*domain.FullTilt
		case roll < 8 && w.Runners[actor].JumpHeld:
			c.Kind, c.Arg = domain.Jump, domain.Release
		case roll < 8:
			c.Kind, c.Arg = domain.Jump, domain.Press
		case roll < 9:
			c.Kind, c.Arg = domain.UseAbility, domain.Dash+domain.Arg(m.dice.IntN(2))
		default:
			c.Kind = domain.Attack
		}
		dst = append(dst, c)
	}
	return dst
}

// mashed is a traced run of random keys.
func mashed(drawing string, runners int, ticks domain.Tick, seed uint64) *replays.Replay {
	r := replays.NewRecorder(setupOf(drawing, runners))
	r.Play(newMasher(seed), ticks)
	return r.Traced()
}

// trembling is a run in which both axes change on every tick.
func trembling(drawing string, ticks domain.Tick) *replays.Replay {
	dice, commands := rand.New(rand.NewPCG(1, 0)), make([]domain.Command, ticks)
	for tick := range ticks {
		commands[tick] = domain.Command{Tick: tick, X: domain.Axis(dice.IntN(2001) - 1000), Y: domain.Axis(dice.IntN(2001) - 1000)}
	}
	return replays.Record(setupOf(drawing, 1), commands, ticks)
}

// sprinter runs right on sprint, dies on its spikes once, and then jumps them.
type sprinter struct{}

func (sprinter) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	if w.Tick == 0 {
		dst = append(dst, domain.Command{X: domain.FullTilt})
	}
	if r := &w.Runners[0]; r.Deaths > 0 && r.X.Tiles() == 24 && !r.JumpHeld {
		dst = append(dst, domain.Command{Tick: w.Tick, Kind: domain.Jump, Arg: domain.Press})
	}
	return dst
}

// sprinted is a traced run that finishes.
func sprinted() *replays.Replay {
	r := replays.NewRecorder(setupOf(sprint, 1))
	r.Play(sprinter{}, minute)
	return r.Traced()
}

// throughFile is the replay as another program would read it. It fails unless that verifies.
func throughFile(t *testing.T, r *replays.Replay) *replays.Replay {
	t.Helper()
	read := must(replays.Decode(must(replays.Encode(r))))
	if err := replays.Verify(read); err != nil {
		t.Fatal(err)
	}
	return read
}

func divergenceOf(t *testing.T, r *replays.Replay) *replays.Divergence {
	t.Helper()
	d, diverged := errors.AsType[*replays.Divergence](replays.Verify(r))
	if !diverged {
		t.Fatal("the replay verifies, and should not")
	}
	return d
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %#v, want %#v", what, got, want)
	}
}

func refused(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}
