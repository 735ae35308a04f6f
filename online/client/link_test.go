package client_test

import (
	"fmt"
	"testing"

	"github.com/ghostline-game/ghostline/online/client"
)

func TestALinkNamesItsServerAndWhatIsOnIt(t *testing.T) {
	for text, want := range map[string]string{
		"https://Example.org/":                                      "https://example.org  0 false",
		" <https://example.org/l/abc2345>. ":                        "https://example.org level:abc2345 0 false",
		"http://example.org:81/club/l/abc2345/":                     "http://example.org:81/club level:abc2345 0 false",
		"https://example.org/l/":                                    "https://example.org/l  0 false",
		"https://example.org/#race=12":                              "https://example.org  12 false",
		"https://example.org/index.html#watch=7":                    "https://example.org  7 true",
		"https://example.org/#race=-1":                              "https://example.org  0 false",
		"https://ada:secret@example.org/l/abc":                      "",
		"Try\u00a0this: “https://example.org/l/abc2345”, it's hard": "https://example.org level:abc2345 0 false",
		"[mine](http://[::1]:8640/#watch=7)!":                       "http://[::1]:8640  7 true",
		"**https://example.org/l/abc2345**":                         "https://example.org level:abc2345 0 false",
		"(at https://example.org/club(2)/#race=3)":                  "https://example.org/club(2)  3 false",
		"ftp://example.org/l/abc":                                   "",
		"example.org/l/abc":                                         "",
		"see you at 5":                                              "",
		"ghostline:00abc":                                           "",
	} {
		got := ""
		if link, ok := client.ParseLink(text); ok {
			got = fmt.Sprintf("%s %s %d %t", link.Server, link.Level, link.Run, link.Watch)
		}
		if got != want {
			t.Errorf("%q is %q; want %q", text, got, want)
		}
	}
}
