package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesPreface = `Ghostline's programs contain the work of others, listed below with the licences
and notices that come with it. These terms are for that work only.

Ebitengine includes pad layouts from SDL_GameControllerDB, under the zlib licence:
https://github.com/mdqinc/SDL_GameControllerDB
`

// noticeName matches the files in which a library keeps its terms.
var noticeName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|copyright|notice|patents)([-_][\w-]+)?(\.(txt|md|rst))?$`)

// otherNotices is the terms that no such name gives away. For the packages beneath
// a path, it names a file in their module.
var otherNotices = map[string]string{"golang.org/x/image/font/gofont/": "font/gofont/ttfs/README"}

// linked is a package in a program, as go list describes it.
type linked struct {
	ImportPath, Dir string
	Module          *module // nil in the standard library
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

// notices asks the toolchain what the programs link on a platform.
func (t toolchain) notices(p platform, programs ...string) (file, error) {
	about, err := t.run(nil, "env", "-json", "GOROOT", "GOVERSION")
	if err != nil {
		return file{}, err
	}
	var goEnv struct{ GOROOT, GOVERSION string }
	if err := json.Unmarshal(about, &goEnv); err != nil {
		return file{}, err
	}
	args := []string{"list", "-deps", "-pgo=off", "-json=ImportPath,Dir,Module"}
	for _, program := range programs {
		args = append(args, "./cmd/"+program)
	}
	list, err := t.run(p.env(), args...)
	if err != nil {
		return file{}, err
	}
	var packages []linked
	for decoder := json.NewDecoder(bytes.NewReader(list)); decoder.More(); {
		var next linked
		if err := decoder.Decode(&next); err != nil {
			return file{}, err
		}
		if next.Module == nil {
			next.Module = &module{Path: "The Go runtime and standard library", Version: goEnv.GOVERSION, Dir: goEnv.GOROOT}
		}
		packages = append(packages, next)
	}
	text, err := writeNotices(packages)
	return file{"NOTICES.txt", plain, text}, err
}

// writeNotices joins the terms of every module but our own. One with none is an
// error, since nothing then allows us to pass it on.
func writeNotices(packages []linked) ([]byte, error) {
	found := map[module][]string{}
	for _, p := range packages {
		if p.Module.Main {
			continue
		}
		names, err := p.noticeFiles()
		if err != nil {
			return nil, err
		}
		if len(names) == 0 {
			return nil, fmt.Errorf("%s has no licence file", p.ImportPath)
		}
		found[*p.Module] = append(found[*p.Module], names...)
	}
	text := bytes.NewBufferString(noticesPreface)
	rule := strings.Repeat("=", 80)
	for _, m := range slices.SortedFunc(maps.Keys(found), func(a, b module) int { return strings.Compare(a.Path, b.Path) }) {
		slices.Sort(found[m])
		for _, name := range slices.Compact(found[m]) {
			terms, err := os.ReadFile(filepath.Join(m.Dir, name))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(text, "\n%s\n%s %s: %s\n%[1]s\n\n%[5]s\n", rule, m.Path, m.Version, name, bytes.TrimRight(terms, "\r\n"))
		}
	}
	return text.Bytes(), nil
}

// noticeFiles names the terms in the package's folder and in each above it, up to
// the top of its module: borrowed code keeps its own licence beside it.
func (p linked) noticeFiles() (names []string, err error) {
	inner, err := filepath.Rel(p.Module.Dir, p.Dir)
	if err != nil {
		return nil, err
	}
	for beneath, name := range otherNotices {
		if strings.HasPrefix(p.ImportPath, beneath) {
			names = append(names, name)
		}
	}
	for folder := filepath.ToSlash(inner); ; folder = path.Dir(folder) {
		entries, err := os.ReadDir(filepath.Join(p.Module.Dir, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && noticeName.MatchString(entry.Name()) {
				names = append(names, path.Join(folder, entry.Name()))
			}
		}
		if folder == "." {
			return names, nil
		}
	}
}
