package library

import (
	"context"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Tally counts the medals and shard badges of the built-in levels, with assists or without.
// It has the looks that [Library.KeepLooks] has kept.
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
	tally = l.keptLooks()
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

// KeepLooks leaves an empty file for each look that is earned, so that deleting runs takes none away.
func (l *Library) KeepLooks(ctx context.Context) error {
	tally, err := l.Tally(ctx)
	if err != nil {
		return err
	}
	for _, r := range tally.EarnedSince(l.keptLooks()) {
		if err := l.write(l.home.Path("looks", lookName(r)), nil); err != nil {
			return err
		}
	}
	return nil
}

func (l *Library) keptLooks() (tally records.Tally) {
	for _, entry := range l.list(l.home.Path("looks")) {
		for _, r := range records.Rewards() {
			if entry.Name() == lookName(r) {
				tally = tally.Keeping(r)
			}
		}
	}
	return tally
}

func lookName(r records.Reward) string {
	if r.Costume.Trail != domain.NoTrail {
		return "trail-" + r.Costume.Trail.String()
	}
	return "colors-" + r.Costume.Colors.String()
}
