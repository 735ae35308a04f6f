package library

import (
	"context"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Tally counts the medals and shard badges of the built-in levels, with assists or without.
func (l *Library) Tally(ctx context.Context) (records.Tally, error) { return l.tallyWithout(ctx, "") }

// TallyAround is the Tally with one level's standing as it was before a run, and as it is after.
func (l *Library) TallyAround(ctx context.Context, t campaign.Track, was, is records.Standing) (before, after records.Tally, err error) {
	rest, err := l.tallyWithout(ctx, t.BuiltIn)
	if t.BuiltIn == "" {
		return rest, rest, err
	}
	other := l.record(ctx, records.OwnCategory(was.Category != records.Assisted), t)
	return rest.With(was.Medals, other, was.Record), rest.With(is.Medals, other, is.Record), err
}

func (l *Library) tallyWithout(ctx context.Context, builtIn string) (tally records.Tally, err error) {
	ctx = ListOnce(ctx)
	levels, err := campaign.Levels()
	for _, t := range levels {
		if t.BuiltIn != builtIn && ctx.Err() == nil {
			tally = tally.With(l.Medals(t), l.record(ctx, records.Solo, t), l.record(ctx, records.Assisted, t))
		}
	}
	if err != nil {
		return tally, err
	}
	return tally, ctx.Err()
}
