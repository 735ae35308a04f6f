package main

import (
	"bufio"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

var desktopGame = flag.String("desktop", "", "a built game to run on a desktop of Xvfb, Openbox and PulseAudio")

// desktop is a display and a home folder of a test's own.
type desktop struct {
	t    testing.TB
	home string
	env  []string
}

// newDesktop starts a display of a size such as 1366x768, with no sound.
func newDesktop(t testing.TB, size string) *desktop {
	if *desktopGame == "" {
		t.Skip("give -desktop the path of a built game")
	}
	home, err := os.MkdirTemp("", "desktop") // a socket's path must be short
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	d := &desktop{t, home, []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "XDG_RUNTIME_DIR=" + home, "GHOSTLINE_HOME=" + home,
		"PULSE_SERVER=unix:" + filepath.Join(home, "pulse.socket"), "ALSA_CONFIG_PATH=" + os.DevNull,
	}}
	number, err := d.start("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", size+"x24").ReadString('\n')
	d.must(err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	return d
}

func (d *desktop) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(d.t.Context(), name, args...)
	cmd.Env = d.env
	return cmd
}

// start runs a program until the test ends, and returns its output.
func (d *desktop) start(name string, args ...string) *bufio.Reader {
	d.t.Helper()
	cmd := d.command(name, args...)
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(syscall.SIGTERM) }, 3*time.Second
	// Linux shares the processors between sessions first, as between a desktop's programs.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGTERM}
	output, err := cmd.StdoutPipe()
	d.must(err)
	d.must(cmd.Start())
	d.t.Cleanup(func() { _ = cmd.Wait() })
	return bufio.NewReader(output)
}

// until runs a program again and again until it succeeds and good accepts its output.
func (d *desktop) until(good func(output string) bool, name string, args ...string) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(100 * time.Millisecond) {
		output, err := d.command(name, args...).CombinedOutput()
		if err == nil && good(string(output)) {
			return
		}
		if time.Now().After(deadline) {
			d.t.Fatalf("%s %q: %v\n%s", name, args, err, output)
		}
	}
}

// run is until for a program that only has to succeed, once its server is ready.
func (d *desktop) run(name string, args ...string) {
	d.t.Helper()
	d.until(func(string) bool { return true }, name, args...)
}

func (d *desktop) write(name, text string) string {
	path := filepath.Join(d.home, name)
	d.must(os.WriteFile(path, []byte(text), 0o600))
	return path
}
