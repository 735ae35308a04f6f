package sound

import (
	"time"

	"github.com/ghostline-game/ghostline/domain"
)

// rumbles lists what the runner's body would feel. Jumps and swings are left
// out: they come so often that the pad would never be still.
var rumbles = [domain.NumEventKinds]struct {
	strength float64
	millis   int
}{
	domain.WallJumped:     {0.15, 40},
	domain.Landed:         {0.15, 40},
	domain.Dashed:         {0.35, 90},
	domain.Sprung:         {0.45, 120},
	domain.Bounced:        {0.35, 70},
	domain.Refilled:       {0.2, 50},
	domain.Struck:         {0.4, 70},
	domain.CriticalStruck: {0.7, 130},
	domain.Defeated:       {0.55, 110},
	domain.Hurt:           {0.75, 180},
	domain.Shoved:         {0.5, 120},
	domain.Died:           {1, 300},
	domain.Split:          {0.25, 80},
	domain.Finished:       {0.5, 350},
	domain.ShardTaken:     {0.2, 60},
	domain.Exploded:       {1, 260},
	domain.Ignited:        {0.35, 160},
	domain.DoorOpened:     {0.3, 220},
	domain.LeverPulled:    {0.3, 80},
	domain.BlockBroken:    {0.4, 80},
	domain.CrumbleShook:   {0.2, 180},
}

// Rumble returns how hard (0 to 1) and how long an Event should shake the pad
// of its Actor. Both are 0 for an Event that is not felt.
func Rumble(e domain.Event) (strength float64, duration time.Duration) {
	r := rumbles[e.Kind]
	return r.strength * force(e), time.Duration(r.millis) * time.Millisecond
}
