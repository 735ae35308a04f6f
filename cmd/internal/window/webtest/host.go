package webtest

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/site"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
)

const (
	// Version is what the title screen of [Site] shows.
	Version = "test-1"
	subPath = "/some/where/game"
	// plainName leads to 127.0.0.1, but a browser does not trust it as it does that address.
	plainName = "plain.test"
)

var build = sync.OnceValues(func() (site.Files, error) {
	if err := windowtest.WatchSources(); err != nil {
		return nil, err
	}
	return site.Build(Version)
})

// Site returns the site, which is built once. Do not change it.
func Site(t testing.TB) site.Files {
	t.Helper()
	chromium(t)
	files, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// Host is a static host on loopback, with the site under a sub-path.
type Host struct {
	// URL is the game's address. At PlainURL it is a page without HTTPS, and of another origin.
	URL, PlainURL string
	server        *httptest.Server

	mutex    sync.Mutex
	handler  http.Handler
	requests []string
}

// Serve starts a host of [Site], which ends with the test.
func Serve(t testing.TB) *Host {
	t.Helper()
	return ServeFiles(t, Site(t))
}

// ServeFiles is Serve for anything else, such as other [site.Files].
func ServeFiles(t testing.TB, files http.Handler) *Host {
	h := &Host{handler: files}
	h.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.mutex.Lock()
		handler := h.handler
		h.requests = append(h.requests, strings.TrimPrefix(r.URL.Path, subPath+"/"))
		h.mutex.Unlock()
		http.StripPrefix(subPath, handler).ServeHTTP(w, r)
	}))
	t.Cleanup(h.Stop)
	h.URL = h.server.URL + subPath + "/"
	h.PlainURL = strings.Replace(h.URL, "127.0.0.1", plainName, 1)
	return h
}

// Publish changes what the host serves.
func (h *Host) Publish(files http.Handler) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.handler = files
}

// Requests lists the paths that have been asked for, from the game's folder.
func (h *Host) Requests() []string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.Clone(h.requests)
}

// Stop takes the host off the network.
func (h *Host) Stop() {
	h.server.CloseClientConnections()
	h.server.Close()
}
