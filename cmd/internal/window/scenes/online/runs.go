package online

import (
	"context"
	"errors"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

var errFalseEntry = errors.New("the server sent a run that does not match its entry")

// ghostOf simulates an entry's run, so that a time is never taken on a server's word.
func ghostOf(ctx context.Context, entry protocol.Entry) (ghost library.Ghost, err error) {
	shared, err := campaign.Shipped().ReadCode(ctx, entry.Code)
	if err != nil {
		return ghost, err
	} else if shared.Run == nil || len(shared.Run.Runners) != 1 {
		return ghost, errFalseEntry
	}
	if protocol.CheckName(entry.Player) == nil {
		shared.Run.Runners[0].Name = entry.Player // who may have changed it since
	}
	if ghost, err = library.NewGhost(shared.Run); err == nil && (!ghost.Run.Finished() || ghost.Run.Time != entry.Ticks) {
		err = errFalseEntry
	}
	return ghost, err
}

// openRuns races or watches entries of one board. Of one that has no code, as a marathon has not, only the Run is needed.
func openRuns(s *stage.Stage, to nav.Links, server client.Client, watch bool, entries ...protocol.Entry) {
	type opened struct {
		ghosts   []library.Ghost
		marathon *replays.Marathon
	}
	entries = slices.Clone(entries)
	Await(s, "Fetching the run", func(ctx context.Context) (o opened, err error) {
		for _, entry := range entries {
			if entry.Code == "" {
				place, err := server.Run(ctx, entry.Run)
				if entry = place.Entry; err != nil {
					return o, err
				}
			}
			if entry.Marathon != nil {
				if o.marathon, err = replays.DecodeMarathon(entry.Marathon); err == nil && o.marathon.Time() != entry.Ticks {
					err = errFalseEntry
				}
				return o, err
			}
			ghost, err := ghostOf(ctx, entry)
			if o.ghosts = append(o.ghosts, ghost); err != nil {
				return o, err
			} else if ghost.Run.Level != o.ghosts[0].Run.Level {
				return o, errFalseEntry
			}
		}
		return o, nil
	}, func(o opened) {
		switch {
		case o.marathon != nil:
			to.Marathon(s, o.marathon, watch)
		case to.Play == nil: // a marathon's board held a level's run
			tellFailure(s, errFalseEntry)
		case watch:
			to.Watch(s, library.ReplaysOf(o.ghosts))
		default:
			to.Play(s, campaign.TrackOf(o.ghosts[0].Replay), o.ghosts)
		}
	})
}

// OpenLink opens the published level or the run that a link leads to, after asking if it is on a server that the player has not chosen.
func OpenLink(s *stage.Stage, to nav.Links, link client.Link) {
	what, open := "a run", func() { openRuns(s, to, link.Server, link.Watch, protocol.Entry{Run: link.Run}) }
	if link.Level != "" {
		what, open = "a level", func() {
			Await(s, "Fetching the level", func(ctx context.Context) (Published, error) { return ReadLevel(ctx, link.Server, link.Level) },
				func(p Published) {
					if link.Server.Address() == s.Server() {
						p.Play(s, to)
					} else {
						to.Play(s, p.Track, nil)
					}
				})
		}
	}
	Propose(s, link.Server, what, open, menu.Button("Only fetch this", open))
}

// AheadToggle switches the ghost that an [Ahead] fetches.
func AheadToggle(s *stage.Stage, label string) menu.Item {
	return menu.Toggle(label, &s.Settings.Ghosts.Ahead, s.ApplySettings).WithHint("The ghost of the player just ahead of you on your server's board.")
}

// Ahead keeps the ghost of the player just ahead on a level's board, if the settings ask for that.
type Ahead struct {
	// Ghosts has that one, or none.
	Ghosts []library.Ghost

	run, fetched protocol.RunID
	next         []library.Ghost
	fetch        Fetch
}

// Update asks in the background whenever the player's place may have changed, and reports whether Ghosts has.
func (a *Ahead) Update(s *stage.Stage, track campaign.Track) bool {
	if a.fetch.Moved(s) || !s.Settings.Ghosts.Ahead || !s.Online.SignedUp() {
		a.Stop()
		a.fetched, a.next = 0, nil
	} else if a.fetch.Due(s) {
		type rival struct {
			run    protocol.RunID
			ghosts []library.Ghost
		}
		server := s.Online.Client
		Ask(s, &a.fetch, func(ctx context.Context) (rival, error) {
			page, err := readPage(ctx, server, protocol.PageQuery{Level: accounts.Key(track), View: protocol.Ahead, Rows: 1})
			if err != nil || len(page.Entries) == 0 {
				return rival{}, err
			}
			if ghost, err := ghostOf(ctx, page.Entries[0]); err == nil && ghost.Run.Level == track.ID {
				return rival{page.Entries[0].Run, []library.Ghost{ghost}}, nil
			}
			return rival{}, nil
		}, func(r rival) { a.fetched, a.next = r.run, r.ghosts })
	}
	changed := a.run != a.fetched
	a.run, a.Ghosts = a.fetched, a.next
	return changed
}

// Stop drops any question that is out.
func (a *Ahead) Stop() { a.fetch.Stop() }
