package room

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/roombot"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

// botNames are as many as one game can think for.
var botNames = [...]string{"Wren", "Swift", "Kite", "Lark", "Rook", "Tern"}

// flock is the bots that this player has brought, by name. Each is a guest of its own.
type flock struct {
	runners [len(botNames)]*roombot.Runner
	skill   int // of the last to be added
	plans   roombot.Plans
	ctx     context.Context
	stop    context.CancelFunc
}

func (r *Scene) botItem(s *stage.Stage) menu.Item {
	f := &r.bots
	free := slices.Index(f.runners[:], nil)
	item := menu.Button("Add a bot", func() {
		if f.ctx == nil {
			f.ctx, f.stop = context.WithCancel(context.Background())
			f.skill, f.plans = 5, roombot.Plans{}
		}
		menu.Ask(s, "Add a bot", "It plays as a person might, from a newcomer at 1 to an expert at 10.",
			menu.Button("Add it", func() {
				hello := wire.Hello{Code: r.guest.Code, Runner: replays.Runner{Name: fmt.Sprintf("%s (%d)", botNames[free], f.skill), Driver: replays.Bot}}
				f.runners[free] = roombot.New(guest.New(r.venue.Now(), campaign.Shipped(), hello, r.venue.Dial), roombot.Kind{Skill: bots.Skill(f.skill)}, f.plans)
			}),
			menu.Slider("Skill", &f.skill, menu.Span{Min: int(bots.Newcomer), Max: int(bots.Expert)}, nil))
	})
	switch item.Disabled = true; {
	case free < 0:
		return item.WithHint(fmt.Sprintf("A game can bring %d bots.", len(botNames)))
	case r.guest.Plan.Locked:
		return item.WithHint("A locked room admits no bot either.")
	}
	item.Disabled = false
	return item.WithHint("It runs on this device, and leaves when you do.")
}

func (f *flock) play(s *stage.Stage, now time.Time) {
	for i, bot := range f.runners {
		if bot == nil {
			continue
		}
		if bot.Play(f.ctx, now); bot.Err == nil {
			continue
		}
		if f.runners[i] = nil; bot.You == 0 {
			s.Warn("The bot could not join. " + describe.Sentence(bot.Err.Error()))
		}
	}
}

// leave returns the lines that are saying goodbye.
func (f *flock) leave() (lines []guest.Line) {
	for _, bot := range f.runners {
		if bot != nil {
			lines = append(lines, bot.Leave())
		}
	}
	if f.stop != nil {
		f.stop()
	}
	*f = flock{}
	return lines
}
