package library

import (
	"context"
	"errors"
	"slices"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/pace"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Medals are a level's times to beat, as far as they are known without a search.
// Those that the level sets win over the bots'.
func (l *Library) Medals(t campaign.Track) domain.Medals {
	derived, shipped := l.shippedTimes(t)
	if !shipped {
		if p, _ := l.knownMedalGhosts(t); len(p) > 0 {
			derived = domain.Medals{Bronze: p[0].Run.Time, Silver: p[1].Run.Time, Gold: p[2].Run.Time, Ace: p[3].Run.Time}
		}
	}
	return bots.Medals(t.Course.Level().Medals, derived)
}

// shippedTimes takes the word of the game's own ghosts, if they were made on this level under today's rules.
// That spares a list of the levels from simulating four runs of each.
func (l *Library) shippedTimes(t campaign.Track) (times domain.Medals, shipped bool) {
	l.mutex.Lock()
	times, shipped = l.shippedMedals[t.ID]
	l.mutex.Unlock()
	if shipped || t.BuiltIn == "" {
		return times, shipped && t.BuiltIn != ""
	}
	times, shipped = records.PacerTimes(t.Course, l.Rules.Standard, func(medal string) ([]byte, error) { return assets.Ghost(t.BuiltIn, medal) })
	if !shipped {
		return times, false
	}
	pace.Yield()
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.shippedMedals[t.ID] = times
	return times, true
}

// searched reports whether the bots have had their try at a level.
func (l *Library) searched(t campaign.Track) bool {
	if _, shipped := l.shippedTimes(t); shipped {
		return true
	}
	_, known := l.knownMedalGhosts(t)
	return known || PacedOnDemand(t)
}

// FindMedals is Medals after the bots have run the level, which takes many
// seconds unless they already have. It fails with [bots.ErrNoRoute], giving the
// level's own times all the same, or with the context's error. No other method waits for it.
func (l *Library) FindMedals(ctx context.Context, t campaign.Track) (domain.Medals, error) {
	if !l.searched(t) {
		if err := l.search(ctx, t); err != nil {
			return l.Medals(t), err
		}
	}
	if medalGhosts, _ := l.knownMedalGhosts(t); len(medalGhosts) == 0 && !PacedOnDemand(t) {
		return l.Medals(t), bots.ErrNoRoute
	}
	return l.Medals(t), nil
}

func (l *Library) search(ctx context.Context, t campaign.Track) error {
	release, err := l.takeTurnToSearch(ctx)
	if err != nil {
		return err
	}
	defer release()
	if l.searched(t) { // the search that this one waited for found them
		return nil
	}
	runs, err := bots.MedalRuns(ctx, t.Course)
	if errors.Is(err, bots.ErrNoRoute) {
		_ = l.write(l.noRoutePath(t), nil) // a cache that cannot be written costs only time
		l.remember(t, nil)
		l.revision.Add(1)
		return nil
	} else if err != nil {
		return err
	}
	files := map[records.Medal][]byte{}
	for i, run := range runs {
		medal := records.Bronze + records.Medal(i)
		if files[medal], err = l.cacheMedalRun(t, medal, run); err != nil {
			return err
		}
	}
	l.remember(t, l.readMedalGhosts(t, func(m records.Medal) ([]byte, error) { return files[m], nil }))
	l.revision.Add(1)
	return nil
}

func (l *Library) takeTurnToSearch(ctx context.Context) (release func(), err error) {
	select {
	case l.searching <- struct{}{}:
		return func() { <-l.searching }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// cacheMedalRun returns a run's file, which it also tries to keep.
func (l *Library) cacheMedalRun(t campaign.Track, medal records.Medal, run bots.MedalRun) ([]byte, error) {
	setup := replays.NewSetup(t.Course, t.BuiltIn, replays.Runner{Name: medal.Pacer(), Driver: replays.Bot})
	data, err := replays.Encode(replays.Record(setup, run.Commands, run.Ticks).Plain())
	if err == nil {
		_ = l.write(l.medalPath(t, medal), data)
	}
	return data, err
}

// rankedMedalGhosts names each pacer for the medal that its time earns, which may not
// be the one it was planned for if the level sets its own times.
func (l *Library) rankedMedalGhosts(t campaign.Track) []Ghost {
	if PacedOnDemand(t) {
		return l.knownPacers(t)
	}
	medalGhosts, _ := l.knownMedalGhosts(t)
	medalGhosts, times := slices.Clone(medalGhosts), l.Medals(t)
	for i := range medalGhosts {
		medalGhosts[i].Medal = records.MedalFor(times, medalGhosts[i].Run.Time)
		medalGhosts[i].Label = medalGhosts[i].Medal.Pacer()
	}
	return medalGhosts
}

// knownMedalGhosts finds the pacers in memory, in the game or in the cache. A level
// that is known to have no route has none.
func (l *Library) knownMedalGhosts(t campaign.Track) (medalGhosts []Ghost, known bool) {
	l.mutex.Lock()
	medalGhosts, known = l.medalGhosts[t.ID]
	l.mutex.Unlock()
	if known {
		return medalGhosts, true
	}
	if t.BuiltIn != "" {
		medalGhosts = l.readMedalGhosts(t, func(m records.Medal) ([]byte, error) { return assets.Ghost(t.BuiltIn, m.Word()) })
	}
	if medalGhosts == nil {
		medalGhosts = l.readMedalGhosts(t, func(m records.Medal) ([]byte, error) { return l.home.Read(l.medalPath(t, m), replays.MaxFileSize) })
	}
	if medalGhosts == nil {
		if _, err := l.home.Stat(l.noRoutePath(t)); err != nil {
			return nil, false
		}
	}
	l.remember(t, medalGhosts)
	return medalGhosts, true
}

func (l *Library) remember(t campaign.Track, medalGhosts []Ghost) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.medalGhosts[t.ID] = medalGhosts
}

// readMedalGhosts returns nil unless the Commands of all four files, Bronze to Ace, finish the level under today's rules.
func (l *Library) readMedalGhosts(t campaign.Track, read func(records.Medal) ([]byte, error)) (medalGhosts []Ghost) {
	for medal := records.Bronze; medal <= records.Ace; medal++ {
		data, err := read(medal)
		ghost, sound := l.readMedalGhost(t, data)
		if err != nil || !sound {
			return nil
		}
		medalGhosts = append(medalGhosts, ghost)
	}
	return medalGhosts
}

// readMedalGhost reports whether a file's Commands finish the level under today's rules.
func (l *Library) readMedalGhost(t campaign.Track, data []byte) (Ghost, bool) {
	replay, err := replays.DecodeOn(t.Course, data)
	if err != nil {
		return Ghost{}, false
	}
	replay = l.Rules.Retry(replay, t.Course)
	run, err := l.Rules.Describe(replay)
	return Ghost{Role: MedalGhost, Run: run, Replay: replay}, err == nil && run.Finished()
}

func (l *Library) medalPath(t campaign.Track, m records.Medal) string {
	return l.home.Path("cache", "medals", t.ID.String(), m.Word()+replays.Extension)
}

// noRoutePath names the build, because a later one's bots may do better.
func (l *Library) noRoutePath(t campaign.Track) string {
	return l.home.Path("cache", "medals", t.ID.String(), "no-route-"+safe.FileName(replays.Build()))
}

// nextMedalGhost is the slowest bot that is quick enough for the next medal. That
// is the medal's own bot, unless the level sets its own times.
func (l *Library) nextMedalGhost(t campaign.Track, record records.Record) (Ghost, bool) {
	times := l.Medals(t)
	next := record.Medal(times).Next(times)
	for _, ghost := range l.rankedMedalGhosts(t) {
		if ghost.Run.Time <= next.Time(times) {
			return ghost, true
		}
	}
	return Ghost{}, false
}
