package domain_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func TestCommandsSortByTickActorAndKind(t *testing.T) {
	want := []domain.Command{{Tick: 1, Kind: domain.Interact}, {Tick: 1, Actor: 1}, {Tick: 1, Actor: 1, Kind: domain.Attack}, {Tick: 2}}
	got := slices.Clone(want)
	slices.Reverse(got)
	equal(t, "the fault", domain.SortCommands(got), nil)
	expect(t, slices.Equal(got, want), "sorted as %v", got)
}

func TestTwoCommandsOfOneTickActorAndKindClash(t *testing.T) {
	expect(t, domain.SortCommands([]domain.Command{press, attack, release}) != nil, "a press and a release on one tick are accepted")
}

func TestAnImpossibleCommandIsRefusedWithItsCause(t *testing.T) {
	for c, cause := range map[domain.Command]string{
		{Tick: -1}:                               "tick -1",
		{Tick: domain.MaxTicks}:                  "6 hours",
		{Actor: domain.MaxRunners}:               "4 runners",
		{Kind: domain.NumKinds}:                  "kind 6 is unknown",
		{Kind: domain.Jump}:                      `jump cannot take the argument ""`,
		{Kind: domain.UseItem, Arg: domain.Dash}: `item cannot take the argument "dash"`,
		{Arg: domain.NumArgs}:                    "argument 9",
		{Y: -domain.FullTilt - 1}:                "axis 0, -1001",
	} {
		err := c.Validate()
		expect(t, err != nil && strings.Contains(err.Error(), cause), "%v gives %v, want %s", c, err, cause)
	}
	for _, c := range []domain.Command{press, release, dash, frost, respawn, attack, interact, heal, haste, bomb, downRight} {
		equal(t, "the fault", c.Validate(), nil)
	}
}

func TestStepIgnoresCommandsOfOtherTicksAndAbsentActors(t *testing.T) {
	g := field(t)
	idle := g.fork().do()
	g.Step([]domain.Command{{Tick: 1, X: domain.FullTilt}, rival(right)})
	equal(t, "hash", g.Hash(), idle.Hash())
}

func TestAScriptFollowsARewind(t *testing.T) {
	r := movementRun(t)
	w, script := r.play(0), domain.NewScript(r.commands)
	for _, from := range []domain.Tick{500, 100, 900} {
		w.CopyFrom(&r.play(from).State)
		for range 100 {
			w.Advance(script)
		}
		equal(t, "hash", w.Hash(), r.play(from+100).Hash())
	}
}

func TestControllersActAsOne(t *testing.T) {
	g := race(t, stack(4, "....."), "..S", "#####")
	g.Advance(domain.Controllers{domain.NewScript([]domain.Command{left}), domain.NewScript([]domain.Command{rival(right)})})
	expect(t, g.me.VX < 0 && g.Runners[1].VX > 0, "a controller was not heard: %+v", g.Runners)
}

func TestATickReadsAsARaceTime(t *testing.T) {
	for tick, want := range map[domain.Tick]string{0: "0:00.00", 741: "0:12.35", 3599: "0:59.98", 223410: "1:02:03.50", -30: "-0:00.50"} {
		equal(t, "time", tick.String(), want)
	}
}
