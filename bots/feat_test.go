package bots_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

func TestAJumpIsADashJumpWhenItKeepsADashsSpeed(t *testing.T) {
	const dashAt = 30
	air := strings.Repeat(".", 60)
	course, tuning := drawn(t, air, air, air, air, air, ".S"+air[3:]+"G", strings.Repeat("#", 60)), domain.StandardTuning()
	for jumpAt := domain.Tick(dashAt - 2); jumpAt < dashAt+tuning.DashTicks+3; jumpAt++ {
		commands := []domain.Command{
			{Kind: domain.Move, X: domain.FullTilt},
			{Tick: dashAt, Kind: domain.UseAbility, Arg: domain.Dash},
			{Tick: jumpAt, Kind: domain.Jump, Arg: domain.Press},
		}
		slices.SortFunc(commands, domain.Command.Compare)
		w := worldAt(start(course, 1), commands, jumpAt)
		r := &w.Runners[0]
		dashing := w.Tick < r.DashEnd
		events := w.Advance(domain.NewScript(commands))
		want := bots.Jump
		if r.VX == tuning.DashSpeed {
			want = bots.DashJump
		}
		if got := bots.FeatsOf(events, 0, dashing) &^ bots.Dash; got != want {
			t.Errorf("a jump %d ticks after the dash, at a speed of %d, is the feats %b, want %b", jumpAt-dashAt, r.VX, got, want)
		}
		if got := bots.FeatsOf(events, 1, dashing); got != 0 {
			t.Errorf("another runner has the feats %b", got)
		}
	}
}
