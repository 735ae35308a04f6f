package versus

import (
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/replays/race"
)

func TestAFingerGoesThroughAMatchToThePodiumAndARematch(t *testing.T) {
	r := stagetest.New(t)
	r.Phone(844, 390)
	r.Tick(1)
	hall := librarytest.Track(t, r.Home.Folder, "hall", librarytest.Corridor(".S.....G."))
	m := newMatch(r.Stage, []*input.Device{r.Input.Last()}, rivals{count: 1, skill: 5}, rotation{}, hall)
	r.Push(m)
	for round := 1; round <= race.WinsNeeded; round++ {
		r.Until("the bot's plan", func() bool { return m.rivals.ready })
		r.Tick(countdownTicks + int(race.Grace))
		if r.Until("a menu", func() bool { return m.result.menuShown() }); round < race.WinsNeeded {
			r.TouchText("Next round")
		}
	}
	r.Expect("podium-phone", "Bot 2 wins the match!", "Player 1")
	if r.TouchText("Rematch"); m.number != 1 || m.score != (race.Score{}) || m.result != nil {
		t.Errorf("the rematch is at round %d, with the score %v", m.number, m.score)
	}
}
