package live

import (
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func TestTheStripPlacesAFullRoomByARunOrByABotsRoute(t *testing.T) {
	const room, frames = 256, 10
	lane, r := racetest.Lane(t), stagetest.New(t)
	run := racetest.Sprint(lane, "Ann", 0)
	var worlds [room]*domain.World
	for i := range worlds {
		p := replays.NewPlayback(run)
		p.Seek(run.Result.Ticks * domain.Tick(i) / (room - 1))
		worlds[i] = p.World()
	}
	for _, known := range []*replays.Replay{run, racetest.Run(lane, "Unfinished", 10)} {
		var strip Strip
		strip.Chart(r.Stage, lane, known)
		r.Until("the gauge", func() bool { return strip.gauge != nil })
		for range frames {
			for _, w := range worlds {
				strip.Add(w, 0, canvas.White)
			}
			strip.Draw(r.Stage, StripArea)
		}
		for i, pin := range strip.pins {
			if off := pin.Share - float32(i)/(room-1); max(off, -off) > 0.08 {
				t.Fatalf("by %s's run, runner %d of %d is at %v", known.Player(), i, room, pin.Share)
			}
		}
	}
}
