package site

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const module = "github.com/ghostline-game/ghostline"

// Build compiles the game with the go command, which must be run somewhere in
// the repository, and makes a site of it.
func Build(version string) (Files, error) {
	program, goSupport, err := Compile(version, "build", module+"/cmd/game")
	if err != nil {
		return nil, err
	}
	return Assemble(program, goSupport)
}

// Compile returns what [Assemble] needs. The verb is "build", or "test" with "-c"
// among the arguments. It uses no profile, which would add to the download.
func Compile(version, verb string, args ...string) (program, goSupport []byte, err error) {
	scratch, err := os.MkdirTemp("", "ghostline-site")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(scratch)

	places, err := runGo("env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return nil, nil, err
	}
	goRoot, moduleCache, _ := strings.Cut(places, "\n")
	overlay, err := withoutMethodLookup(goRoot, moduleCache, scratch)
	if err != nil {
		return nil, nil, err
	}
	output := filepath.Join(scratch, "game.wasm")
	flags := []string{verb, "-trimpath", "-pgo=off", "-ldflags", "-s -w -X " + module + "/replays.release=" + version, "-o", output}
	if _, err := runGo(slices.Concat(flags, inlining(), overlay, args)...); err != nil {
		return nil, nil, err
	}
	program, programErr := os.ReadFile(output)
	if programErr == nil {
		program, programErr = joinSegments(program)
	}
	goSupport, err = os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	return program, goSupport, errors.Join(programErr, err)
}

// inlining is off, which takes a tenth off the download, except in the packages whose speed shows.
func inlining() []string {
	flags := []string{"-gcflags=all=-l"}
	for _, hot := range []string{
		module + "/domain", module + "/bots", module + "/render/canvas", module + "/render/sound/synth", module + "/cmd/internal/window/gifstream",
		"runtime", "internal/runtime/...", "internal/abi", "internal/bytealg", "sync/...", "math", "math/bits", "cmp", "encoding/binary", "image", "syscall/js",
	} {
		flags = append(flags, "-gcflags="+hot+"=")
	}
	return flags
}

func runGo(args ...string) (string, error) {
	var complaints strings.Builder
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, complaints.String())
	}
	return strings.TrimSpace(string(output)), nil
}
