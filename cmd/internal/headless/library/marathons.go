package library

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// MarathonListing is an itinerary with its saved marathons. Each list is in the order of [records.FastestMarathonFirst].
type MarathonListing struct {
	replays.Itinerary
	Solo, Assisted, Friends []records.Marathon
}

// Own is the player's marathons, with assists or without.
func (l *MarathonListing) Own(assisted bool) []records.Marathon {
	if assisted {
		return l.Assisted
	}
	return l.Solo
}

// Best is the record under today's rules, or the zero Marathon.
func (l *MarathonListing) Best(assisted bool) records.Marathon { return bestOf(l.Own(assisted)) }

func bestOf(sorted []records.Marathon) records.Marathon {
	if len(sorted) > 0 && !sorted[0].Outdated {
		return sorted[0]
	}
	return records.Marathon{}
}

// OldBest is the best that no longer finishes, until the player has matched it on the levels
// that it shares with today's. Otherwise it is the zero Marathon.
func (l *MarathonListing) OldBest(assisted bool) records.Marathon {
	own, best := l.Own(assisted), l.Best(assisted)
	at := slices.IndexFunc(own, func(m records.Marathon) bool { return m.Outdated })
	if at < 0 || best.Finished() && best.Gap(own[at], len(best.Levels)) <= 0 {
		return records.Marathon{}
	}
	return own[at]
}

// marathonFolder is the name of a folder in marathons/CATEGORY. As for runs, it says which Tuning was the standard one.
func marathonFolder(category records.Category, m *replays.Marathon) folder {
	f := folder{category: category, name: safe.FileName(m.ID)}
	if category != records.Imported {
		f.name += "@" + replays.TuningID(m.Last().Tuning)
	}
	return f
}

func (l *Library) marathonPath(f folder, name ...string) string {
	return l.home.Path("marathons", string(f.category), f.name, filepath.Join(name...))
}

// SaveMarathon keeps a marathon that was made here. The error is fit to show, and the marathon is described even then.
func (l *Library) SaveMarathon(m *replays.Marathon) (records.Marathon, error) {
	described, unsound := l.Rules.DescribeMarathon(m)
	described.Saved = time.Now().UTC().Truncate(time.Microsecond)
	name := strings.TrimSuffix(fileName{saved: described.Saved, time: described.Time}.unique(), replays.Extension) + replays.MarathonExtension
	path := l.marathonPath(marathonFolder(described.Category, m), name)
	data, err := replays.EncodeMarathon(m)
	if err == nil {
		err = l.write(path, data)
	}
	if err != nil {
		return described, fmt.Errorf("the marathon was not saved: %w", err)
	}
	if described.Path = path; unsound != nil {
		return described, safe.About(path, fmt.Errorf("the marathon was saved, but does not verify: %w", unsound))
	}
	return described, nil
}

// ImportMarathon verifies somebody's marathon and puts it on its leaderboard. fresh is false if it was there already.
func (l *Library) ImportMarathon(ctx context.Context, m *replays.Marathon, it replays.Itinerary) (kept records.Marathon, fresh bool, err error) {
	if kept, _, err = l.Rules.CarryMarathon(m, it); err != nil {
		return kept, false, fmt.Errorf("the marathon does not verify: %w", err)
	}
	for _, other := range l.marathons(ctx, records.Imported, it) {
		if other.Fingerprint == kept.Fingerprint && slices.Equal(other.Flags, kept.Flags) {
			return other, false, nil
		}
	}
	data, err := replays.EncodeMarathon(m)
	if err != nil {
		return kept, false, err
	}
	sum := sha256.Sum256(data)
	kept.Category = records.Imported
	kept.Path = l.marathonPath(marathonFolder(records.Imported, m), fmt.Sprintf("%s-%x%s", safe.FileName(kept.Player), sum[:8], replays.MarathonExtension))
	if err := l.write(kept.Path, data); err != nil {
		return kept, false, fmt.Errorf("the marathon was not imported: %w", err)
	}
	return kept, true, nil
}

// Marathons lists what is saved of an itinerary, as it goes today. Each file is verified once.
func (l *Library) Marathons(ctx context.Context, it replays.Itinerary) (MarathonListing, error) {
	return MarathonListing{it, l.marathons(ctx, records.Solo, it), l.marathons(ctx, records.Assisted, it), l.marathons(ctx, records.Imported, it)}, ctx.Err()
}

// LoadMarathon opens a saved marathon, carried over to an itinerary unless it is outdated.
func (l *Library) LoadMarathon(saved records.Marathon, it replays.Itinerary) (*replays.Marathon, error) {
	described, m, err := l.carryMarathon(saved.Path, it)
	if err == nil && described.Fingerprint != saved.Fingerprint {
		return nil, safe.InFile(saved.Path, errors.New("the file has changed"))
	}
	return m, err
}

// DeleteMarathon removes a saved marathon for good. The runs of its levels stay.
func (l *Library) DeleteMarathon(saved records.Marathon) error {
	return l.remove("marathon", l.marathonPath(folder{}), saved.Path)
}

func (l *Library) carryMarathon(path string, it replays.Itinerary) (records.Marathon, *replays.Marathon, error) {
	data, err := l.home.Read(path, replays.MaxFileSize)
	if err != nil {
		return records.Marathon{}, nil, err
	}
	m, err := replays.DecodeMarathon(data)
	if err != nil {
		return records.Marathon{}, nil, safe.InFile(path, err)
	}
	described, m, err := l.rulesFor(folder{name: filepath.Base(filepath.Dir(path))}, m.Last()).CarryMarathon(m, it)
	return described, m, safe.InFile(path, err)
}

// marathons goes by what the files hold, so one gains nothing by being moved to another folder.
func (l *Library) marathons(ctx context.Context, category records.Category, it replays.Itinerary) (list []records.Marathon) {
	for _, entry := range l.list(l.marathonPath(folder{category: category})) {
		if id, _, _ := strings.Cut(entry.Name(), "@"); id == safe.FileName(it.ID) && !entry.Type().IsRegular() {
			list = append(list, l.scanMarathons(ctx, folder{category: category, name: entry.Name()}, it)...)
		}
	}
	list = slices.DeleteFunc(list, func(m records.Marathon) bool { return m.Category != category || m.ID != it.ID })
	slices.SortStableFunc(list, records.FastestMarathonFirst)
	return list
}

func (l *Library) scanMarathons(ctx context.Context, f folder, it replays.Itinerary) (list []records.Marathon) {
	x, names := l.marathonIndex(f, it), []string{}
	for _, entry := range l.list(l.marathonPath(f)) {
		if !isListed(entry.Name(), replays.MarathonExtension) {
			continue
		}
		if names = append(names, entry.Name()); ctx.Err() != nil {
			continue
		}
		path := l.marathonPath(f, entry.Name())
		m, err := l.indexedMarathon(x, path, it)
		if err != nil {
			if !errors.Is(err, fs.ErrNotExist) {
				l.report(path, err)
			}
			continue
		}
		if m.Path = path; f.category == records.Imported {
			m.Category = f.category
		}
		if parsed, ok := parseFileName(entry.Name()); ok {
			m.Saved = parsed.saved
		}
		list = append(list, m)
	}
	x.save(names)
	return list
}

func (l *Library) indexedMarathon(x *index[records.Marathon], path string, it replays.Itinerary) (records.Marathon, error) {
	info, err := l.home.Stat(path)
	if err != nil {
		return records.Marathon{}, err
	}
	if m, known := x.get(info); known {
		return m, nil
	}
	m, _, err := l.carryMarathon(path, it)
	if m.Saved = info.ModTime().UTC(); err == nil {
		x.put(info, m)
	}
	return m, err
}
