package client

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// Link is a web address as a server, and perhaps a published level or a run on it.
type Link struct {
	Server Client
	Level  protocol.Level
	Run    protocol.RunID
	// Watch says that the run is to be watched, and not raced.
	Watch bool
}

// ParseLink reads SERVER, SERVER/l/SHORT, SERVER/#race=RUN or SERVER/#watch=RUN, less
// whatever chat has put around it. It sends nothing.
func ParseLink(text string) (link Link, ok bool) {
	const longest = 500
	text = replays.FindAddress(text)
	u, err := url.Parse(text)
	if err != nil || len(text) > longest {
		return link, false
	}
	verb, number, _ := strings.Cut(u.Fragment, "=")
	path := strings.TrimRight(u.Path, "/")
	if run, err := strconv.ParseUint(number, 10, 53); err == nil && (verb == "race" || verb == "watch") {
		link.Run, link.Watch = protocol.RunID(run), verb == "watch"
	} else if last := strings.LastIndexByte(path, '/') + 1; strings.HasSuffix(path[:last], protocol.ShortPath) {
		link.Level, u.Path, u.RawPath = protocol.Published.Key(path[last:]), path[:last-len(protocol.ShortPath)], ""
	}
	link.Server, err = New(u.String())
	return link, err == nil
}

// Bare reports whether the link names only a server.
func (l Link) Bare() bool { return l.Level == "" && l.Run == 0 }
