package pages

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ghostline-game/ghostline/online/protocol"
)

// maxSearch is the characters that a search box takes.
const maxSearch = 100

// visit is one request for a page. Its readers keep their first failure, for [visit.afford] to return.
type visit struct {
	*http.Request
	site   *site
	w      http.ResponseWriter
	query  url.Values
	status int
	err    error
}

func (v *visit) fail(err error) {
	if v.err == nil {
		v.err = err
	}
}

// afford returns why the request could not be read, or else counts some work against its address.
func (v *visit) afford(work int) error {
	if v.err != nil {
		return v.err
	}
	return v.site.server.Budget(v.Request)(work)
}

// number is a parameter of the query from 0 to most. It is 0 if it is absent.
func (v *visit) number(name string, most int64) int64 {
	text := v.query.Get(name)
	n, err := strconv.ParseUint(text, 10, 63)
	if text != "" && (err != nil || int64(n) > most) {
		v.fail(protocol.Refuse(protocol.Malformed, "its %q is %.30q, which is not a whole number within its limits", name, text))
		return 0
	}
	return int64(n)
}

// maxID is past the number of any run or player.
const maxID = 1 << 53

// id is the number of a run or a player in the path. It is 0, which is nobody's, if it cannot be read.
func (v *visit) id(name string) int64 {
	n, _ := strconv.ParseUint(v.PathValue(name), 10, 53)
	return int64(n)
}

// choice is a parameter that has one of some values, or the first of them if it is absent.
func choice[T ~string](v *visit, name string, values ...T) T {
	given := T(v.query.Get(name))
	if slices.Contains(values, given) {
		return given
	} else if given != "" {
		v.fail(protocol.Refuse(protocol.Malformed, "its %q is %.30q, which is not one of %q", name, given, values))
	}
	return values[0]
}

// text is what was typed in a search box.
func (v *visit) text(name string) string {
	text := strings.TrimSpace(strings.ToValidUTF8(v.query.Get(name), "\ufffd"))
	if utf8.RuneCountInString(text) > maxSearch {
		v.fail(protocol.Refuse(protocol.Malformed, "a search has at most %d characters", maxSearch))
	}
	return text
}

// root leads from the page's folder to the server's.
func (v *visit) root() string {
	return "./" + strings.Repeat("../", max(strings.Count(v.URL.EscapedPath(), "/")-1, 0))
}

// serverURL believes the request's headers, since it goes only into the answer to that request.
func (v *visit) serverURL() string {
	if v.site.URL != "" {
		return v.site.URL
	} else if v.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + v.Host
	}
	return "http://" + v.Host
}

// redirect leads to a path from the root. [http.Redirect] would make it absolute, and so lose a proxy's prefix.
func (v *visit) redirect(path string) error {
	v.w.Header().Set("Location", v.root()+path)
	v.w.WriteHeader(http.StatusSeeOther)
	return nil
}

// link is a path with pairs of names and values as its query, less those that are empty.
func link(path string, pairs ...string) string {
	query := url.Values{}
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			query.Set(pair[0], pair[1])
		}
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

// unless is a parameter's value, or empty if that is its default.
func unless[T comparable](value, usual T) string {
	if value == usual {
		return ""
	}
	return fmt.Sprint(value)
}
