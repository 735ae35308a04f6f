package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// A level's pacers are the four bot runs behind its medals, from Bronze to Ace.

// Medals are a level's times to beat, as far as they are known without a search.
// Those that the level sets win over the bots'.
func (l *Library) Medals(t Track) domain.Medals {
	var derived domain.Medals
	if p, _ := l.knownPacers(t); len(p) > 0 {
		derived = domain.Medals{Bronze: p[0].Run.Time, Silver: p[1].Run.Time, Gold: p[2].Run.Time, Ace: p[3].Run.Time}
	}
	return bots.Medals(t.Course.Level().Medals, derived)
}

// searched reports whether the bots have had their try at a level.
func (l *Library) searched(t Track) bool {
	_, known := l.knownPacers(t)
	return known
}

// FindMedals is Medals after the bots have run the level, which takes many
// seconds unless they already have. It fails with [bots.ErrNoRoute], giving the
// level's own times all the same, or with the context's error. No other method waits for it.
func (l *Library) FindMedals(ctx context.Context, t Track) (domain.Medals, error) {
	if !l.searched(t) {
		if err := l.search(ctx, t); err != nil {
			return l.Medals(t), err
		}
	}
	if pacers, _ := l.knownPacers(t); len(pacers) == 0 {
		return l.Medals(t), bots.ErrNoRoute
	}
	return l.Medals(t), nil
}

func (l *Library) search(ctx context.Context, t Track) error {
	select {
	case l.searching <- struct{}{}:
		defer func() { <-l.searching }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if l.searched(t) { // the search that this one waited for found them
		return nil
	}
	runs, err := bots.MedalRuns(ctx, t.Course)
	if errors.Is(err, bots.ErrNoRoute) {
		writeCache(l.noRoutePath(t), nil)
		l.remember(t, nil)
		l.revision.Add(1)
		return nil
	} else if err != nil {
		return err
	}
	files := map[Medal][]byte{}
	for i, run := range runs {
		medal := Bronze + Medal(i)
		setup := replays.NewSetup(t.Course, t.BuiltIn, replays.Runner{Name: pacerName(medal), Driver: replays.Bot})
		if files[medal], err = replays.Encode(replays.Record(setup, run.Commands, run.Ticks).Plain()); err != nil {
			return err
		}
		writeCache(l.pacerPath(t, medal), files[medal])
	}
	l.remember(t, readPacers(t, func(m Medal) ([]byte, error) { return files[m], nil }))
	l.revision.Add(1)
	return nil
}

// rankedPacers names each pacer for the medal that its time earns, which may not
// be the one it was planned for if the level sets its own times.
func (l *Library) rankedPacers(t Track) []Ghost {
	pacers, _ := l.knownPacers(t)
	pacers, times := slices.Clone(pacers), l.Medals(t)
	for i := range pacers {
		pacers[i].Medal = MedalFor(times, pacers[i].Run.Time)
		pacers[i].Label = pacerName(pacers[i].Medal)
	}
	return pacers
}

// knownPacers finds the pacers in memory, in the game or in the cache. A level
// that is known to have no route has none.
func (l *Library) knownPacers(t Track) (pacers []Ghost, known bool) {
	l.mutex.Lock()
	pacers, known = l.pacers[t.ID]
	l.mutex.Unlock()
	if known {
		return pacers, true
	}
	if t.BuiltIn != "" {
		pacers = readPacers(t, func(m Medal) ([]byte, error) { return assets.Ghost(t.BuiltIn, m.word()) })
	}
	if pacers == nil {
		pacers = readPacers(t, func(m Medal) ([]byte, error) { return safe.ReadFile(l.pacerPath(t, m), replays.MaxFileSize) })
	}
	if pacers == nil {
		if _, err := os.Stat(l.noRoutePath(t)); err != nil {
			return nil, false
		}
	}
	l.remember(t, pacers)
	return pacers, true
}

func (l *Library) remember(t Track, pacers []Ghost) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.pacers[t.ID] = pacers
}

// readPacers returns nil unless all four files are verified finishes of the level under today's rules.
func readPacers(t Track, read func(Medal) ([]byte, error)) (pacers []Ghost) {
	for medal := Bronze; medal <= Ace; medal++ {
		data, err := read(medal)
		if err != nil {
			return nil
		}
		replay, err := replays.Decode(data)
		if err != nil || !replay.Standard() {
			return nil
		}
		run, err := Describe(replay)
		if err != nil || !run.Finished() || run.Level != t.ID {
			return nil
		}
		pacers = append(pacers, Ghost{Role: MedalGhost, Run: run, Replay: replay})
	}
	return pacers
}

func pacerName(m Medal) string {
	if m == NoMedal {
		return "Bot"
	}
	return m.String() + " bot"
}

func (l *Library) pacerPath(t Track, m Medal) string {
	return filepath.Join(l.home, "cache", "medals", t.ID.String(), m.word()+replays.Extension)
}

// noRoutePath names the build, because a later one's bots may do better.
func (l *Library) noRoutePath(t Track) string {
	return filepath.Join(l.home, "cache", "medals", t.ID.String(), "no-route-"+safe.FileName(replays.Build()))
}

// nextMedalGhost is the slowest bot that is quick enough for the next medal. That
// is the medal's own bot, unless the level sets its own times.
func (l *Library) nextMedalGhost(t Track, best domain.Tick) (Ghost, bool) {
	times := l.Medals(t)
	next := NextMedal(times, best)
	for _, pacer := range l.rankedPacers(t) {
		if pacer.Run.Time <= next.Time(times) {
			return pacer, true
		}
	}
	return Ghost{}, false
}
