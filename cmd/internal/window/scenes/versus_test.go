package scenes_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// sprint is short enough that a person who holds right and dashes beats a bot.
const sprint = `name = "Sprint"
map = '''
......................
......................
......................
....................G.
.S..................G.
######################
'''
`

func TestTwoPadsAndABotPlayAMatchWhoseRoundsVerify(t *testing.T) {
	home := homeWithLevel(t, sprint)
	g := windowtest.Start(t, home)
	first, second := g.PlugPad(), g.PlugPad()
	g.ClickText("Race")
	g.WaitFor("Back")
	first.Tap(windowtest.DpadUp, windowtest.DpadUp, windowtest.DpadUp, windowtest.FaceBottom)
	g.WaitFor("Player 1")
	second.Tap(windowtest.FaceBottom)
	first.Tap(windowtest.DpadDown, windowtest.FaceBottom, windowtest.DpadDown, windowtest.DpadDown, windowtest.DpadLeft)
	g.WaitFor("Player 2")
	g.WaitFor("Bot 3")
	g.Shot("versus-lobby")
	g.WaitFor("Your levels")
	first.Tap(windowtest.DpadUp, windowtest.DpadUp, windowtest.DpadUp)

	dashes := []domain.Command{{Kind: domain.Move, X: domain.FullTilt}}
	for tick := domain.Tick(1); tick < 90; tick += 30 {
		dashes = append(dashes, domain.Command{Tick: tick, Kind: domain.UseAbility, Arg: domain.Dash})
	}
	for _, next := range []string{"Next round", "Next round", "did not finish"} {
		first.Tap(windowtest.FaceBottom)
		g.Tick(30)
		g.Shot("versus-countdown")
		g.WaitFor("Go!")
		padHands(second).perform(g.Tick, dashes, 90)
		g.Shot("versus-grace")
		g.WaitFor(next)
	}
	g.Shot("versus-table")
	g.WaitFor("Player 2 wins the match!")
	g.WaitFor("Rematch")
	g.Stop()

	rounds := savedRuns(t, home, "versus")
	if len(rounds) != 3 {
		t.Fatalf("%d rounds were saved, want 3", len(rounds))
	}
	for _, round := range rounds {
		times := round.Result.Times
		if times[0] != 0 || times[1] == 0 || times[2] <= times[1] || round.Runners[2].Driver != replays.Bot {
			t.Errorf("times %v of %v: want player 2, then the bot, and no finish for player 1", times, round.Runners)
		}
		if grace := round.Result.Ticks - times[1]; grace != 10*domain.TicksPerSecond {
			t.Errorf("the round ended %v after the winner, want 10 s", grace)
		}
	}
	verifyAll(t, home)
}
