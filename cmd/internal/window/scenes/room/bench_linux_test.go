package room_test

import (
	"fmt"
	"path"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

// BenchmarkScene times Update plus Draw in a room, at sizes ten times apart. The other players' time and the server's are left out.
func BenchmarkScene(b *testing.B) {
	race := func(b *testing.B, v *visit) {
		v.TimeFrames(b, func() {
			v.Tap(ebiten.KeyEnter)
			v.until("the start", v.network.Machines[1].Racing)
			v.Tick(4 * domain.TicksPerSecond)
			v.Hold(ebiten.KeyArrowRight)
		}, nil)
		v.Frame().Shot(b, path.Base(b.Name()))
	}
	for _, players := range []int{26, wire.MaxMembers} {
		crowded := func(b *testing.B) *visit {
			course := racetest.Gauntlet(b)
			v := enter(b, roomstest.New(b, 1, wire.Rules{Mode: wire.TimeAttack, Minutes: 5}, course))
			for _, run := range racetest.Crowd(course, players-1, 60*domain.TicksPerSecond) {
				attacker(v.network, run.Player(), 0, run.Commands...)
			}
			return v
		}
		b.Run(fmt.Sprint("lobby-of-", players), func(b *testing.B) {
			v := crowded(b)
			v.TimeFrames(b, func() { v.WaitFor(fmt.Sprint(players, " players")) }, nil)
		})
		b.Run(fmt.Sprint("time-attack-of-", players), func(b *testing.B) {
			v := crowded(b)
			v.WaitFor(fmt.Sprint(players, " players"))
			race(b, v)
		})
	}
	for _, size := range [][2]int{{192, 104}, {624, 320}} { // the second is as large as a room allows
		b.Run(fmt.Sprintf("versus-on-%dx%d", size[0], size[1]), func(b *testing.B) {
			course := racetest.Sprawl(b, size[0], size[1])
			v := enter(b, roomstest.New(b, 1, wire.Rules{Mode: wire.Versus}, course))
			for i, run := range racetest.Crowd(course, domain.MaxRunners-1, 60*domain.TicksPerSecond) {
				for c := range run.Commands {
					run.Commands[c].Actor = domain.Actor(i + 1)
				}
				v.network.Join(wire.Hello{Runner: replays.Runner{Name: run.Player()}}, slow).Controller = domain.NewScript(run.Commands)
			}
			v.WaitFor("4 players")
			race(b, v)
		})
	}
}
