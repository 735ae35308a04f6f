// Package webgame serves the browser game's folder from memory, compressed.
//
// Brotli makes the smallest download but takes many seconds over the game's program, so
// nobody waits for it. Gzip is made in the background from the start, and brotli after
// the first visit, for the visits that follow.
package webgame

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"mime"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/gzip"
)

const index = "index.html"

// Site is the files of a folder as they were when it was opened.
type Site struct{ files map[string]*file }

type file struct {
	plain []byte
	tag   func() string
	gzip  func() []byte

	startBrotli sync.Once
	brotli      atomic.Pointer[[]byte]
}

// types are the files that a site has. Nothing else in the folder is served.
var types = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".txt": "text/plain; charset=utf-8", ".wasm": "application/wasm",
}

// Open reads a folder that holds the browser game.
func Open(folder string) (*Site, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	site := &Site{map[string]*file{}}
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && types[filepath.Ext(name)] != "" && name[0] != '.' {
			data, err := os.ReadFile(filepath.Join(folder, name))
			if err != nil {
				return nil, err
			}
			if name == index {
				data = Mark(data)
			}
			site.files[name] = newFile(data)
		}
	}
	if site.files[index] == nil {
		return nil, fmt.Errorf("%s has no %s, so it is not the browser game's folder", folder, index)
	}
	for _, f := range site.files {
		go f.gzip()
	}
	return site, nil
}

// Mark tells the game's page that its host is a server, so that the game can offer it without asking anything of it,
// and gives it a link to the server's pages.
func Mark(page []byte) []byte {
	page = bytes.Replace(page, []byte("</body>"), []byte(`<a id="pages" href="home">Boards and levels</a></body>`), 1)
	return bytes.Replace(page, []byte("</head>"), []byte(`<meta name="ghostline-server"></head>`), 1)
}

func newFile(data []byte) *file {
	return &file{
		plain: data,
		tag:   sync.OnceValue(func() string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }),
		gzip:  sync.OnceValue(func() []byte { return compress(data, func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }) }),
	}
}

func compress(data []byte, through func(io.Writer) io.WriteCloser) []byte {
	var packed bytes.Buffer
	w := through(&packed)
	_, _ = w.Write(data) // writing to memory cannot fail
	_ = w.Close()
	return packed.Bytes()
}

func (f *file) makeBrotli() {
	f.brotli.Store(new(compress(f.plain, func(w io.Writer) io.WriteCloser {
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: 9, LGWin: 24})
	})))
}

// best is the smallest form that is ready and that the browser takes.
func (f *file) best(r *http.Request) (encoding string, data []byte) {
	if accepts(r, "br") {
		if packed := f.brotli.Load(); packed != nil {
			return "br", *packed
		}
		defer f.startBrotli.Do(func() { go f.makeBrotli() })
	}
	if accepts(r, "gzip") {
		return "gzip", f.gzip()
	}
	return "", f.plain
}

func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if name, parameters, _ := mime.ParseMediaType(offer); name == encoding {
			weight, _ := strconv.ParseFloat(cmp.Or(parameters["q"], "1"), 64)
			return weight > 0
		}
	}
	return false
}

// ServeHTTP answers with the site at the root.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), index)
	f := s.files[name]
	if f == nil {
		http.NotFound(w, r)
		return
	}
	encoding, data := f.best(r)
	header := w.Header()
	header.Set("Content-Type", types[filepath.Ext(name)])
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", `"`+f.tag()+encoding+`"`)
	header.Set("Cache-Control", "no-cache")
	if filepath.Ext(name) == ".wasm" { // its name holds its hash
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if encoding != "" {
		header.Set("Content-Encoding", encoding)
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
