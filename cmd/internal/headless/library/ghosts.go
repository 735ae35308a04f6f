package library

import (
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// GhostChoice says which ghosts the player races.
type GhostChoice struct {
	Best bool
	// NextMedal is the bot whose time earns the next medal.
	NextMedal bool
	// AllShards is the fastest finish with every shard.
	AllShards bool
	// Last is the latest finish, and All is every past one.
	Last    bool
	All     bool
	Friends bool
	// Ahead is the player just ahead on a server's board. The library has no part in it.
	Ahead bool
}

// Role says why a ghost is in a race.
type Role uint8

// The roles, in the order in which ghosts are listed.
const (
	BestGhost    Role = iota
	OldBestGhost      // the best from before the level was changed
	MedalGhost
	ShardsGhost
	LastGhost
	FriendGhost
	PastGhost
)

// Ghost is a finished, verified run to race.
type Ghost struct {
	Label string
	Role  Role
	// Medal is the one that a bot's run earns.
	Medal records.Medal
	Run   records.Run
	// Replay is nil on a leaderboard until [Library.LoadGhost] fills it in.
	Replay *replays.Replay
}

// NewGhost makes a friend's ghost of any replay that verifies.
func NewGhost(replay *replays.Replay) (Ghost, error) {
	run, err := campaign.Rules().Describe(replay)
	return Ghost{Label: run.Player, Role: FriendGhost, Run: run, Replay: replay}, err
}

// ReplaysOf lists the replays of ghosts that have been loaded.
func ReplaysOf(ghosts []Ghost) []*replays.Replay {
	runs := make([]*replays.Replay, len(ghosts))
	for i, ghost := range ghosts {
		runs[i] = ghost.Replay
	}
	return runs
}

// LoadGhost loads a ghost's replay, if it has none yet.
func (l *Library) LoadGhost(g Ghost) (Ghost, error) {
	var err error
	if g.Replay == nil {
		g.Replay, err = l.Load(g.Run)
	}
	return g, err
}

// Ghosts loads the runs to race on a level, each once and with any extra ones
// first, up to [replays.MaxPlaybacks] and [replays.MaxBudget]. It never waits
// for bots: a level whose medals are not yet found has no medal ghost.
func (l *Library) Ghosts(ctx context.Context, t campaign.Track, choice GhostChoice, assisted bool, extra ...Ghost) ([]Ghost, error) {
	ghosts, whole := l.loadAll(ctx, slices.Concat(extra, l.chosen(ctx, t, choice, assisted)))
	if !whole { // a file went bad behind the index, so another run may now be the best
		ghosts, _ = l.loadAll(ctx, slices.Concat(extra, l.chosen(ctx, t, choice, assisted)))
	}
	return ghosts, ctx.Err()
}

func (l *Library) loadAll(ctx context.Context, wanted []Ghost) (ghosts []Ghost, whole bool) {
	var budget replays.Budget
	seen := map[uint64]bool{}
	whole = true
	for _, ghost := range wanted {
		if len(ghosts) == replays.MaxPlaybacks || ctx.Err() != nil {
			break
		}
		if seen[ghost.Run.Fingerprint] {
			continue
		}
		ghost, err := l.LoadGhost(ghost)
		if err != nil {
			whole = false
			continue
		}
		if budget.Add(ghost.Replay) != nil {
			break
		}
		seen[ghost.Run.Fingerprint], ghosts = true, append(ghosts, ghost)
	}
	return ghosts, whole
}

func (l *Library) chosen(ctx context.Context, t campaign.Track, choice GhostChoice, assisted bool) (ghosts []Ghost) {
	category := records.OwnCategory(assisted)
	record := l.record(ctx, category, t)
	if choice.Best || choice.All {
		ghosts = l.bests(ctx, category, t, record)
	}
	if choice.NextMedal {
		if ghost, found := l.nextMedalGhost(t, record); found {
			ghosts = append(ghosts, ghost)
		}
	}
	if choice.AllShards && record.AllShardsBest.Finished() {
		ghosts = append(ghosts, shardsGhost(record.AllShardsBest))
	}
	var own []records.Run
	if choice.Last || choice.All {
		own = l.stillFinishing(ctx, category, t)
		slices.SortFunc(own, records.NewestFirst)
	}
	if len(own) > 0 {
		ghosts = append(ghosts, Ghost{Label: "Last", Role: LastGhost, Run: own[0]})
	}
	if choice.Friends {
		ghosts = append(ghosts, l.friends(ctx, t)...)
	}
	if choice.All {
		for _, run := range own {
			ghosts = append(ghosts, Ghost{Label: run.Time.String(), Role: PastGhost, Run: run})
		}
	}
	return ghosts
}

func shardsGhost(run records.Run) Ghost {
	return Ghost{Label: "All shards", Role: ShardsGhost, Run: run}
}

func (l *Library) bests(ctx context.Context, category records.Category, t campaign.Track, record records.Record) (ghosts []Ghost) {
	if record.Best.Finished() {
		ghosts = append(ghosts, Ghost{Label: "Best", Role: BestGhost, Run: record.Best})
	}
	if old := l.oldBest(ctx, category, t, record); old != nil && old.Ghost != nil {
		if run, err := l.Rules.Describe(old.Ghost); err == nil {
			ghosts = append(ghosts, Ghost{Label: "Old best", Role: OldBestGhost, Run: run, Replay: old.Ghost})
		}
	}
	return ghosts
}

func (l *Library) stillFinishing(ctx context.Context, category records.Category, t campaign.Track) []records.Run {
	return slices.DeleteFunc(l.finishes(ctx, category, t), func(r records.Run) bool { return !r.Finished() })
}

// friends gives a run that no longer finishes as it was made.
func (l *Library) friends(ctx context.Context, t campaign.Track) (ghosts []Ghost) {
	for _, run := range l.finishes(ctx, records.Imported, t) {
		if !run.Finished() {
			run = *run.Original
		}
		ghosts = append(ghosts, Ghost{Label: run.Player, Role: FriendGhost, Run: run})
	}
	slices.SortStableFunc(ghosts, func(a, b Ghost) int { return records.FastestFirst(a.Run, b.Run) })
	return ghosts
}

// ownPlaces is how many of the player's runs a leaderboard shows, so that
// hundreds of them do not bury everyone else. The replay browser has the rest.
const ownPlaces = 5

// Leaderboard ranks, fastest first, the player's best few runs, their best with every
// shard and with assists, the medal bots and every imported run.
func (l *Library) Leaderboard(ctx context.Context, t campaign.Track) ([]Ghost, error) {
	var board []Ghost
	own := l.stillFinishing(ctx, records.Solo, t)
	for i, run := range own[:min(len(own), ownPlaces)] {
		ghost := Ghost{Label: run.Time.String(), Role: PastGhost, Run: run}
		if i == 0 {
			ghost.Label, ghost.Role = "Best", BestGhost
		}
		board = append(board, ghost)
	}
	if at := slices.IndexFunc(own, func(r records.Run) bool { return r.AllShards }); at >= ownPlaces {
		board = append(board, shardsGhost(own[at]))
	}
	if assisted := l.record(ctx, records.Assisted, t).Best; assisted.Finished() {
		board = append(board, Ghost{Label: "Assisted best", Role: PastGhost, Run: assisted})
	}
	board = slices.Concat(board, l.friends(ctx, t), l.rankedMedalGhosts(t))
	// Stable, so that a player who ties with a bot, and so earns its medal, stands above it.
	slices.SortStableFunc(board, func(a, b Ghost) int { return int(a.Run.Time - b.Run.Time) })
	return board, ctx.Err()
}
