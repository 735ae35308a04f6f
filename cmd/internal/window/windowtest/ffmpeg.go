package windowtest

import (
	"os"
	"os/exec"
	"testing"
)

// NeedFFmpeg skips the test if ffmpeg is not installed, or fails it if CI is set.
func NeedFFmpeg(t testing.TB) {
	t.Helper()
	if _, err := exec.LookPath("ffmpeg"); err != nil && os.Getenv("CI") != "" {
		t.Fatal("CI is set but", err)
	} else if err != nil {
		t.Skip(err)
	}
}
