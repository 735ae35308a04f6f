package store

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

// Listing is a level in the catalogue, with the player's progress on it.
type Listing struct {
	// Track has only its Path if there is a Problem.
	Track Track
	Name  string
	// Problem says why one of the player's files cannot be played.
	Problem error

	Solo, Assisted Record
	Medals         domain.Medals
	// Searched is set once [Library.FindMedals] has nothing left to do.
	Searched bool
}

// Record is the progress with assists or without.
func (l *Listing) Record(assisted bool) Record {
	if assisted {
		return l.Assisted
	}
	return l.Solo
}

// Catalogue is every level that the player has.
type Catalogue struct {
	// Campaign is the built-in levels in order, LevelsPerWorld to a world.
	Campaign []Listing
	// Own is the files in [Library.LevelsFolder].
	Own []Listing
	// Friends is the levels known only from imported runs.
	Friends []Listing
}

// Catalogue lists the levels. It opens only a few runs of each, so it is quick
// however many there are and whether or not they have been indexed.
func (l *Library) Catalogue(ctx context.Context) (Catalogue, error) {
	var c Catalogue
	campaign, err := BuiltInLevels()
	if err != nil {
		return c, err
	}
	for _, level := range campaign {
		c.Campaign = append(c.Campaign, l.Listing(NewTrack(level)))
	}
	for _, entry := range l.list(l.LevelsFolder()) {
		if isListed(entry.Name(), levelfile.Extension) && ctx.Err() == nil {
			c.Own = append(c.Own, l.ownListing(filepath.Join(l.LevelsFolder(), entry.Name())))
		}
	}
	for _, f := range l.folders(Imported) {
		if ctx.Err() == nil && !c.has(f.holds) {
			if t, found := l.importedTrack(f); found {
				c.Friends = append(c.Friends, l.Listing(t))
			}
		}
	}
	slices.SortStableFunc(c.Own, byName)
	slices.SortStableFunc(c.Friends, byName)
	return c, ctx.Err()
}

func (c *Catalogue) has(level func(domain.LevelID) bool) bool {
	matches := func(listing Listing) bool { return level(listing.Track.ID) }
	return slices.ContainsFunc(c.Campaign, matches) || slices.ContainsFunc(c.Own, matches) || slices.ContainsFunc(c.Friends, matches)
}

func byName(a, b Listing) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) }

// Listing is one level as the catalogue lists it.
func (l *Library) Listing(t Track) Listing {
	return Listing{
		Track: t, Name: t.Course.Level().Name, Medals: l.Medals(t), Searched: l.searched(t),
		Solo: l.record(Solo, t.ID), Assisted: l.record(Assisted, t.ID),
	}
}

func (l *Library) ownListing(path string) Listing {
	broken := Listing{Track: Track{Level: Level{Path: path}}, Name: levelfile.DefaultName(path)}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		broken.Problem = errNotOrdinary
		return broken
	}
	level, err := LevelFile(path)
	if err != nil {
		broken.Problem = errors.New(strings.ReplaceAll(err.Error(), path, filepath.Base(path)))
		return broken
	}
	return l.Listing(NewTrack(level))
}

// importedTrack takes a level from the first sound run in its folder.
func (l *Library) importedTrack(f folder) (Track, bool) {
	for _, name := range l.files(f) {
		if run := l.examine(f, name); run.Finished() && f.holds(run.Level) {
			if replay, err := l.Load(run); err == nil {
				return TrackOf(replay), true
			}
		}
	}
	return Track{}, false
}
