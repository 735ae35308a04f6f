package input_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
)

var everyButton = input.TouchOffer{Playing: true, Frost: true, Interact: true, Item: true, NextItem: true, Practice: true}

// openGround is where a left thumb is clear of the waiting stick.
var openGround = image.Pt(160, 180)

// newPhone is a game on a wide phone, on which a point is a pixel.
func newPhone(t *testing.T) *game {
	g := newGame(t, plainFloor)
	g.hardware.TouchFirst = true
	g.Fit(780, 360)
	g.OfferTouch(everyButton)
	g.update()
	return g
}

func (r *rig) touch(finger int, at image.Point, phases ...input.TouchPhase) {
	for _, phase := range phases {
		r.hardware.Touches = append(r.hardware.Touches, input.Touch{Finger: finger, Phase: phase, At: at})
	}
}

func (g *game) button(a input.Action) image.Point {
	g.t.Helper()
	for _, b := range g.TouchControls().Buttons {
		if b.Action == a {
			return b.Centre
		}
	}
	g.t.Fatalf("no button is %v", a)
	return image.Point{}
}

func TestTouchesGiveTheSameCommandsAsKeys(t *testing.T) {
	phone, desk, random := newPhone(t), newGame(t, plainFloor), rand.New(rand.NewPCG(1, 5))
	controls := []struct {
		action input.Action
		key    ebiten.Key
	}{
		{input.Jump, ebiten.KeySpace}, {input.Dash, ebiten.KeyX}, {input.Attack, ebiten.KeyZ},
		{input.Frost, ebiten.KeyV}, {input.Interact, ebiten.KeyE}, {input.UseItem, ebiten.KeyF},
	}
	phone.touch(-1, openGround, input.TouchBegan)
	busy := 0
	for tick := range 3000 {
		if random.IntN(6) == 0 {
			way := image.Pt(random.IntN(3)-1, random.IntN(3)-1)
			phone.touch(-1, openGround.Add(way.Mul(24)), input.TouchMoved)
			for key, down := range map[ebiten.Key]bool{ebiten.KeyA: way.X < 0, ebiten.KeyD: way.X > 0, ebiten.KeyW: way.Y < 0, ebiten.KeyS: way.Y > 0} {
				desk.hardware.Keys[key] = input.Switch{Down: down, Struck: down && !desk.hardware.Keys[key].Down}
			}
		}
		for finger, c := range controls {
			if !desk.hardware.Keys[c.key].Down && random.IntN(20) == 0 {
				desk.press(c.key)
				phone.touch(finger, phone.button(c.action), input.TouchBegan)
			}
			if desk.hardware.Keys[c.key].Down && random.IntN(4) == 0 {
				desk.release(c.key)
				phone.touch(finger, phone.button(c.action), input.TouchEnded)
			}
		}
		got, want := phone.tick(), desk.tick()
		if got != want {
			t.Fatalf("tick %d: touches gave %q, and keys %q", tick, got, want)
		}
		if got != "" {
			busy++
		}
	}
	if busy < 500 {
		t.Errorf("only %d ticks had commands", busy)
	}
}

func TestAThumbSlidesFromDashToJumpAndMayDriftOrMiss(t *testing.T) {
	g := newPhone(t)
	g.touch(0, g.button(input.Dash).Add(image.Pt(-20, 40)), input.TouchBegan)
	g.expect("ability dash")
	g.touch(0, g.button(input.Jump).Add(image.Pt(-30, 0)), input.TouchMoved)
	g.expect("jump press", "")
	g.touch(0, g.button(input.Jump).Add(image.Pt(50, 50)), input.TouchMoved)
	g.expect("")
	g.touch(0, g.button(input.UseItem), input.TouchMoved) // a bomb is not spent in passing
	g.expect("")
	g.touch(0, g.button(input.UseItem), input.TouchEnded)
	g.expect("jump release")
}

func TestTheStickForgivesAnArcAndTurnsRoundQuickly(t *testing.T) {
	g := newPhone(t)
	g.touch(0, openGround, input.TouchBegan)
	for _, step := range []struct {
		x, y int
		want string
	}{{6, 5, ""}, {24, -12, "move 1000,0"}, {24, -16, ""}, {140, -16, ""}, {88, -16, "move -1000,0"}} {
		g.touch(0, openGround.Add(image.Pt(step.x, step.y)), input.TouchMoved)
		g.expect(step.want)
	}
}

func TestATapOnTheWaitingSticksArrowSteersEvenInsideOneTick(t *testing.T) {
	g := newPhone(t)
	g.touch(0, g.TouchControls().Stick.Centre.Add(image.Pt(40, 0)), input.TouchBegan, input.TouchEnded)
	g.touch(0, g.button(input.Jump), input.TouchBegan, input.TouchEnded)
	g.expect("move 1000,0; jump press", "move 0,0; jump release", "")
}

func TestNothingSticksWhenTouchesAreCancelledOrThePageIsHidden(t *testing.T) {
	for _, interrupt := range []func(*game){
		func(g *game) {
			g.touch(0, openGround, input.TouchCancelled)
			g.touch(1, openGround, input.TouchCancelled)
		},
		func(g *game) { g.hardware.Unfocused = true },
	} {
		g := newPhone(t)
		g.touch(0, openGround, input.TouchBegan)
		g.touch(0, openGround.Add(image.Pt(30, 0)), input.TouchMoved)
		g.touch(1, g.button(input.Jump), input.TouchBegan)
		g.expect("move 1000,0; jump press")
		interrupt(g)
		g.expect("move 0,0; jump release")
		g.hardware.Unfocused = false
		g.expect("")
	}
}

func TestRestartNeedsAWholeTapOnIt(t *testing.T) {
	g := newPhone(t)
	on := g.button(input.Restart)
	off := on.Add(image.Pt(34, 0))
	for _, try := range []struct {
		from, to image.Point
		end      input.TouchPhase
		want     bool
	}{{on, off, input.TouchEnded, false}, {off, on, input.TouchEnded, false}, {on, on, input.TouchCancelled, false}, {on, on, input.TouchEnded, true}} {
		g.touch(0, try.from, input.TouchBegan)
		g.update()
		early := g.Pressed(input.Restart)
		g.touch(0, try.to, input.TouchMoved, try.end)
		if g.update(); early || g.Pressed(input.Restart) != try.want {
			t.Errorf("%+v: restart is %v on landing and %v on lifting", try, early, g.Pressed(input.Restart))
		}
	}
}

func TestTouchControlsShowOnlyWhileTheTouchScreenIsInUse(t *testing.T) {
	g := newGame(t, plainFloor)
	g.Fit(780, 360)
	g.OfferTouch(everyButton)
	expect := func(when string, shown bool, jump string) {
		t.Helper()
		if g.update(); (len(g.TouchControls().Buttons) > 0) != shown || g.Label(input.Jump) != jump {
			t.Errorf("%s: there are %d buttons, and jump is %q", when, len(g.TouchControls().Buttons), g.Label(input.Jump))
		}
	}
	if expect("at a desk", false, "Space"); g.Surface() != canvas.XYWH(0, 0, canvas.Width, canvas.Height) {
		t.Errorf("the surface is %v", g.Surface())
	}
	g.hardware.TouchFirst = true
	expect("on a phone", true, "Jump")
	g.tap(ebiten.KeyD)
	expect("after a key", false, "Space")
	g.touch(0, openGround, input.TouchBegan)
	expect("after a touch", true, "Jump")
}

func TestTouchControlsFitEveryPhoneWithoutOverlapping(t *testing.T) {
	for _, page := range []image.Point{{844, 390}, {750, 290}, {667, 375}, {568, 320}, {390, 664}, {360, 800}, {820, 1180}, {1180, 820}} {
		for _, offer := range []input.TouchOffer{everyButton, {Back: true}} {
			g := newPhone(t)
			g.OfferTouch(offer)
			surface, controls := g.Fit(page.X, page.Y), g.TouchControls()
			circles := append([]input.TouchButton{{Centre: controls.Stick.Centre, Radius: controls.Stick.Radius}}, controls.Buttons...)
			for i, a := range circles {
				if !a.Area().In(surface) {
					t.Errorf("%v: %v is off the page", page, a.Action)
				}
				for _, b := range circles[:i] {
					if way, room := a.Centre.Sub(b.Centre), a.Radius+b.Radius; b.Radius > 0 && way.X*way.X+way.Y*way.Y < room*room {
						t.Errorf("%v: %v overlaps %v", page, a.Action, b.Action)
					}
				}
			}
		}
	}
}

func TestATapThatAKeyInterruptsDoesNotClickAtTheNextTouch(t *testing.T) {
	g := newPhone(t)
	g.OfferTouch(input.TouchOffer{})
	g.touch(1, openGround, input.TouchBegan)
	g.update()
	g.tap(ebiten.KeyArrowDown)
	g.update()
	g.touch(1, openGround, input.TouchEnded)
	g.update()

	g.touch(2, image.Pt(400, 50), input.TouchBegan)
	if g.update(); g.Mouse().Left.Pressed {
		t.Errorf("a finger that only landed clicked at %v", g.Mouse().At)
	}
}
