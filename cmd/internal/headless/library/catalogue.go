package library

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Listing is a level in the catalogue, with the player's progress on it.
type Listing struct {
	// Track has only its Path if there is a Problem.
	Track campaign.Track
	Name  string
	// Problem says why one of the player's files cannot be played.
	Problem error
	// Warnings are the likely slips in one that can.
	Warnings []error

	Solo, Assisted records.Record
	Medals         domain.Medals
	// Finished says that the player has reached the goal, if only with assists or rewinding.
	Finished bool
	// Searched is set once [Library.FindMedals] has nothing left to do.
	Searched bool
}

// Record is the progress with assists or without.
func (l *Listing) Record(assisted bool) records.Record {
	if assisted {
		return l.Assisted
	}
	return l.Solo
}

// Catalogue is every level that the player has.
type Catalogue struct {
	// Campaign is the built-in levels in order.
	Campaign []Listing
	// Own is the files in [Library.LevelsFolder].
	Own []Listing
	// Friends is the levels known only from imported runs.
	Friends []Listing
}

// Catalogue lists the levels. It opens only a few runs of each, so it is quick however
// many there are. Runs of earlier rules are all retried, but only once.
func (l *Library) Catalogue(ctx context.Context) (Catalogue, error) {
	var c Catalogue
	ctx = ListOnce(ctx)
	levels, err := campaign.Levels()
	if err != nil {
		return c, err
	}
	for _, level := range levels {
		c.Campaign = append(c.Campaign, l.Listing(ctx, level))
	}
	c.Own = l.ownListings(ctx)
	for _, f := range l.folders(ctx, records.Imported) {
		if ctx.Err() == nil && !l.lists(&c, f.level()) {
			if t, found := l.importedTrack(f); found {
				c.Friends = append(c.Friends, l.Listing(ctx, t))
			}
		}
	}
	slices.SortStableFunc(c.Own, byName)
	slices.SortStableFunc(c.Friends, byName)
	return c, ctx.Err()
}

func (l *Library) lists(c *Catalogue, level string) bool {
	matches := func(listing Listing) bool { return slices.Contains(l.versions(listing.Track), level) }
	return slices.ContainsFunc(c.Campaign, matches) || slices.ContainsFunc(c.Own, matches) || slices.ContainsFunc(c.Friends, matches)
}

func byName(a, b Listing) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) }

// Listing is one level as the catalogue lists it.
func (l *Library) Listing(ctx context.Context, t campaign.Track) Listing {
	listing := Listing{
		// Searched is read first, so that a search that ends meanwhile is never listed without its medals.
		Track: t, Name: t.Title(), Searched: l.searched(t), Medals: l.Medals(t),
		Solo: l.record(ctx, records.Solo, t), Assisted: l.record(ctx, records.Assisted, t),
	}
	listing.Finished = listing.Solo.Finished || listing.Assisted.Finished || l.finishedInPractice(ctx, t)
	return listing
}

func (l *Library) finishedInPractice(ctx context.Context, t campaign.Track) bool {
	for _, f := range l.foldersOf(ctx, records.Practice, t) {
		f.onto = campaign.Track{} // that it finished then is enough
		for _, name := range l.files(f) {
			if run := l.examine(f, name); ctx.Err() != nil || run.Own && run.Finished() && f.level() == run.Level.String() {
				return ctx.Err() == nil
			}
		}
	}
	return false
}

func (l *Library) ownListings(ctx context.Context) (own []Listing) {
	for _, entry := range l.list(l.LevelsFolder()) {
		if isListed(entry.Name(), levelfile.Extension) && ctx.Err() == nil {
			own = append(own, l.ownListing(ctx, filepath.Join(l.LevelsFolder(), entry.Name())))
		}
	}
	return own
}

func (l *Library) ownListing(ctx context.Context, path string) Listing {
	var level campaign.Track
	text, err := l.home.Read(path, levelfile.MaxBytes)
	if err == nil {
		level, err = campaign.Parse(path, text)
	}
	if err != nil {
		problem := errors.New(strings.ReplaceAll(err.Error(), path, filepath.Base(path)))
		return Listing{Track: campaign.Track{Path: path}, Name: levelfile.DefaultName(path), Problem: problem}
	}
	listing := l.Listing(ctx, level)
	listing.Warnings = campaign.Warnings(filepath.Base(path), text)
	return listing
}

// importedTrack takes a level from the first sound run in its folder.
func (l *Library) importedTrack(f folder) (campaign.Track, bool) {
	for _, name := range l.files(f) {
		if run := l.examine(f, name); run.Finished() && f.level() == run.Level.String() {
			if replay, err := l.Load(run); err == nil {
				return campaign.TrackOf(replay), true
			}
		}
	}
	return campaign.Track{}, false
}
