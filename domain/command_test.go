package domain_test

import (
	"slices"
	"strings"
	"testing"

	. "github.com/ghostline-game/ghostline/domain"
)

func TestCommandsSortByTickActorAndKind(t *testing.T) {
	want := []Command{{Tick: 1, Kind: Interact}, {Tick: 1, Actor: 1}, {Tick: 1, Actor: 1, Kind: Attack}, {Tick: 2}}
	got := slices.Clone(want)
	slices.Reverse(got)
	equal(t, "the fault", SortCommands(got), nil)
	expect(t, slices.Equal(got, want), "sorted as %v", got)
}

func TestTwoCommandsOfOneTickActorAndKindClash(t *testing.T) {
	expect(t, SortCommands([]Command{press, attack, release}) != nil, "a press and a release on one tick are accepted")
}

func TestAnImpossibleCommandIsRefusedWithItsCause(t *testing.T) {
	for c, cause := range map[Command]string{
		{Tick: -1}:                 "tick -1",
		{Tick: MaxTicks}:           "6 hours",
		{Actor: MaxRunners}:        "4 runners",
		{Kind: NumKinds}:           "kind 6 is unknown",
		{Kind: Jump}:               `jump cannot take the argument ""`,
		{Kind: UseItem, Arg: Dash}: `item cannot take the argument "dash"`,
		{Arg: NumArgs}:             "argument 8",
		{Y: -FullTilt - 1}:         "axis 0, -1001",
	} {
		err := c.Validate()
		expect(t, err != nil && strings.Contains(err.Error(), cause), "%v gives %v, want %s", c, err, cause)
	}
	for _, c := range []Command{press, release, dash, frost, attack, interact, heal, haste, bomb, downRight} {
		equal(t, "the fault", c.Validate(), nil)
	}
}

func TestStepIgnoresCommandsOfOtherTicksAndAbsentActors(t *testing.T) {
	g := field(t)
	idle := g.fork().do()
	g.Step([]Command{{Tick: 1, X: FullTilt}, rival(right)})
	equal(t, "hash", g.Hash(), idle.Hash())
}

func TestAScriptFollowsARewind(t *testing.T) {
	r := movementRun(t)
	w, script := r.play(0), NewScript(r.commands)
	for _, from := range []Tick{500, 100, 900} {
		w.CopyFrom(&r.play(from).State)
		for range 100 {
			w.Advance(script)
		}
		equal(t, "hash", w.Hash(), r.play(from+100).Hash())
	}
}

func TestControllersActAsOne(t *testing.T) {
	g := race(t, stack(4, "....."), "..S", "#####")
	g.Advance(Controllers{NewScript([]Command{left}), NewScript([]Command{rival(right)})})
	expect(t, g.me.VX < 0 && g.Runners[1].VX > 0, "a controller was not heard: %+v", g.Runners)
}

func TestATickReadsAsARaceTime(t *testing.T) {
	for tick, want := range map[Tick]string{0: "0:00.00", 741: "0:12.35", 3599: "0:59.98", 223410: "1:02:03.50", -30: "-0:00.50"} {
		equal(t, "time", tick.String(), want)
	}
}
