package league

import (
	"context"

	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
)

func noRun(id protocol.RunID) error {
	return protocol.Refuse(protocol.NotFound, "this server has no run %d on its boards", id)
}

// Run is one run that is neither held, hidden nor archived. Its rank is 0 unless it is its player's best.
func (l *League) Run(ctx context.Context, id protocol.RunID) (place protocol.Place, err error) {
	err = l.db.Read(ctx, func(t *database.Tx) error {
		run, found := t.Run(id)
		player, _ := t.Player(run.Player)
		level, _ := t.LevelNumbered(run.Level)
		if !found || run.State != database.Listed || run.Archived || player.Hidden || level.Hidden {
			return noRun(id)
		}
		entry := protocol.Entry{Player: player.Name, PlayerID: player.ID, Ticks: run.Ticks, Run: id, Set: run.Uploaded, Code: run.Code}
		if kind, _ := level.Key.Split(); kind == protocol.Marathon {
			entry.Code, entry.Marathon = "", marathonFile(run.Code)
		}
		if t.Seats(database.Entrant{Board: run.Board, Player: run.Player})[0].Run == id {
			entry.Rank = t.Ranks(database.Time{Board: run.Board, Ticks: run.Ticks})[0]
		}
		place = protocol.Place{Standings: level.Standings(run.Tools), Entry: entry}
		return nil
	})
	return place, err
}

// Boards lists the people's boards of the built-in levels, in campaign order, and then of the marathons.
func (l *League) Boards(ctx context.Context) (boards []protocol.Standings, err error) {
	err = l.db.Read(ctx, func(t *database.Tx) error {
		t.ReadLevels(each(l.shipped, func(c *contest) protocol.Level { return c.key }))
		for _, c := range l.shipped {
			if level, found := t.Level(c.key); found && !level.Hidden {
				boards = append(boards, level.Standings(false))
			}
		}
		return nil
	})
	return boards, err
}
