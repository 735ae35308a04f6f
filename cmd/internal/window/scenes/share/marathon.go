package share

import (
	"context"
	"errors"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/replays"
)

// Marathon shares a marathon as a file. One of the player's own that has no name yet takes theirs.
func Marathon(s *stage.Stage, m *replays.Marathon, own bool) {
	pack := func(m *replays.Marathon) {
		send(s, func(context.Context) (p parcel, err error) {
			p = parcel{what: "marathon", does: "race it", name: library.MarathonShareName(m), noCode: errors.New("a marathon is too long for one")}
			p.file, err = replays.EncodeMarathon(m)
			return p, err
		})
	}
	if !own || m.Last().Player() != settings.Default().Name {
		pack(m)
		return
	}
	WithName(s, func(name string) { pack(m.Named(name)) })
}
