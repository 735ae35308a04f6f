// Package need is how a test does without a part of the machine, such as a display or a
// database. Only tests import it.
package need

import (
	"os"
	"os/exec"
	"testing"
)

// Lacks ends a test that cannot run here, and says why. The test is skipped, unless
// the variable CI is set: there every part is installed, so it fails.
func Lacks(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal("CI is set but " + reason)
	}
	t.Skip(reason)
}

// Program returns the path of a program, which may go by other names, or calls [Lacks].
func Program(t testing.TB, name string, otherNames ...string) string {
	t.Helper()
	for _, each := range append([]string{name}, otherNames...) {
		if path, err := exec.LookPath(each); err == nil {
			return path
		}
	}
	Lacks(t, "there is no "+name+" on PATH")
	return ""
}
