package online

import "testing"

func TestABareAddressIsSecureUnlessItIsThisMachines(t *testing.T) {
	for typed, want := range map[string]string{
		"127.0.0.1:8640":             "http://127.0.0.1:8640",
		"LocalHost:8640/":            "http://localhost:8640",
		"[::1]:8640":                 "http://[::1]:8640",
		"https://localhost":          "https://localhost",
		"example.org":                "https://example.org",
		"localhost.example.org:8640": "https://localhost.example.org:8640",
		"localhost:1@example.org":    "",
	} {
		if server, _ := typedServer(typed); server.Address() != want {
			t.Errorf("%q is taken as %q, want %q", typed, server.Address(), want)
		}
	}
}
