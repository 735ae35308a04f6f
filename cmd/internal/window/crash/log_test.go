package crash

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestLogsAreBoundedInNumberAndSize(t *testing.T) {
	home, start := t.TempDir(), time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	mine := filepath.Join(folder(home), "crash-notes.log")
	var written []string
	for i := range maxLogs + 3 {
		path, err := write(home, bytes.Repeat([]byte("x"), 2*maxReportBytes), start.Add(time.Duration(i)*time.Hour))
		if err != nil {
			t.Fatal(err)
		}
		if info, err := os.Stat(path); err != nil || info.Size() > maxReportBytes+200 {
			t.Fatalf("the log is %v (%v)", info, err)
		}
		if written = append(written, path); i == 0 {
			if err := os.WriteFile(mine, nil, 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
	if got := logs(home); !slices.Equal(got, written[3:]) {
		t.Errorf("the logs are %v, want the last %d", got, maxLogs)
	}
	if _, err := os.Stat(mine); err != nil {
		t.Errorf("the player's own file went: %v", err)
	}
}

func TestTheLatestLogIsUnseenOnceEvenIfTheClockWentBack(t *testing.T) {
	home := t.TempDir()
	var latest string
	for _, year := range []int{2031, 2030} {
		var err error
		if latest, err = write(home, nil, time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC)); err != nil {
			t.Fatal(err)
		}
	}
	if first, second := Unseen(home), Unseen(home); first != latest || second != "" {
		t.Errorf("got %q and then %q, want %q and then nothing", first, second, latest)
	}
}
