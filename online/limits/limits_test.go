package limits_test

import (
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ghostline-game/ghostline/online/limits"
)

func TestACallerEarnsBackWhatTheySpend(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limit := limits.New[string](limits.Rule{What: "too many", Burst: 10, Every: time.Minute})
		if limit.Spend("a", 8) != nil || limit.Spend("b", 99) != nil {
			t.Fatal("a first spending was refused")
		}
		if err := limit.Spend("a", 5); err == nil || err.Error() != "too many; try again in 3m0s" {
			t.Fatalf("got %v", err)
		}
		if time.Sleep(3 * time.Minute); limit.Spend("a", 5) != nil || limit.Spend("a", 1) == nil {
			t.Error("the wait was not exactly enough")
		}
	})
}

func TestForwardedAddressesAreBelievedOnlyFromAProxy(t *testing.T) {
	proxies, err := limits.ParseProxies([]string{"10.0.0.0/8", "::1"})
	if _, bad := limits.ParseProxies([]string{"proxy.example"}); err != nil || bad == nil {
		t.Fatal(err, bad)
	}
	for _, c := range []struct {
		peer      string
		forwarded []string
		want      string
	}{
		{"192.0.2.1:9", []string{"192.0.2.2"}, "192.0.2.1"},
		{"10.0.0.1:9", nil, "10.0.0.1"},
		{"10.0.0.1:9", []string{"192.0.2.9, 192.0.2.2, 10.0.0.2"}, "192.0.2.2"},
		{"[::ffff:10.0.0.1]:9", []string{"192.0.2.9", "192.0.2.2:80"}, "192.0.2.2"},
		{"10.0.0.1:9", []string{"192.0.2.9, unknown"}, "10.0.0.1"},
		{"[::1]:9", []string{"2001:db8:1:2:3::4"}, "2001:db8:1:2::"},
	} {
		if got := proxies.Caller(&http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": c.forwarded}}); got.String() != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
