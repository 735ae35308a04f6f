package roombot

import (
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func TestBotsOfOneSkillShareAPlanThatIsMadeInTheLobby(t *testing.T) {
	n, plans := roomstest.New(t, 1, wire.Rules{Mode: wire.Versus}, racetest.Lane(t)), Plans{}
	path := roomstest.Path{RoundTrip: 50 * time.Millisecond}
	maker := n.Join(wire.Hello{Runner: replays.Runner{Name: "Ada"}, Watching: true}, path)
	for range 2 {
		var bot *Runner
		m := n.Plug(path, func() { bot.Play(t.Context(), maker.Clock()) })
		m.SetClock(maker)
		hello := wire.Hello{Code: roomstest.Code, Runner: replays.Runner{Name: "Bot", Driver: replays.Bot}}
		bot = New(guest.New(maker.Clock(), roomstest.Shipped, hello, m.Dial), Kind{Skill: 6}, plans)
	}
	if n.Run(time.Second); len(plans) != 1 {
		t.Fatalf("the lobby has %d plans", len(plans))
	}
	for _, s := range plans {
		<-s.done
	}
	maker.Ask(wire.Request{Start: true})
	n.Until("the round ends", func() bool { return len(n.Played) > 0 })
	if round := n.Played[0]; round.Result.Times[0] == 0 || round.Result.Times[1] == 0 || round.Commands[0].Tick > 60 {
		t.Errorf("the round has %+v, and begins with %+v", round.Result, round.Commands[0])
	}
}
