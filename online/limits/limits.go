// Package limits bounds how often each caller may do a thing, and works out who a caller is.
// It keeps everything in memory, so each node has limits of its own.
package limits

import (
	"math"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/ghostline-game/ghostline/online/protocol"
)

// remembered is how many callers a limit keeps in mind. It forgets the quietest.
const remembered = 50_000

// Rule lets a caller spend Burst at once, and earn one more after each Every.
type Rule struct {
	// What begins a refusal, as in "too many uploads".
	What  string
	Burst int
	Every time.Duration
}

// Limit holds every caller to a rule. A nil Limit allows everything. It is safe for concurrent use.
type Limit[Caller comparable] struct {
	rule    Rule
	callers *lru.Cache[Caller, *rate.Limiter]
}

// New is a limit that nobody has spent from.
func New[Caller comparable](rule Rule) *Limit[Caller] {
	callers, _ := lru.New[Caller, *rate.Limiter](remembered) // fails only for a size of 0
	return &Limit[Caller]{rule, callers}
}

// Spend takes from a caller's allowance, or takes nothing and refuses with the time to wait.
func (l *Limit[Caller]) Spend(caller Caller, amount int) error {
	if l == nil {
		return nil
	}
	allowance := l.allowanceOf(caller)
	if amount = min(amount, l.rule.Burst); allowance.AllowN(time.Now(), amount) {
		return nil
	}
	return l.refuse(allowance, amount)
}

// Afford refuses as Spend would for 1, and takes nothing. It is for limits on failures.
func (l *Limit[Caller]) Afford(caller Caller) error {
	if l == nil || l.allowanceOf(caller).Tokens() >= 1 {
		return nil
	}
	return l.refuse(l.allowanceOf(caller), 1)
}

func (l *Limit[Caller]) allowanceOf(caller Caller) *rate.Limiter {
	allowance, found := l.callers.Get(caller)
	if !found {
		allowance = rate.NewLimiter(rate.Every(l.rule.Every), l.rule.Burst)
		if first, raced, _ := l.callers.PeekOrAdd(caller, allowance); raced {
			allowance = first
		}
	}
	return allowance
}

func (l *Limit[Caller]) refuse(allowance *rate.Limiter, amount int) error {
	wait := max(int(math.Ceil((float64(amount)-allowance.Tokens())*l.rule.Every.Seconds())), 1)
	refusal := protocol.Refuse(protocol.TooFast, "%s; try again in %v", l.rule.What, time.Duration(wait)*time.Second)
	refusal.WaitSeconds = wait
	return refusal
}
