// Package share sends a run or a level to a friend: as a link or a code on the
// clipboard, and as a file.
package share

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"net/url"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// parcel is a run or a level in both of the forms that it can be sent in.
type parcel struct {
	// what is "run" or "level", and does is what the friend can do with it.
	what, does string
	name       string
	file       []byte
	code       string
	noCode     error
}

// Run shares a run. One of the player's own that has no name yet takes theirs.
func Run(s *stage.Stage, ghost library.Ghost) {
	player := ghost.Run.Player
	if ghost.Replay != nil {
		player = ghost.Replay.Player()
	}
	if ghost.Role == library.FriendGhost || player != settings.Default().Name {
		send(s, func(context.Context) (parcel, error) { return runParcel(s.Library, ghost, "") })
		return
	}
	WithName(s, func(name string) {
		send(s, func(context.Context) (parcel, error) { return runParcel(s.Library, ghost, name) })
	})
}

func runParcel(lib *library.Library, ghost library.Ghost, name string) (p parcel, err error) {
	if ghost, err = lib.LoadGhost(ghost); err != nil {
		return p, err
	}
	run := *ghost.Replay
	if r := run.Runners[0]; name != "" {
		r.Name = name
		run.Runners = []replays.Runner{r}
	}
	p = parcel{what: "run", does: "race it", name: library.ShareName(&run)}
	if !run.Result.Finished {
		p.does = "watch it"
	}
	if p.code, p.noCode = campaign.Shipped().RunCode(&run); ghost.Run.Category == records.Report {
		p.noCode = errors.New("a code would leave out a bug report's trace")
	}
	p.file, err = replays.Encode(&run)
	return p, err
}

// Level shares a level, as the player's if it names no author. It must not change afterwards.
func Level(s *stage.Stage, level *domain.Level) {
	if err := level.Validate(); err != nil {
		menu.Tell(s, "Not playable yet", "A level can be shared once it can be played: "+err.Error()+".")
		return
	}
	WithName(s, func(name string) {
		level.Author = cmp.Or(level.Author, name)
		send(s, func(context.Context) (parcel, error) {
			p := parcel{what: "level", does: "play it", name: safe.FileName(level.Name) + levelfile.Extension, file: levelfile.Format(level)}
			course, err := domain.NewCourse(level)
			if err == nil {
				p.code, p.noCode = campaign.Shipped().LevelCode(course, "")
			}
			return p, err
		})
	})
}

// WithName asks for the player's name if they have never given one.
func WithName(s *stage.Stage, then func(name string)) {
	if s.Settings.Name != settings.Default().Name {
		then(s.Settings.Name)
		return
	}
	menu.AskText(s, menu.Entry{
		Title: "What is your name?", Hint: "Your friends will see it on your runs and levels. Options can change it later.",
		MaxLength: settings.MaxNameLength, Length: settings.NameLength, Check: settings.CheckName,
		Done: func(name string) {
			s.Settings.Name = strings.TrimSpace(name)
			s.ApplySettings()
			then(s.Settings.Name)
		},
	})
}

// site is where links lead, or "" if a friend could open none.
func site(chosen string) string {
	if transfer.InBrowser {
		return transfer.Site()
	}
	address, err := url.Parse(chosen)
	if err != nil || address.Host == "" {
		return ""
	}
	host := strings.TrimSuffix(strings.ToLower(address.Hostname()), ".")
	if ip, err := netip.ParseAddr(host); err == nil && (ip.IsLoopback() || ip.IsUnspecified()) || strings.HasSuffix("."+host, ".localhost") {
		return ""
	}
	return chosen
}
