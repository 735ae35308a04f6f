package scenes_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

const titleText = "Outrun yourself."

// hurdle has a checkpoint, and spikes that a runner who only holds right dies on.
const hurdle = `name = "Hurdle"
map = '''
..................................
..................................
..................................
..................................
..................................
..................................
........C......................G..
.S......C.......^^.............G..
##################################
'''
[medals]
ace = 1
gold = 2
silver = 4
bronze = 8
`

// clearHurdle is a run that jumps the spikes and then dashes.
var clearHurdle = []domain.Command{
	{Tick: 0, Kind: domain.Move, X: domain.FullTilt},
	{Tick: 66, Kind: domain.Jump, Arg: domain.Press},
	{Tick: 86, Kind: domain.Jump, Arg: domain.Release},
	{Tick: 110, Kind: domain.UseAbility, Arg: domain.Dash},
}

func writeLevel(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "level.toml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// homeWithLevel is a data folder whose player has made one level.
func homeWithLevel(t *testing.T, text string) string {
	t.Helper()
	home := t.TempDir()
	if err := os.CopyFS(filepath.Join(home, "levels"), os.DirFS(filepath.Dir(writeLevel(t, text)))); err != nil {
		t.Fatal(err)
	}
	return home
}

// hands works one device, by the default bindings.
type hands struct {
	steer                       func(x, y domain.Axis)
	jump, dash, attack, confirm func(down bool)
}

func keyboardHands(g *windowtest.Game) hands {
	return keyHands(func(key ebiten.Key, down bool) {
		if down {
			g.Hold(key)
		} else {
			g.Release(key)
		}
	})
}

// keyHands calls set when a key goes down or up.
func keyHands(set func(key ebiten.Key, down bool)) hands {
	key := func(k ebiten.Key) func(bool) {
		held := false
		return func(down bool) {
			if down != held {
				set(k, down)
			}
			held = down
		}
	}
	left, right, up, down := key(ebiten.KeyArrowLeft), key(ebiten.KeyArrowRight), key(ebiten.KeyArrowUp), key(ebiten.KeyArrowDown)
	steer := func(x, y domain.Axis) {
		left(x < 0)
		right(x > 0)
		up(y < 0)
		down(y > 0)
	}
	return hands{steer, key(ebiten.KeySpace), key(ebiten.KeyX), key(ebiten.KeyZ), key(ebiten.KeyEnter)}
}

func padHands(pad *windowtest.Pad) hands {
	button := func(b windowtest.Button) func(bool) {
		return func(down bool) {
			if down {
				pad.Hold(b)
			} else {
				pad.Release(b)
			}
		}
	}
	steer := func(x, y domain.Axis) {
		pad.Tilt(windowtest.StickX, float64(x)/float64(domain.FullTilt))
		pad.Tilt(windowtest.StickY, float64(y)/float64(domain.FullTilt))
	}
	bottom := button(windowtest.FaceBottom)
	return hands{steer, bottom, button(windowtest.FaceRight), button(windowtest.FaceLeft), bottom}
}

// perform presses what each command of some ticks stands for, and then lets go.
func (h hands) perform(wait func(ticks int), commands []domain.Command, ticks domain.Tick) {
	for tick := range ticks {
		h.dash(false)
		h.attack(false)
		for _, c := range commands[domain.FirstAt(commands, tick):domain.FirstAt(commands, tick+1)] {
			switch c.Kind {
			case domain.Move:
				h.steer(c.X, c.Y)
			case domain.Jump:
				h.jump(c.Arg == domain.Press)
			case domain.UseAbility:
				h.dash(true)
			default:
				h.attack(true)
			}
		}
		wait(1)
	}
	h.steer(0, 0)
	h.jump(false)
	wait(1)
}

func (h hands) tapConfirm(g *windowtest.Game) {
	h.confirm(true)
	g.Tick(1)
	h.confirm(false)
	g.Tick(1)
}

// savedRuns loads the runs of a category, oldest first.
func savedRuns(t *testing.T, home, category string) (runs []*replays.Replay) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(home, "runs", category, "*", "*"+replays.Extension))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		run, err := replays.Load(file)
		if err != nil {
			t.Fatal(err)
		}
		runs = append(runs, run)
	}
	return runs
}

// bugReport presses the key for one, and returns it once it is saved.
func bugReport(t *testing.T, g *windowtest.Game, home string) *replays.Replay {
	t.Helper()
	earlier := len(savedRuns(t, home, "reports"))
	g.Tap(ebiten.KeyF8)
	g.WaitUntil("a bug report", func() bool { return len(savedRuns(t, home, "reports")) > earlier })
	return savedRuns(t, home, "reports")[earlier]
}

// verifyAll runs the verifier, with no display, on everything that was saved.
func verifyAll(t *testing.T, home string) {
	t.Helper()
	if result := windowtest.Run(t, home, "verify", filepath.Join(home, "runs")); result.Status != 0 {
		t.Fatalf("the saved runs do not verify: %+v", result)
	}
}
