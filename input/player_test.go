package input_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
)

// game is a rig whose Player drives a runner along a floor.
type game struct {
	*rig
	t      testing.TB
	player *input.Player
	world  *domain.World
}

const plainFloor = "S......................................G"

// newGame takes the row of tiles that stands on the floor.
func newGame(t testing.TB, row string) *game {
	t.Helper()
	tiles := strings.Repeat(".", 6*len(row)) + row + strings.Repeat("#", len(row))
	course, err := domain.NewCourse(&domain.Level{Width: len(row), Height: 8, Tiles: []domain.Tile(tiles)})
	if err != nil {
		t.Fatal(err)
	}
	r := newRig()
	return &game{r, t, input.NewPlayer(r.Devices, nil, 0), domain.NewWorld(course, domain.StandardTuning(), 1, 1)}
}

// tick runs an Update that steps the world, and describes its commands.
func (g *game) tick() string {
	g.t.Helper()
	g.update()
	commands := g.player.Commands(g.world, nil)
	var words []string
	for i, c := range commands {
		if err := c.Validate(); err != nil || i > 0 && commands[i-1].Compare(c) >= 0 {
			g.t.Fatalf("commands %v are invalid or out of order: %v", commands, err)
		}
		if c.Kind == domain.Move {
			words = append(words, fmt.Sprintf("move %d,%d", c.X, c.Y))
		} else {
			words = append(words, strings.TrimSpace(c.Kind.String()+" "+c.Arg.String()))
		}
	}
	g.world.Step(commands)
	return strings.Join(words, "; ")
}

// expect runs a tick for each description.
func (g *game) expect(want ...string) {
	g.t.Helper()
	for _, commands := range want {
		if got := g.tick(); got != commands {
			g.t.Errorf("tick %d: got %q, want %q", g.world.Tick-1, got, commands)
		}
	}
}

func TestATapInsideOneTickIsNeitherLostNorLeftHeld(t *testing.T) {
	g := newGame(t, plainFloor)
	g.tap(ebiten.KeySpace, ebiten.KeyD)
	g.expect("move 1000,0; jump press", "move 0,0; jump release", "")
}

func TestDashAndFrostInOneTickBothHappen(t *testing.T) {
	g := newGame(t, plainFloor)
	g.tap(ebiten.KeyX, ebiten.KeyV)
	g.expect("ability dash", "ability frost", "")
}

func TestRespawnComesFromItsKeyOrAMenuAndOnlyOnce(t *testing.T) {
	g := newGame(t, plainFloor)
	g.tap(ebiten.KeyY)
	g.expect("") // there is nothing to give up yet
	g.tap(ebiten.KeyY, ebiten.KeyX)
	g.expect("ability respawn", "")
	g.player.Respawn()
	g.player.Resume()
	g.expect("ability respawn", "")
}

func TestAClickOfTheStickRespawnsOnlyWhenItIsNotSteering(t *testing.T) {
	g := newGame(t, plainFloor)
	pad := g.pad(g.plug(xbox))
	g.expect("")
	pad.Axes[0], pad.Buttons[ebiten.StandardGamepadButtonLeftStick] = 1, true
	g.expect("move 1000,0")
	pad.Axes[0], pad.Buttons[ebiten.StandardGamepadButtonLeftStick] = 0, false
	g.expect("move 0,0")
	pad.Buttons[ebiten.StandardGamepadButtonLeftStick] = true
	g.expect("ability respawn", "")
}

func TestSlowMotionLosesNoTapBetweenTicks(t *testing.T) {
	g := newGame(t, plainFloor)
	g.tap(ebiten.KeySpace, ebiten.KeyA, ebiten.KeyZ)
	g.update()
	g.expect("move -1000,0; jump press; attack")
	g.update()
	g.expect("move 0,0; jump release", "")
}

func TestASecondJumpKeyJumpsAgainAndTheJumpEndsWithTheLast(t *testing.T) {
	g := newGame(t, plainFloor)
	g.press(ebiten.KeySpace)
	g.expect("jump press", "")
	g.press(ebiten.KeyC)
	g.expect("jump press")
	g.release(ebiten.KeySpace)
	g.expect("")
	g.release(ebiten.KeyC)
	g.expect("jump release")
}

func TestOfLeftAndRightTheLaterWinsAndBothAtOnceCancel(t *testing.T) {
	g := newGame(t, plainFloor)
	g.press(ebiten.KeyA, ebiten.KeyD)
	g.expect("")
	g.release(ebiten.KeyA)
	g.expect("move 1000,0")
	g.press(ebiten.KeyArrowLeft)
	g.expect("move -1000,0", "")
	g.release(ebiten.KeyArrowLeft)
	g.expect("move 1000,0")
}

func TestResumeReadsHeldStateAfreshAndIgnoresTheConfirmingPress(t *testing.T) {
	g := newGame(t, plainFloor)
	pad := g.pad(g.plug(xbox))
	g.press(ebiten.KeyD, ebiten.KeyC)
	g.expect("move 1000,0; jump press")

	// While paused, the player lets go of both, backs out of a menu and holds left.
	g.release(ebiten.KeyD, ebiten.KeyC)
	pad.Buttons[faceRight], pad.Axes[0] = true, -1
	g.update()
	g.player.Resume()
	g.expect("move -1000,0; jump release")

	pad.Buttons[faceBottom] = true
	g.update()
	g.player.Resume()
	g.expect("", "")
	pad.Buttons[faceBottom] = false
	g.expect("")
	pad.Buttons[faceBottom] = true
	g.expect("jump press")
}

func TestADirectionHeldThroughARestartSteersTheNewRunner(t *testing.T) {
	g := newGame(t, plainFloor)
	start := g.world.Clone()
	g.press(ebiten.KeyD, ebiten.KeySpace)
	g.expect("move 1000,0; jump press", "")
	g.world = start
	g.player.Resume()
	g.expect("move 1000,0", "")
}

func TestTheWorldWaitsForAnInputThatThenActsAtOnce(t *testing.T) {
	g := newGame(t, plainFloor)
	g.pad(g.plug(xbox)).Axes[0] = 0.15
	g.tap(ebiten.KeyG, ebiten.KeyQ, ebiten.KeyEnter)
	g.update()
	if g.player.Ready() {
		t.Fatal("a drifting stick or an unrelated key started the run")
	}
	g.tap(ebiten.KeyX)
	g.update()
	if !g.player.Ready() {
		t.Fatal("a dash did not start the run")
	}
	if got := g.player.Commands(g.world, nil); len(got) != 1 || got[0].Arg != domain.Dash {
		t.Errorf("the first commands are %v", got)
	}
}

func TestAttackInteractsOnlyWhileAPromptShows(t *testing.T) {
	for row, want := range map[string]string{"SL...G": "attack; interact", "S...LG": "attack", "S..@.G": "attack", "SD...G": "attack; interact", "@SD..G": "attack"} {
		g := newGame(t, row)
		g.tap(ebiten.KeyZ)
		g.expect(want)
	}
}

func TestTheSelectedItemIsAlwaysOneThatIsHeld(t *testing.T) {
	g := newGame(t, plainFloor)
	inventory := &g.world.Runners[0].Inventory
	expectItem := func(want domain.Arg) {
		t.Helper()
		g.tick()
		if got := g.player.Item(g.world); got != want {
			t.Errorf("selected %q, want %q", got, want)
		}
	}
	expectItem(domain.NoArg)
	inventory.Bombs = 1
	expectItem(domain.Bomb)
	inventory.Heals = 1
	expectItem(domain.Bomb)
	g.tap(ebiten.KeyQ)
	expectItem(domain.Heal)
	g.tap(ebiten.KeyQ)
	expectItem(domain.Bomb)
	g.tap(ebiten.KeyF)
	g.expect("item bomb")
	expectItem(domain.Heal)
}

func TestAVersusPlayerHearsOnlyTheirOwnPadEvenAfterItIsReplugged(t *testing.T) {
	g := newGame(t, plainFloor)
	own, rival := g.plug(xbox), g.plug(xbox)
	g.update()
	g.player.Use(g.All()[1])
	g.press(ebiten.KeyD)
	g.pad(rival).Buttons[faceBottom] = true
	g.pad(own).Axes[0] = -1
	g.expect("move -1000,0")
	g.unplug(own)
	g.expect("move 0,0")
	g.pad(g.plug(xbox)).Buttons[faceRight] = true
	g.expect("ability dash")
}

func TestEveryKindOfDeviceGivesTheSameCommands(t *testing.T) {
	// Jump, dash, attack, interact, next item, frost and use item are pad buttons 0 to 6.
	buttons := []ebiten.Key{ebiten.KeySpace, ebiten.KeyX, ebiten.KeyZ, ebiten.KeyE, ebiten.KeyQ, ebiten.KeyV, ebiten.KeyF}
	keys, stick, dpad, raw := newGame(t, plainFloor), newGame(t, plainFloor), newGame(t, plainFloor), newGame(t, plainFloor)
	pads := []*input.PadState{stick.pad(stick.plug(xbox)), dpad.pad(dpad.plug(xbox)), raw.pad(raw.plug(generic))}
	raw.update()
	setKey := func(key ebiten.Key, down bool) {
		keys.hardware.Keys[key] = input.Switch{Down: down, Struck: down && !keys.hardware.Keys[key].Down}
	}
	random := rand.New(rand.NewPCG(1, 2))
	var all []string
	for range 500 {
		x, y := float64(random.IntN(3)-1), float64(random.IntN(3)-1)
		for i, held := range []bool{y < 0, y > 0, x < 0, x > 0} {
			setKey([]ebiten.Key{ebiten.KeyW, ebiten.KeyS, ebiten.KeyA, ebiten.KeyD}[i], held)
			pads[1].Buttons[int(ebiten.StandardGamepadButtonLeftTop)+i] = held
		}
		round := max(math.Hypot(x, y), 1)
		pads[0].Axes[0], pads[0].Axes[1] = x/round, y/round
		pads[2].Axes[0], pads[2].Axes[1] = x, y
		button, down := random.IntN(len(buttons)), random.IntN(2) == 0
		setKey(buttons[button], down)
		for _, pad := range pads {
			pad.Buttons[button] = down
		}
		want := keys.tick()
		all = append(all, want)
		for _, g := range []*game{stick, dpad, raw} {
			g.expect(want)
		}
	}
	if !slices.Contains(all, "move -1000,1000; ability dash") {
		t.Error("the inputs never dashed along a full diagonal")
	}
}

func BenchmarkUpdateOfAPlayerWithAPad(b *testing.B) {
	g := newGame(b, plainFloor)
	g.pad(g.plug(xbox)).Axes[0] = 0.7
	var commands []domain.Command
	b.ReportAllocs()
	for b.Loop() {
		g.Feed(&g.hardware)
		commands = g.player.Commands(g.world, commands[:0])
	}
}
