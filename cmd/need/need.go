// Package need is how a test does without a part of the machine, such as a display or a
// database, or without the time that it takes. Only tests import it.
package need

import (
	"flag"
	"os"
	"os/exec"
	"testing"
)

// Lacks ends a test that cannot run here, and says why. The test is skipped, unless
// the variable CI is set: there every part is installed, so it fails.
func Lacks(t testing.TB, reason string) {
	t.Helper()
	if inCI() {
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

func inCI() bool { return os.Getenv("CI") != "" }

// Thorough reports whether tests should take as long as they like: in CI, or when chosen
// with -run, but never with -short. A plain `go test ./...` is for a newcomer, who is waiting.
func Thorough() bool {
	return !testing.Short() && (inCI() || flag.Lookup("test.run").Value.String() != "")
}

// Time skips a test that takes minutes, unless [Thorough].
func Time(t testing.TB) {
	t.Helper()
	if !Thorough() {
		t.Skip("it is slow, so it runs in CI or when chosen with -run, and never with -short")
	}
}
