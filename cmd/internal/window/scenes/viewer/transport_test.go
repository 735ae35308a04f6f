package viewer

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func TestEachSpeedCoversItsShareOfTicksExactly(t *testing.T) {
	for _, speed := range speeds {
		clock := newTransport(domain.MaxTicks)
		clock.speed = speed
		for range 1000 {
			clock.advance()
		}
		if want := domain.Tick(10 * speed); clock.tick != want {
			t.Errorf("%s reached tick %d, want %d", clock.speedLabel(), clock.tick, want)
		}
	}
}

func TestSpeedRunsFromATenthTo64(t *testing.T) {
	clock := newTransport(10)
	for by, want := range map[int]string{-99: "0.1×", 99: "64×"} {
		if clock.shift(by); clock.speedLabel() != want {
			t.Errorf("the speed stops at %s, want %s", clock.speedLabel(), want)
		}
	}
}

func TestPlayStopsAtEitherEndAndGoesOnForwards(t *testing.T) {
	clock := newTransport(100)
	clock.speed = 6400
	clock.advance()
	clock.advance()
	if clock.tick != 100 || !clock.paused {
		t.Fatalf("past the end: %+v", clock)
	}
	clock.reverse()
	clock.advance()
	clock.advance()
	if clock.tick != 0 || !clock.paused || clock.backwards {
		t.Fatalf("before the start: %+v", clock)
	}
	clock.seek(100)
	if clock.toggle(); clock.tick != 0 || clock.paused {
		t.Errorf("play at the end did not start over: %+v", clock)
	}
}
