package sound

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/sound/synth"
)

// hear returns the peaks of an Event that lies so many pixels from the listener.
func hear(t *testing.T, e domain.Event, x, y domain.Fixed) (left, right float64) {
	t.Helper()
	listener := domain.Vec{X: 9000 * domain.Pixel, Y: 4000 * domain.Pixel}
	e.At = listener.Add(domain.Vec{X: x * domain.Pixel, Y: y * domain.Pixel})
	p := loudPlayer(t)
	p.Events([]domain.Event{e}, listener)
	return peaks(record(t, p, 600))
}

func TestEveryEventHasItsOwnAudibleUnclippedSound(t *testing.T) {
	users := map[string]domain.EventKind{}
	for kind := range domain.NumEventKinds {
		effect := eventEffects[kind]
		if peak := max(hear(t, domain.Event{Kind: kind}, 0, 0)); peak < audible || peak >= synth.Ceiling {
			t.Errorf("kind %d (%q) peaks at %g", kind, effect, peak)
		}
		if other, shared := users[effect]; shared {
			t.Errorf("kinds %d and %d share %q", other, kind, effect)
		}
		users[effect] = kind
	}
}

func TestEventsArePannedToTheirSide(t *testing.T) {
	jump := domain.Event{Kind: domain.Jumped}
	if left, right := hear(t, jump, -300, 0); left < 2*right || right == 0 {
		t.Errorf("on the left: %g and %g", left, right)
	}
	if left, right := hear(t, jump, 300, 0); right < 2*left || left == 0 {
		t.Errorf("on the right: %g and %g", left, right)
	}
}

func TestEventsFadeWithDistanceAndFarOnesAreSilent(t *testing.T) {
	peak := func(x, y domain.Fixed) float64 { return max(hear(t, domain.Event{Kind: domain.Exploded}, x, y)) }
	if here, near, corner := peak(0, 0), peak(0, -150), peak(320, 180); near != here || corner > here/2 || corner < audible {
		t.Errorf("%g here, %g nearby, %g in the screen's corner", here, near, corner)
	}
	if beside, above := peak(-farPixels, 0), peak(0, -4000); beside != 0 || above != 0 {
		t.Errorf("%g far to the side, %g far above", beside, above)
	}
}

func TestAnEventThatIsUndoneFallsSilentAndNoOtherDoes(t *testing.T) {
	tail := func(undone int) float64 {
		p := loudPlayer(t)
		p.Event(domain.Event{Kind: domain.Finished}, domain.Vec{}, 7)
		p.Undo(undone)
		return max(peaks(record(t, p, 600)))
	}
	if stopped, kept := tail(7), tail(8); stopped >= audible || kept < audible {
		t.Errorf("it peaks at %g when undone, and at %g when another is", stopped, kept)
	}
}

func TestAHardLandingIsLouderThanASoftOne(t *testing.T) {
	soft := domain.Event{Kind: domain.Landed, Amount: int32(domain.Pixel)}
	hard := domain.Event{Kind: domain.Landed, Amount: int32(hardLandingSpeed)}
	if max(hear(t, soft, 0, 0)) >= max(hear(t, hard, 0, 0)) {
		t.Error("the soft landing is no weaker")
	}
}

func TestSteadyPlayDoesNotAllocate(t *testing.T) {
	p, buffer := loudPlayer(t), make([]byte, chunkBytes)
	events := []domain.Event{{Kind: domain.Dashed}, {Kind: domain.Struck}}
	if n := testing.AllocsPerRun(200, func() {
		p.Music("grove")
		p.SetVolumes(1, 1)
		p.Events(events, domain.Vec{})
		_, _ = stream{p}.Read(buffer)
	}); n != 0 {
		t.Errorf("%g allocations a tick", n)
	}
}
