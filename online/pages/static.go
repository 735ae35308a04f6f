package pages

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/online/pages/typeface"
)

type staticFile struct {
	kind string
	data []byte
}

// staticFiles are the same for every page. Pages ask for them with a version, so a browser can keep them for good.
type staticFiles struct {
	byName  map[string]staticFile
	version string
}

func newStaticFiles(options Options) staticFiles {
	style, _ := files.ReadFile("style.css") // it is embedded
	font := typeface.TrueType()
	version := fmt.Sprintf("%.4x", sha256.Sum256(slices.Concat(style, font, options.Logo, options.Icon)))
	return staticFiles{version: version, byName: map[string]staticFile{
		"style.css": {"text/css; charset=utf-8", []byte(strings.ReplaceAll(string(style), "$VERSION", version))},
		"pixel.ttf": {"font/ttf", font},
		"logo.png":  {"image/png", options.Logo},
		"icon.png":  {"image/png", options.Icon},
	}}
}

func (s staticFiles) path(name string) string { return "static/" + name + "?v=" + s.version }

func (s staticFiles) serve(v *visit) error {
	file, found := s.byName[v.PathValue("file")]
	if !found {
		return errNothing
	}
	keep := "no-cache" // during an upgrade, another node's page may ask
	if v.query.Get("v") == s.version {
		keep = "public, max-age=31536000, immutable"
	}
	return v.send(file, keep)
}

func (v *visit) send(file staticFile, cacheControl string) error {
	v.w.Header().Set("Content-Type", file.kind)
	v.w.Header().Set("Cache-Control", cacheControl)
	v.w.Header().Set("Content-Length", strconv.Itoa(len(file.data)))
	_, _ = v.w.Write(file.data)
	return nil
}
