package input

import (
	"time"

	"github.com/ghostline-game/ghostline/domain"
)

type jolt struct {
	strength float64
	duration time.Duration
}

// jolts leaves out what happens all the time, such as jumping and landing.
var jolts = [domain.NumEventKinds]jolt{
	domain.Dashed:         {0.3, 70 * time.Millisecond},
	domain.RopeCaught:     {0.25, 50 * time.Millisecond},
	domain.Sprung:         {0.4, 90 * time.Millisecond},
	domain.Bounced:        {0.35, 60 * time.Millisecond},
	domain.Struck:         {0.4, 60 * time.Millisecond},
	domain.CriticalStruck: {0.6, 100 * time.Millisecond},
	domain.BlockBroken:    {0.35, 60 * time.Millisecond},
	domain.DoorOpened:     {0.3, 140 * time.Millisecond},
	domain.LeverPulled:    {0.3, 70 * time.Millisecond},
	domain.Launched:       {0.5, 110 * time.Millisecond},
	domain.PlatePressed:   {0.2, 50 * time.Millisecond},
	domain.ChaseBegan:     {0.5, 500 * time.Millisecond},
	domain.Shoved:         {0.6, 120 * time.Millisecond},
	domain.Hurt:           {0.7, 160 * time.Millisecond},
	domain.Exploded:       {0.9, 220 * time.Millisecond},
	domain.Died:           {1, 240 * time.Millisecond},
	domain.Finished:       {0.5, 320 * time.Millisecond},
}

// Feel rumbles the player's pad for the strongest of a tick's events that happened to their runner.
func (p *Player) Feel(events []domain.Event) {
	var strongest jolt
	for _, e := range events {
		if e.Actor == p.actor && jolts[e.Kind].strength > strongest.strength {
			strongest = jolts[e.Kind]
		}
	}
	if strongest.strength > 0 {
		p.devices.Rumble(p.Device(), strongest.strength, strongest.duration)
	}
}

// Unfeel stops the rumble for an event that did not happen after all, if it could still be going some ticks later.
func (p *Player) Unfeel(e domain.Event, age domain.Tick) {
	if e.Actor == p.actor && jolts[e.Kind].duration > time.Duration(age)*time.Second/domain.TicksPerSecond {
		p.devices.Rumble(p.Device(), 0, 0)
	}
}
