package hosting_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"testing"

	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/online/client"
)

func TestBehindAProxyWithAPathEveryAddressStaysUnderIt(t *testing.T) {
	const path = "/games/ghostline"
	front := httptest.NewUnstartedServer(nil)
	defer front.Close()
	public := "http://" + front.Listener.Addr().String() + path
	p := serveWith(t, os.Args[0], append(flagsFor(rig.SQLite(t)), "--url", public+"/"))
	front.Config.Handler = http.StripPrefix(path, httputil.NewSingleHostReverseProxy(sure(url.Parse(p.client.Address()))))
	front.Start()

	server := sure(client.New(public))
	level := rig.SignUp(t, server, "Ada").Share(rig.Walk(rig.Corridor(t, "Hall", 3), 0))
	same(t, "the board", listed(t, server, top(level.Level)), "1 Ada")
	_, home := fetch(t, public+"/home")
	same(t, "the address to join", strings.Join(finds(`<code[^>]*>(http[^<]*)`, home), " "), public)

	// These are at every depth, and the last three redirect.
	seen := map[string]bool{}
	for _, start := range []string{public + "/", server.ShortLink(level), public + "/no/such/deep/page", public + "/boards/first-light/", public + "/players?name=Ada", public + "/boards/daily"} {
		answer := sure(http.Get(start))
		answer.Body.Close()
		_, page := fetch(t, answer.Request.URL.String())
		base := sure(answer.Request.URL.Parse(finds(`<base href="([^"]*)"`, page)[0]))
		same(t, "the base of "+start, base.String(), public+"/")
		for _, link := range finds(`(?:href|src|action|"og:image" content)="([^"]*)"`, page)[1:] {
			address, _, _ := strings.Cut(sure(base.Parse(link)).String(), "#")
			if !strings.HasPrefix(address, public+"/") {
				t.Errorf("%s leads out to %s", start, address)
			} else if kind, _, _ := strings.Cut(address[len(public)+1:], "/"); !seen[kind] {
				status, _ := fetch(t, address)
				same(t, address, status, http.StatusOK)
				seen[kind] = true
			}
		}
	}
	for _, kind := range []string{"static", "pictures", "boards", "players", "l"} {
		same(t, "following a link to "+kind, seen[kind], true)
	}
}
