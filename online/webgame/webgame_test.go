package webgame_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/andybalholm/brotli"

	"github.com/ghostline-game/ghostline/online/webgame"
)

func TestTheFirstVisitGetsGzipAndLaterOnesBrotli(t *testing.T) {
	folder, program := t.TempDir(), strings.Repeat("a program ", 1000)
	if _, err := webgame.Open(folder); err == nil {
		t.Error("an empty folder was taken for the game")
	}
	for _, name := range []string{"index.html", "game-1.wasm", "ghostline.db", ".private.txt"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(program), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	synctest.Test(t, func(t *testing.T) {
		site, err := webgame.Open(folder)
		if err != nil {
			t.Fatal(err)
		}
		get := func(path, accepted, tag string) *httptest.ResponseRecorder {
			r, answer := httptest.NewRequest("GET", path, nil), httptest.NewRecorder()
			r.Header = http.Header{"Accept-Encoding": {accepted}, "If-None-Match": {tag}}
			site.ServeHTTP(answer, r)
			synctest.Wait()
			return answer
		}
		for _, c := range [][2]string{{"gzip, br", "gzip"}, {"gzip, br", "br"}, {"gzip, br;q=0", "gzip"}, {"", ""}} {
			answer := get("/game-1.wasm", c[0], "")
			body := io.Reader(answer.Body)
			switch c[1] {
			case "gzip":
				body, _ = gzip.NewReader(body)
			case "br":
				body = brotli.NewReader(body)
			}
			if got, _ := io.ReadAll(body); string(got) != program || answer.Header().Get("Content-Encoding") != c[1] || answer.Header().Get("Content-Type") != "application/wasm" {
				t.Errorf("%q: got %d bytes, with %v", c[0], len(got), answer.Header())
			}
		}
		if page := get("/", "gzip", ""); page.Header().Get("Cache-Control") != "no-cache" || get("/", "gzip", page.Header().Get("ETag")).Code != http.StatusNotModified {
			t.Errorf("the page is not checked at each visit: %v", page.Header())
		}
		for _, path := range []string{"/ghostline.db", "/.private.txt", "/../" + filepath.Base(folder) + "/index.html"} {
			if status := get(path, "", "").Code; status != http.StatusNotFound {
				t.Errorf("%s gives %d", path, status)
			}
		}
	})
}
