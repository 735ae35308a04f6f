package bots

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Cause is the main reason why a stretch of a run was slower than it need have been.
type Cause string

// The causes.
const (
	Death          Cause = "death"
	Stop           Cause = "stop"
	Bump           Cause = "bump"
	LongerRoute    Cause = "longer-route"
	MissedDashJump Cause = "missed-dash-jump"
	MissedDash     Cause = "missed-dash"
	// LostSpeed is the same way and the same moves, with less speed kept through them.
	LostSpeed Cause = "lost-speed"
)

// Reason is a Cause, and where and how it showed.
type Reason struct {
	Cause Cause
	// At is the tick of the coached run at which it shows best, and Place is where the runner's feet were.
	At    domain.Tick
	Place domain.Vec
	// Words say what happened and what to do, in a sentence or two.
	Words string
}

// tally is what a stretch spent its time on.
type tally struct {
	deaths, hits, dashes, dashJumps, airborne int
	still, blocked                            domain.Tick
	length                                    int // pixels
	feats                                     Feats
}

func tallyOf(t tape) (sum tally) {
	var length int64
	var hurtAt domain.Tick
	for i := 1; i < len(t); i++ {
		m := &t[i]
		sum.deaths += bit(m.dead && !t[i-1].dead, 0)
		if m.hurt {
			const burn = 20 // ticks; fire hurts again and again, and is one hit
			sum.hits, hurtAt = sum.hits+bit(sum.hits == 0 || m.tick > hurtAt+burn, 0), m.tick
		}
		sum.dashes += bit(m.feats&Dash != 0, 0)
		sum.dashJumps += bit(m.feats&DashJump != 0, 0)
		sum.blocked += domain.Tick(bit(m.blocked, 0))
		sum.still += domain.Tick(bit(m.still() && !m.blocked, 0))
		sum.airborne += bit(!m.standing.stage.grounded, 0)
		sum.feats |= m.feats
	}
	// Measured in long strides, a jump is hardly longer than a run.
	const stride = 4 * domain.TileSize
	at := t[0].at
	for i, m := range t {
		if gap := apart(m.at, at); gap >= stride || i == len(t)-1 || m.velocity.X*t[i+1].velocity.X <= 0 {
			length, at = length+int64(gap), m.at
		}
	}
	sum.length = int(length / int64(domain.Pixel))
	return sum
}

// explain names the largest share of the time that a suggestion wins from a stretch.
func explain(run, better tape) Reason {
	const hitCost = 20 // ticks, of being knocked back and getting going again
	was, could, gain := tallyOf(run), tallyOf(better), domain.Tick(len(run)-len(better))
	where := func(cause Cause, shows func(moment) bool, words string, args ...any) Reason {
		m := &run[max(slices.IndexFunc(run, shows), 0)]
		return Reason{cause, m.tick, m.at, fmt.Sprintf(words, args...)}
	}
	if was.deaths > 0 {
		return where(Death, func(m moment) bool { return m.dead }, "You died%s in this stretch. The coach gets through%s.",
			times(was.deaths), cmp.Or(using(could.feats&^was.feats), " on the same moves: watch its timing"))
	}
	stopped, hit, blocked := was.still-could.still, domain.Tick(was.hits-could.hits)*hitCost, was.blocked-could.blocked
	extra := was.length - could.length
	strayed := domain.Tick(extra * (len(run) - int(was.still+was.blocked)) / max(was.length, 1))
	parted := func(m moment) bool {
		return !slices.ContainsFunc(better, func(b moment) bool { return apart(m.at, b.at) < 2*domain.TileSize })
	}
	switch most := max(stopped, hit, blocked, strayed); {
	case most*3 < gain: // no one mistake is to blame
	case most == stopped:
		start := longest(run, (*moment).still)
		return where(Stop, func(m moment) bool { return m.tick == start }, "You stood still for %s. Keep moving%s.", seconds(was.still), through(could.feats&^was.feats))
	case most == hit:
		return where(Bump, func(m moment) bool { return m.hurt }, "You were hit%s, and lost your speed. The coach gets by unhurt%s.", times(was.hits), using(could.feats&^was.feats))
	case most == blocked:
		start := longest(run, func(m *moment) bool { return m.blocked })
		return where(Bump, func(m moment) bool { return m.tick == start }, "You ran into a wall, and were held up for %s. The coach times it to keep its speed.", seconds(was.blocked))
	case extra >= 3*domain.TileSize.Pixels():
		return where(LongerRoute, parted, "Your way was %d tiles longer. Follow the coach's line%s.", extra/domain.TileSize.Pixels(), through(could.feats&^was.feats))
	}
	first := func(feat Feats) func(moment) bool {
		at := better[slices.IndexFunc(better, func(m moment) bool { return m.feats&feat != 0 })].at
		nearest := slices.MinFunc(run, func(a, b moment) int { return cmp.Compare(apart(a.at, at), apart(b.at, at)) })
		return func(m moment) bool { return m.tick == nearest.tick }
	}
	switch {
	case could.dashJumps > was.dashJumps:
		return where(MissedDashJump, first(DashJump), "Jump during a dash along the ground, and you keep its speed. The coach does that%s here.", cmp.Or(times(could.dashJumps), " once"))
	case could.dashes > was.dashes:
		return where(MissedDash, first(Dash), "Your dash was ready. The coach dashes%s here, and you %s.", cmp.Or(times(could.dashes), " once"), dashed(was.dashes))
	}
	hint := "Watch when it jumps and dashes."
	switch airborne := 100*could.airborne/len(better) - 100*was.airborne/len(run); {
	case using(could.feats&^was.feats) != "":
		hint = "It does that" + using(could.feats&^was.feats) + "."
	case could.feats&Rope != 0:
		hint = "Watch when it lets go of the rope."
	case airborne < -10:
		hint = "It spends less time in the air."
	case airborne > 10:
		hint = "It spends more time in the air, where speed lasts longer."
	}
	return where(LostSpeed, parted, "The coach is %d%% faster through here. %s", 100*int(gain)/len(better), hint)
}

// longest is the first tick of the longest spell for which something holds.
func longest(t tape, holds func(*moment) bool) (start domain.Tick) {
	most, length := 0, 0
	for i := range t {
		if length++; !holds(&t[i]) {
			length = 0
		} else if length > most {
			most, start = length, t[i+1-length].tick
		}
	}
	return start
}

func seconds(t domain.Tick) string {
	tenths := (t*10 + domain.TicksPerSecond/2) / domain.TicksPerSecond
	return fmt.Sprintf("%d.%d s", tenths/10, tenths%10)
}

func times(n int) string {
	switch n {
	case 1:
		return ""
	case 2:
		return " twice"
	}
	return fmt.Sprintf(" %d times", n)
}

func dashed(n int) string {
	if n == 0 {
		return "did not"
	}
	return "only" + cmp.Or(times(n), " once")
}

// featNames are in order of how much each needs pointing out.
var featNames = []struct {
	feat Feats
	name string
}{
	{Bomb, "a bomb"}, {Frost, "frost"}, {Haste, "haste"}, {Bounce, "a bounce"}, {Rope, "the rope"}, {Launch, "the launcher"}, {Spring, "the spring"},
	{Ramp, "the ramp"}, {DashJump, "a dash jump"}, {WallJump, "a wall jump"}, {Sword, "the sword"}, {Dash, "a dash"},
}

func using(feats Feats) string {
	for _, f := range featNames {
		if feats&f.feat != 0 {
			return " with " + f.name
		}
	}
	return ""
}

func through(feats Feats) string {
	if means := using(feats); means != "" {
		return "," + means
	}
	return ""
}
