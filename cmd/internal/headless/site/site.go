// Package site makes the browser game: a flat folder of static files that works
// from any path of any host.
//
// The page holds its own script, style and pictures, and names the one program
// that it was made for by that program's hash. So files of two releases never mix.
package site

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

//go:embed page
var page embed.FS

// programNames matches the program of any release.
const programNames = "game-*.wasm"

// Files is a site's contents by name.
type Files map[string][]byte

// release is what the page and the service worker are told of their files.
type release struct {
	// ID changes with any file of the site.
	ID      string `json:"id"`
	Program string `json:"program"`
	// Sum and Bytes are the SHA-256 and the size of the program.
	Sum   []byte `json:"sum"`
	Bytes int    `json:"bytes"`
}

// Assemble makes a site around a program and the wasm_exec.js of the Go that
// compiled it.
func Assemble(program, goSupport []byte) (Files, error) {
	index := strings.NewReplacer(
		"/*$STYLE*/", source("style.css"),
		"/*$SCRIPT*/", string(goSupport)+source("events.js")+source("loader.js"),
		"$LOGO", pictureURL("logo.png"),
		"$ICON", pictureURL("icon.png"),
	).Replace(source("index.html"))
	worker := source("offline.js")

	sum := sha256.Sum256(program)
	r := release{
		ID:      fmt.Sprintf("%.8x", sha256.Sum256(append(sum[:], index+worker...))),
		Program: strings.Replace(programNames, "*", fmt.Sprintf("%.8x", sum), 1),
		Sum:     sum[:],
		Bytes:   len(program),
	}
	facts, err := json.Marshal(r)
	stamp := strings.NewReplacer("$RELEASE", string(facts))
	return Files{
		"index.html": []byte(stamp.Replace(index)),
		"offline.js": []byte(stamp.Replace(worker)),
		r.Program:    program,
	}, err
}

func source(name string) string {
	data, err := page.ReadFile("page/" + name)
	if err != nil {
		panic(err) // it is embedded
	}
	return string(data)
}

// Logo is the game's, as a PNG file.
func Logo() []byte { return []byte(source("logo.png")) }

// Icon is the game's, as a PNG file.
func Icon() []byte { return []byte(source("icon.png")) }

func pictureURL(name string) string {
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString([]byte(source(name)))
}

// Write puts the site in a folder, in place of any earlier release. Other files there are kept.
func (f Files) Write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, data := range f {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			return err
		}
	}
	programs, err := fs.Glob(os.DirFS(folder), programNames)
	for _, name := range programs {
		if f[name] == nil {
			err = errors.Join(err, os.Remove(filepath.Join(folder, name)))
		}
	}
	return err
}
