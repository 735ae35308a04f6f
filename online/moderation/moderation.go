// Package moderation is what a host does to a server's data: hiding and restoring,
// and the queue of held runs and reports. It works on the database, beside any
// running nodes, which show each change at once. So the API needs no host's password.
package moderation

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// subject is a run, a level or a player.
type subject struct {
	number int64
	// id is what names it to [Hide], and summary describes it.
	id, summary string
	hide        func(hidden bool)
	run         database.Run
}

// Hide hides a run, a level or a player, or restores one, and closes the reports on it. Restoring
// a held run lets it on its board. It returns a description, in which names are untrusted.
func Hide(ctx context.Context, db *database.DB, about protocol.Subject, id string, hidden bool) (summary string, err error) {
	err = db.WriteAlone(ctx, func(t *database.Tx) error {
		s, found := find(t, about, id)
		if !found {
			return fmt.Errorf("there is no %s %.70q", about, id)
		}
		s.hide(hidden)
		t.CloseReports(s.number)
		summary = s.summary
		return nil
	})
	return summary, err
}

// find takes a run's number, a level's key, short name or short link, and a player's name or # and number.
func find(t *database.Tx, about protocol.Subject, id string) (subject, bool) {
	if !utf8.ValidString(id) {
		return subject{}, false
	}
	number, _ := strconv.ParseInt(strings.TrimPrefix(id, "#"), 10, 64)
	switch about {
	case protocol.AboutLevel:
		level, found := t.Level(protocol.Level(strings.ToLower(id)))
		if !found {
			link := id[:strings.IndexAny(id+"#", "?#")]
			level, _ = t.Level(protocol.Published.Key(strings.ToLower(path.Base(link))))
		}
		number = int64(level.ID)
	case protocol.AboutPlayer:
		// A number wins over a name, so that nobody can name themselves into another's place.
		if player, named := t.PlayerNamed(id); named && (number == 0 || id[0] != '#') {
			number = int64(player.ID)
		}
	}
	return numbered(t, about, number)
}

func numbered(t *database.Tx, about protocol.Subject, number int64) (subject, bool) {
	switch about {
	case protocol.AboutRun:
		run, found := t.Run(protocol.RunID(number))
		player, _ := t.Player(run.Player)
		level, _ := t.LevelNumbered(run.Level)
		states := map[bool]database.State{false: database.Listed, true: database.Hidden}
		summary := fmt.Sprintf("%v by %s on %s", run.Ticks, player.Name, level.Title)
		return subject{number, fmt.Sprint(number), summary, func(hidden bool) { t.SetState(run, states[hidden]) }, run}, found
	case protocol.AboutLevel:
		level, found := t.LevelNumbered(database.LevelID(number))
		return subject{number: number, id: string(level.Key), summary: level.Title, hide: func(hidden bool) { t.HideLevel(level.ID, hidden) }}, found
	}
	player, found := t.Player(protocol.PlayerID(number))
	return subject{number: number, id: fmt.Sprint("#", number), summary: player.Name, hide: func(hidden bool) { t.HidePlayer(player.ID, hidden) }}, found
}

// Item is something that waits for the host. Its texts are untrusted.
type Item struct {
	// Kind is "held" or "report".
	Kind    string           `json:"kind"`
	About   protocol.Subject `json:"about"`
	ID      string           `json:"id"`
	Summary string           `json:"summary"`
	// Why is the server's reason for holding a run, or the text of a report.
	Why string `json:"why"`
	// From is who sent a report.
	From string `json:"from,omitempty"`
	// At is in seconds since 1970.
	At int64 `json:"at"`
	// Ticks and Code are a run's. A marathon has its file, in base 64, for a code.
	Ticks domain.Tick `json:"ticks,omitempty"`
	Code  string      `json:"code,omitempty"`
}

// Queue lists the held runs and the open reports, the oldest first.
func Queue(ctx context.Context, db *database.DB) (items []Item, err error) {
	err = db.Read(ctx, func(t *database.Tx) error {
		add := func(item Item, number int64) {
			s, _ := numbered(t, item.About, number)
			item.ID, item.Summary, item.Ticks, item.Code = s.id, s.summary, s.run.Ticks, s.run.Code
			items = append(items, item)
		}
		for _, run := range t.HeldRuns() {
			add(Item{Kind: "held", About: protocol.AboutRun, Why: run.Note, At: run.Uploaded}, int64(run.ID))
		}
		for _, report := range t.Reports() {
			from, _ := t.Player(report.Player)
			add(Item{Kind: "report", About: report.About, Why: report.Text, From: from.Name, At: report.Sent}, report.Subject)
		}
		return nil
	})
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(a.At, b.At) })
	return items, err
}
