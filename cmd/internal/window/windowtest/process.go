package windowtest

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// runPatience bounds a command that has no window.
const runPatience = 2 * time.Minute

// Result is how a process ended.
type Result struct {
	// Status is the exit status, or -1 after a kill.
	Status         int
	Stdout, Stderr string
}

// Run runs the game with no display and with home as its data folder, and waits
// for it to end. It works when the tests have no display either.
func Run(t testing.TB, home string, args ...string) Result {
	t.Helper()
	return RunProgram(t, GamePackage, home, args...)
}

// RunProgram is Run for another main package, as StartProgram is for Start.
func RunProgram(t testing.TB, pkg, home string, args ...string) Result {
	t.Helper()
	path := binary(t, pkg)
	ctx, cancel := context.WithTimeout(t.Context(), runPatience)
	defer cancel()
	p := newProcess(ctx, t, path, home, args)
	if err := p.cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return p.result()
}

// Programs is the only folder in which a game with this home finds other programs.
// A test may make it, and put stand-ins there.
func Programs(home string) string { return filepath.Join(home, "programs") }

type process struct {
	cmd            *exec.Cmd
	stdout, stderr bytes.Buffer
}

// newProcess prepares a command that can reach no display, no real settings, no
// file manager and, on Linux, no sound device. It hosts rooms only on loopback.
func newProcess(ctx context.Context, t testing.TB, path, home string, args []string) *process {
	t.Helper()
	if home == "" {
		t.Fatal("the game needs a scratch folder as its home")
	}
	user := t.TempDir()
	p := &process{cmd: exec.CommandContext(ctx, path, args...)}
	p.cmd.Stdout, p.cmd.Stderr = &p.stdout, &p.stderr
	p.cmd.Env = append(os.Environ(),
		"GHOSTLINE_HOME="+home, "HOME="+user, "XDG_CONFIG_HOME="+user, "AppData="+user, "PATH="+Programs(home),
		"DISPLAY=", "WAYLAND_DISPLAY=", "EBITENGINE_VM_ENDPOINT=", "GHOSTLINE_HOST_ADDRESS=127.0.0.1",
		"PULSE_SERVER=unix:"+filepath.Join(user, "no-sound"), "ALSA_CONFIG_PATH="+os.DevNull,
	)
	return p
}

// result is valid once the process has been waited for.
func (p *process) result() Result {
	return Result{Status: p.cmd.ProcessState.ExitCode(), Stdout: p.stdout.String(), Stderr: p.stderr.String()}
}
