package library

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/pace"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// folder holds the runs of one category on one version of a level, as
// runs/CATEGORY/LINEAGE-LEVEL, and for runs that set records also @TUNING. The
// lineage stays the same when a level is edited, and the identity when it is renamed.
type folder struct {
	category records.Category
	name     string
	// onto, if it has a Course, makes the runs read as they go today on that level.
	onto campaign.Track
}

func newFolder(category records.Category, t campaign.Track, tuning domain.Tuning) folder {
	f := folder{category: category, name: lineageOf(t) + "-" + t.ID.String()}
	if category == records.Solo || category == records.Assisted {
		f.name += "@" + replays.TuningID(tuning)
	}
	return f
}

func lineageOf(t campaign.Track) string {
	switch {
	case t.BuiltIn != "":
		return safe.FileName(t.BuiltIn)
	case t.Daily != 0:
		return dailyLineage + t.Daily.String()
	case t.Path != "":
		return "own." + safe.FileName(levelfile.DefaultName(t.Path))
	}
	return "other." + safe.FileName(t.Course.Level().Name)
}

func (f folder) lineage() string { return f.name[:max(strings.LastIndexByte(f.name, '-'), 0)] }

func (f folder) version() string { return f.name[strings.LastIndexByte(f.name, '-')+1:] }

func (f folder) level() string {
	level, _, _ := strings.Cut(f.version(), "@")
	return level
}

// rulesFor adds to the rules the Tuning of a replay whose folder says that it was the
// standard one when the run was saved. So a build between releases resets no record either.
func (l *Library) rulesFor(f folder, r *replays.Replay) records.Rules {
	rules := l.Rules
	if !rules.IsStandard(r.Tuning) && strings.HasSuffix(f.name, "@"+replays.TuningID(r.Tuning)) {
		rules = rules.WithStandard(r.Tuning)
	}
	return rules
}

// versions lists a level's identity, and those that earlier releases gave it.
func (l *Library) versions(t campaign.Track) []string {
	return slices.Compact(slices.Sorted(slices.Values(append(l.Rules.Versions(t.BuiltIn), t.ID.String()))))
}

func (l *Library) path(f folder) string { return l.home.Path("runs", string(f.category), f.name) }

// list reads a folder that need not exist.
func (l *Library) list(path string) []fs.DirEntry {
	entries, err := l.home.List(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		l.report(path, err)
	}
	return entries
}

// listed is the folders of each category, as one query found them.
type listed map[records.Category][]folder

type listedKey struct{}

// ListOnce is a context for asking about level after level in one goroutine. Queries under
// it share one listing of the folders of runs, of which years of dailies make thousands.
func ListOnce(ctx context.Context) context.Context {
	return context.WithValue(ctx, listedKey{}, listed{})
}

// folders must not be changed by its caller.
func (l *Library) folders(ctx context.Context, category records.Category) []folder {
	shared, _ := ctx.Value(listedKey{}).(listed)
	folders, known := shared[category]
	if known {
		return folders
	}
	for _, entry := range l.list(l.path(folder{category: category})) {
		if !entry.Type().IsRegular() {
			folders = append(folders, folder{category: category, name: entry.Name()})
		}
	}
	if shared != nil {
		shared[category] = folders
	}
	return folders
}

// foldersOf lists the folders whose runs count on a level: those of each name that
// it has had, of each standard Tuning and, if it is built in, of each version.
func (l *Library) foldersOf(ctx context.Context, category records.Category, t campaign.Track) (folders []folder) {
	versions, lineage := l.versions(t), lineageOf(t)
	for _, f := range l.folders(ctx, category) {
		if slices.Contains(versions, f.level()) || t.BuiltIn != "" && f.lineage() == lineage {
			if f.version() != newFolder(category, t, l.Rules.Standard).version() || category == records.Imported {
				f.onto = t
			}
			folders = append(folders, f)
		}
	}
	return folders
}

// files names the replays in a folder, in order. What a killed save leaves behind has another ending.
func (l *Library) files(f folder) (names []string) {
	for _, entry := range l.list(l.path(f)) {
		if pace.Yield(); isListed(entry.Name(), replays.Extension) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// isListed passes over hidden files, such as those that macOS and text editors leave.
func isListed(name, extension string) bool {
	return safe.HasExtension(name, extension) && !strings.HasPrefix(name, ".")
}

const (
	stampLayout = "20060102-150405.000000"
	shardsWord  = "shards"
)

// fileName is what the name of a saved run says: DATE_TICKS_RANDOM[_shards].replay.
// The date survives copying, as a file's own may not. The rest is only a hint
// of which few files to open first.
type fileName struct {
	saved     time.Time
	time      domain.Tick
	allShards bool
}

// unique is a name that no other save will have, in this copy of the game or another.
func (n fileName) unique() string {
	name := fmt.Sprintf("%s_%d_%s", n.saved.UTC().Format(stampLayout), n.time, strings.ToLower(rand.Text()[:8]))
	if n.allShards {
		name += "_" + shardsWord
	}
	return name + replays.Extension
}

func parseFileName(name string) (fileName, bool) {
	parts := strings.Split(strings.TrimSuffix(name, replays.Extension), "_")
	if len(parts) < 3 {
		return fileName{}, false
	}
	saved, dateErr := time.Parse(stampLayout, parts[0])
	ticks, ticksErr := strconv.ParseInt(parts[1], 10, 32)
	return fileName{saved, domain.Tick(ticks), parts[len(parts)-1] == shardsWord}, dateErr == nil && ticksErr == nil
}
