package hosting

import (
	"cmp"

	"github.com/ghostline-game/ghostline/online/rooms/hub"
	"github.com/ghostline-game/ghostline/online/server"
)

// mountRooms gives a server live rooms, which keep nothing in its database.
func (n Node) mountRooms(s *server.Server) {
	config := hub.Config{Shipped: n.Game.Shipped, Node: cmp.Or(n.Letter, 'A')}
	if !n.Server.NoRateLimit {
		config.Caller = s.Caller
	}
	rooms := hub.New(config)
	s.Handle("GET /live/", rooms)
	s.OnStop(func() { rooms.Close("the server is stopping") })
	s.Metrics.NewGauge("ghostline_rooms", func() float64 {
		count, _ := rooms.Count()
		return float64(count)
	})
	s.Metrics.NewGauge("ghostline_room_guests", func() float64 {
		_, guests := rooms.Count()
		return float64(guests)
	})
}
