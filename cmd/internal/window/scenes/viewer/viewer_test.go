package viewer

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func busyRun(t *testing.T) *replays.Replay { return racetest.Crowd(racetest.Gauntlet(t), 1, 900)[0] }

// stumble dies once on the lane's spikes and then finishes.
func stumble(t *testing.T) *replays.Replay {
	return racetest.Run(racetest.Lane(t), "Ann", 900, racetest.Move(20, -1), racetest.Move(70, 1))
}

func TestEverySpeedEndsOnTheSameHashBothWays(t *testing.T) {
	run := busyRun(t)
	hashes := racetest.Hashes(run)
	for _, speed := range speeds {
		r := watch(t, run)
		r.clock.speed = speed
		for _, end := range []domain.Tick{run.Result.Ticks, 0} {
			for !r.clock.paused {
				if r.Tick(1); r.world().Hash() != hashes[r.clock.tick] {
					t.Fatalf("%s differs from straight play at tick %d", r.clock.speedLabel(), r.clock.tick)
				}
			}
			if r.world().Tick != end {
				t.Fatalf("%s stopped at tick %d, want %d", r.clock.speedLabel(), r.world().Tick, end)
			}
			r.clock.reverse()
		}
	}
}

func TestScrubbingInAnyOrderGivesTheHashOfStraightPlay(t *testing.T) {
	run := busyRun(t)
	r, hashes, random := watch(t, run), racetest.Hashes(run), rand.New(rand.NewPCG(1, 2))
	r.Hardware.Cursor = track.Min
	r.HoldMouse(ebiten.MouseButtonLeft)
	for range 500 {
		x := random.IntN(640)
		r.Hardware.Cursor = image.Pt(x, random.IntN(360)) // a drag may stray from the track
		r.Tick(2)
		if want := r.deck.timeline.tickAt(x); r.world().Tick != want || r.world().Hash() != hashes[want] {
			t.Fatalf("dragging to tick %d shows tick %d, or another state", want, r.world().Tick)
		}
	}
	r.Hardware.Cursor, r.Hardware.MouseButtons[ebiten.MouseButtonLeft].Down = track.Min, false
	r.clock.seek(0)
	if r.Tick(10); r.world().Tick < 9 {
		t.Error("play did not go on after the drag")
	}
}

func TestNoDrawAndNoSettingChangesAHash(t *testing.T) {
	crowd := racetest.Crowd(racetest.Gauntlet(t), 3, 150)
	r := watch(t, crowd...)
	for i := 0; !r.clock.paused; i++ {
		r.Settings = settings.Default()
		r.Settings.Shake, r.Settings.Flashes, r.Settings.ColorBlind, r.cast.Details = i&1 > 0, i&2 > 0, i&4 > 0, i&8 > 0
		r.Settings.GhostOpacity, r.Settings.Assists = 10+i%90, settings.Assists{Speed: 50, Invincible: true, EndlessDashes: true}
		r.ApplySettings()
		r.cast.Pinned = r.cast.Race.Entrants[i%3]
		r.Tick(5)
		screentest.Render(t, r.Stage.Draw)
	}
	for i, e := range r.cast.Race.Entrants {
		if e.World().Hash() != crowd[i].Result.Hash {
			t.Errorf("%s ends on another hash", e.Name)
		}
	}
}

func TestKeyboardPadAndMouseAllWorkTheTransport(t *testing.T) {
	keys := map[input.Action]ebiten.Key{
		input.ViewerPlay: ebiten.KeySpace, input.ViewerReverse: ebiten.KeyR, input.ViewerFaster: ebiten.KeyUp,
		input.ViewerSlower: ebiten.KeyDown, input.ViewerStepBack: ebiten.KeyComma, input.ViewerStepForward: ebiten.KeyPeriod,
	}
	pad := map[input.Action]windowtest.Button{
		input.ViewerPlay: windowtest.FaceBottom, input.ViewerReverse: windowtest.FaceLeft, input.ViewerFaster: windowtest.DpadUp,
		input.ViewerSlower: windowtest.DpadDown, input.ViewerStepBack: windowtest.L2, input.ViewerStepForward: windowtest.R2,
	}
	for device, use := range map[string]func(*rig, input.Action){
		"keyboard": func(r *rig, a input.Action) { r.Tap(keys[a]) },
		"pad":      func(r *rig, a input.Action) { r.TapPad(pad[a]) },
		"mouse":    (*rig).clickButton,
	} {
		r := watch(t, busyRun(t))
		r.Tick(200)
		for _, step := range []struct {
			action     input.Action
			inTenTicks domain.Tick
		}{
			{input.ViewerFaster, 20}, {input.ViewerReverse, -20}, {input.ViewerSlower, -10}, {input.ViewerSlower, -5}, {input.ViewerPlay, 0},
		} {
			use(r, step.action)
			before := r.world().Tick
			if r.Tick(10); r.world().Tick-before != step.inTenTicks {
				t.Errorf("%s: after %v, ten Updates moved %d ticks", device, step.action, r.world().Tick-before)
			}
		}
		before := r.world().Tick
		for _, action := range []input.Action{input.ViewerStepBack, input.ViewerStepForward, input.ViewerStepForward} {
			use(r, action)
		}
		if r.Tick(10); r.world().Tick != before+1 {
			t.Errorf("%s: a step back and two forward moved %d ticks", device, r.world().Tick-before)
		}
	}
}

func TestTheTimelineMarksDeathsAndSplitsAndAClickGoesToOne(t *testing.T) {
	r := watch(t, stumble(t))
	r.Tap(ebiten.KeySpace)
	e := r.cast.Race.Followed
	for title, tick := range map[string]domain.Tick{"Death": e.Deaths[0].Tick, "Split 1": e.Splits[0].Tick} {
		if r.ClickAt(image.Pt(r.deck.timeline.xOf(tick)+2, track.Min.Y-7)); r.world().Tick != tick {
			t.Errorf("the mark of tick %d went to tick %d", tick, r.world().Tick)
		}
		r.expect("mark", fmt.Sprintf("%s at %v", title, tick))
	}
}

func TestDetailsShowOnRequest(t *testing.T) {
	r := watch(t, busyRun(t))
	r.Tick(122)
	r.Tap(ebiten.KeySpace)
	hash := fmt.Sprintf("%016x", r.world().Hash())
	if r.expect("paused").Sees(hash) {
		t.Error("the hash shows unasked")
	}
	r.Tap(ebiten.KeyH)
	r.expect("details", hash, "123", "Speed")
}

func TestADivergenceIsMarkedAndNotPlayedPast(t *testing.T) {
	r := watch(t, racetest.Tampered(stumble(t), 200))
	r.config.TakeOver = func(*replays.Replay, domain.Tick, domain.Actor) { t.Error("a diverged state was taken over") }
	r.Tick(400)
	r.Tap(ebiten.KeyPeriod, ebiten.KeyRight, ebiten.KeyT)
	r.ClickAt(image.Pt(track.Max.X, track.Min.Y))
	if r.world().Tick != 201 || !r.clock.paused {
		t.Errorf("the viewer is at tick %d, want a pause at 201", r.world().Tick)
	}
	r.Tick(10)
	r.expect("diverged", "stops matching its recording", "diverged at tick 201")
}

func TestTakingOverHandsOnTheFollowedRunnerAtTheShownTick(t *testing.T) {
	run := racetest.Run(racetest.Lane(t), "Ann,Bo", 600, racetest.Move(0, 1))
	r, calls := watch(t, run), 0
	r.config.TakeOver = func(replay *replays.Replay, tick domain.Tick, actor domain.Actor) {
		if calls++; replay != run || tick != r.world().Tick || actor != 1 {
			t.Errorf("took over actor %d at tick %d", actor, tick)
		}
	}
	r.Tick(77)
	r.Tap(ebiten.KeyQ, ebiten.KeyT)
	r.Tap(ebiten.KeyQ, ebiten.KeyEnd, ebiten.KeyT) // Ann has finished, so there is nothing to take over
	if calls != 1 {
		t.Errorf("%d take-overs, want 1", calls)
	}
}

func TestARaceThatCannotBeLoadedClosesTheViewerWithTheReason(t *testing.T) {
	r := mount(t, New(Config{}))
	r.Until("the viewer to close", func() bool { return r.Top() == nil })
	r.Tick(10)
	r.expect("missing", "there is no replay that can be played")
}
