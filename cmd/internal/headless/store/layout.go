package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// folder holds the runs of one category on one version of a level, as
// runs/CATEGORY/LINEAGE-VERSION. The lineage stays the same when a level is
// edited, and the version when it is renamed.
type folder struct {
	category Category
	name     string
}

func newFolder(category Category, t Track) folder {
	return folder{category, t.lineage() + "-" + versionOf(category, t.ID)}
}

// versionOf is a level's identity, and for runs that set records also @ and the
// ID of today's standard Tuning.
func versionOf(category Category, level domain.LevelID) string {
	if category == Solo || category == Assisted {
		return level.String() + "@" + standardTuningID()
	}
	return level.String()
}

func (f folder) lineage() string { return f.name[:max(strings.LastIndexByte(f.name, '-'), 0)] }

func (f folder) version() string { return f.name[strings.LastIndexByte(f.name, '-')+1:] }

func (f folder) holds(level domain.LevelID) bool {
	return strings.HasPrefix(f.version(), level.String())
}

// ofEarlierTuning reports whether the folder is for the records of a Tuning that is not today's standard one.
func (f folder) ofEarlierTuning(t domain.Tuning) bool {
	return retuned(t) && strings.HasSuffix(f.name, "@"+TuningID(t))
}

func (l *Library) path(f folder) string {
	return filepath.Join(l.home, "runs", string(f.category), f.name)
}

// list reads a folder that need not exist.
func (l *Library) list(path string) []fs.DirEntry {
	entries, err := os.ReadDir(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		l.report(path, err)
	}
	return entries
}

func (l *Library) folders(category Category) (folders []folder) {
	for _, entry := range l.list(l.path(folder{category: category})) {
		if !entry.Type().IsRegular() {
			folders = append(folders, folder{category, entry.Name()})
		}
	}
	return folders
}

// foldersOf lists the folders of one version of a level, of which there are several if it has been renamed.
func (l *Library) foldersOf(category Category, version string) []folder {
	return slices.DeleteFunc(l.folders(category), func(f folder) bool { return f.version() != version })
}

// files names the replays in a folder, in order. What a killed save leaves behind has another ending.
func (l *Library) files(f folder) (names []string) {
	for _, entry := range l.list(l.path(f)) {
		if isListed(entry.Name(), replays.Extension) {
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
