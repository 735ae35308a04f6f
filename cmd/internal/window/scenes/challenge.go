package scenes

import (
	"context"
	"errors"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/play"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

// OpenText opens the code or link in a text that was pasted or followed. A finished
// run is a challenge, which starts at once, and so does a level. A link that ends in &watch is watched instead,
// and one that ends in &board is from a server's page of its level.
func (g *Game) OpenText(text string) {
	if wire.IsLink(text) {
		g.openRoom(text)
		return
	}
	if link, ok := client.ParseLink(text); ok && (!link.Bare() || !replays.HasCode(text)) {
		g.openLink(link)
		return
	}
	lib := g.Library
	stage.Go(g.Stage, func(ctx context.Context) (arrival, error) {
		shared, err := campaign.Shipped().ReadCode(ctx, text)
		if err != nil {
			return arrival{}, err
		}
		if shared.Run != nil && strings.Contains(text, "&watch") {
			return arrival{ghost: library.Ghost{Replay: shared.Run}}, nil
		}
		return receive(ctx, lib, shared)
	}, func(a arrival, err error) {
		switch {
		case g.Top() == nil:
		case errors.Is(err, replays.ErrNotCode):
			g.Warn("There is no Ghostline code or link in what you pasted.")
		case err != nil:
			menu.Tell(g.Stage, "Cannot open that", sentence(err))
		default:
			if strings.HasSuffix(strings.TrimSpace(text), "&board") {
				g.Online.Published = accounts.Key(a.track)
			}
			g.begin(a)
		}
	})
}

func sentence(err error) string {
	text := err.Error()
	if errors.Is(err, replays.ErrCodeDamaged) {
		text += ". Copy all of it again, or ask your friend to send it once more"
	}
	return describe.Sentence(text)
}

// arrival is what a code held, once it has been kept.
type arrival struct {
	track campaign.Track
	// ghost has no Replay if the code was of a level.
	ghost library.Ghost
	// notKept is no reason not to play.
	notKept error
}

// receive puts a finished run on its level's leaderboard, or a level among the player's own.
func receive(ctx context.Context, lib *library.Library, shared replays.Shared) (a arrival, err error) {
	if shared.Run == nil {
		if a.track = campaign.TrackOfShared(shared); shared.BuiltIn == "" && (a.track.Daily == 0 || replays.IsRestyledDaily(shared.Course)) {
			a.track, a.notKept = lib.AddLevel(ctx, shared.Course)
		}
		return a, nil
	}
	a.track = campaign.TrackOf(shared.Run)
	if a.ghost, err = library.NewGhost(shared.Run); err == nil && a.ghost.Run.Finished() {
		_, _, a.notKept = lib.Import(ctx, shared.Run)
	}
	return a, err
}

func (g *Game) begin(a arrival) {
	if a.notKept != nil {
		g.WarnOf("", a.notKept)
	}
	// What follows a link takes the place of the last, so that leaving does not lead back through them all.
	if _, playing := g.Top().(*play.Scene); playing {
		g.Pop()
	}
	switch {
	case a.ghost.Replay == nil:
		g.Play(a.track)
	case a.ghost.Run.Finished():
		g.Challenge(a.ghost)
	default:
		g.watch(a.ghost.Replay)
	}
}

// Challenge starts a race against a finished run, on its own level and rules.
func (g *Game) Challenge(challenger library.Ghost, others ...library.Ghost) {
	g.Push(play.NewChallenge(g.Stage, g.links(), challenger, others...))
}
