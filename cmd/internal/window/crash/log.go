package crash

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"time"

	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

const (
	maxLogs = 10
	// maxReportBytes keeps the start of a report, which has the cause.
	maxReportBytes = 256 << 10
	// unseen is a file that names the latest log, until the window has shown it.
	unseen = ".unseen"
)

// logName matches only what write makes, so that a player's own files are left alone.
var logName = regexp.MustCompile(`^crash-\d{8}-\d{6}-\d+\.log$`)

func folder(home string) string { return filepath.Join(home, "logs") }

// write adds a log and removes the oldest beyond the limit.
func write(home string, report []byte, now time.Time) (path string, err error) {
	if err := os.MkdirAll(folder(home), 0o755); err != nil {
		return "", err
	}
	earlier := logs(home)
	for _, old := range earlier[:max(0, len(earlier)-maxLogs+1)] {
		_ = os.Remove(old) // no reason to lose the new one
	}
	now = now.UTC()
	log, err := os.CreateTemp(folder(home), now.Format("crash-20060102-150405-*.log"))
	if err != nil {
		return "", err
	}
	_, err = fmt.Fprintf(log, "Ghostline %s, %s, %s/%s, %s\n\n%s", replays.Build(), runtime.Version(), runtime.GOOS, runtime.GOARCH,
		now.Format(time.RFC3339), report[:min(len(report), maxReportBytes)])
	if err := errors.Join(err, log.Close()); err != nil {
		return "", err
	}
	_ = os.WriteFile(filepath.Join(folder(home), unseen), []byte(filepath.Base(log.Name())), 0o644) // the player is told now in any case
	return log.Name(), nil
}

// logs returns the paths of the logs, the oldest first.
func logs(home string) (paths []string) {
	entries, _ := os.ReadDir(folder(home)) // a folder that cannot be read has none to offer
	for _, entry := range entries {
		if logName.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(folder(home), entry.Name()))
		}
	}
	return paths
}

// Unseen returns the latest log the first time that it is asked for, and otherwise "".
func Unseen(home string) string {
	marker := filepath.Join(folder(home), unseen)
	name, err := safe.ReadFile(marker, 100)
	if err != nil || os.Remove(marker) != nil || !logName.Match(name) {
		return ""
	}
	return filepath.Join(folder(home), string(name))
}
