package broadcast

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/replays/race"
	"github.com/ghostline-game/ghostline/replays/records"
)

var (
	// medalColors are what a medal's bot wears while the camera follows it.
	medalColors = [...]domain.Colorway{records.Bronze: domain.BronzeColors, records.Silver: domain.SilverColors, records.Gold: domain.GoldColors, records.Ace: domain.AceColors}
	// spareColors are lent to runners with none of their own, who would otherwise swap colours whenever the camera changed.
	spareColors = [...]domain.Colorway{domain.Courier, domain.Lagoon, domain.Moss, domain.Plum, domain.Rose, domain.Glacier, domain.Ember}
)

// costumesOf gives colours to the first who asks for them, and lends the others what is left, in turn.
func costumesOf(entrants []*race.Entrant) []domain.Costume {
	var worn render.Worn
	costumes := make([]domain.Costume, len(entrants))
	for i, e := range entrants {
		costume := e.Replay.Runners[e.Actor].Costume
		if len(e.Replay.Runners) > 1 {
			costume.Colors = domain.Courier
		}
		if costumes[i] = worn.Claim(costume); medalOf(e) != records.NoMedal {
			costumes[i].Colors = medalColors[medalOf(e)]
		}
	}
	next := 0
	for i, e := range entrants {
		if costumes[i].Colors == domain.Courier && len(e.Replay.Runners) == 1 {
			for next%len(spareColors) > 0 && worn[spareColors[next%len(spareColors)]] {
				next++
			}
			costumes[i].Colors, next = spareColors[next%len(spareColors)], next+1
		}
	}
	return costumes
}

// dress gives the view the costumes of the followed world.
func (b *Broadcast) dress() {
	e := b.Race.Followed
	copy(b.view.Costumes[:len(e.Replay.Runners)], b.costumes[e.Number-int(e.Actor):])
}

// Color is the colour that an entrant is drawn in.
func (b *Broadcast) Color(e *race.Entrant) canvas.Color {
	switch {
	case !e.Shares(b.Race.Followed):
		return b.ghostColors()[e.Number]
	case len(e.Replay.Runners) > 1:
		return b.art.RunnerColor(int(e.Actor))
	}
	return b.art.RunnerColorIn(b.costumes[e.Number])
}

// ghostColors is each entrant's colour while the camera is in another world.
func (b *Broadcast) ghostColors() []canvas.Color {
	if b.colors != nil && b.colorBlind == b.art.Options.ColorBlind {
		return b.colors
	}
	b.colors, b.colorBlind = make([]canvas.Color, len(b.Race.Entrants)), b.art.Options.ColorBlind
	for i, e := range b.Race.Entrants {
		switch medal := medalOf(e); {
		case medal != records.NoMedal:
			b.colors[i] = describe.MedalIcon(medal).Color()
		case len(e.Replay.Runners) == 1 && !b.colorBlind:
			b.colors[i] = b.art.RunnerColorIn(b.costumes[i])
		default:
			b.colors[i] = b.art.GhostColor(i)
		}
	}
	return b.colors
}

// medalOf is the medal whose pace an entrant sets, if any.
func medalOf(e *race.Entrant) records.Medal {
	runner := e.Replay.Runners[e.Actor]
	return records.PacerOf(runner.Name, runner.Driver)
}
