package windowtest

import (
	"os"
	"os/exec"
	"testing"
)

// NeedFFmpeg returns the path of ffmpeg. With none it skips the test, or fails it if CI is set.
func NeedFFmpeg(t testing.TB) string {
	t.Helper()
	path, err := exec.LookPath("ffmpeg")
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal("CI is set but", err)
	} else if err != nil {
		t.Skip(err)
	}
	return path
}
