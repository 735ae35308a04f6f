package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// versionVariable is what `game --version` prints and replays store.
const versionVariable = "github.com/ghostline-game/ghostline/replays.release"

// toolchain is the go command, run in the repository.
type toolchain struct{ root, version string }

// run returns what the go command prints, with env added to its environment.
func (t toolchain) run(env []string, args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Env, command.Stderr = t.root, append(os.Environ(), env...), os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return output, nil
}

func (p platform) env() []string {
	return []string{"CGO_ENABLED=0", "GOOS=" + p.os, "GOARCH=" + p.arch}
}

// compile asks for the profile by name, so that GOFLAGS cannot switch it off.
func (t toolchain) compile(p platform, program string, linkerFlags ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "ghostline-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	output, source := filepath.Join(scratch, program), "./cmd/"+program
	flags := "-s -w -X " + versionVariable + "=" + t.version + " " + strings.Join(linkerFlags, " ")
	if _, err := t.run(p.env(), "build", "-trimpath", "-pgo", source+"/default.pgo", "-ldflags", flags, "-o", output, source); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}
