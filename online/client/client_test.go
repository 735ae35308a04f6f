package client_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/protocol"
)

func TestAnAddressIsSpeltOneWay(t *testing.T) {
	for given, want := range map[string]string{
		"HTTPS://Example.org:443/":                 "https://example.org",
		"http://example.org:8080/a/index.html?x#y": "http://example.org:8080/a",
		"https://ada:hunter2@example.org":          "",
		"example.org":                              "",
		"file:///tmp":                              "",
	} {
		if c, err := client.New(given); c.Address() != want || (err == nil) == (want == "") || strings.Contains(fmt.Sprint(err), "hunter2") {
			t.Errorf("%q gives %q, %v", given, c.Address(), err)
		}
	}
}

func TestWhatIsNotAServersAnswerLeavesAnUploadWaiting(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") }))
	defer elsewhere.Close()
	saying := func(text string) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, text) })
	}
	for name, handler := range map[string]http.Handler{
		"a redirect":      http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect),
		"a proxy's error": http.NotFoundHandler(),
		"a hotel's page":  saying("<html>"),
		"other JSON":      saying("{}"),
		"endless JSON":    saying(`{"run": 1}` + strings.Repeat(" ", protocol.MaxAnswerSize)),
	} {
		server := httptest.NewServer(handler)
		c, _ := client.New(server.URL)
		if _, err := c.As(client.NewSecret()).Upload(t.Context(), protocol.Upload{}); !errors.Is(err, client.ErrUnreachable) || protocol.Final(err) {
			t.Errorf("%s: got %v", name, err)
		}
		server.Close()
	}
}

func TestHTTPSToAPlainServerSaysWhatToType(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	c, _ := client.New(strings.Replace(server.URL, "http", "https", 1))
	if _, err := c.Info(t.Context()); !errors.Is(err, client.ErrUnreachable) || !strings.Contains(err.Error(), "begins with http://") {
		t.Errorf("got %v", err)
	}
}
