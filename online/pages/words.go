package pages

import (
	"fmt"
	"html/template"
	"strconv"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// functions are what templates can call.
func (p *site) functions() template.FuncMap {
	return template.FuncMap{
		"game":   func() bool { return p.Game },
		"static": p.static.path,
		"board":  boardPath,
		"card":   func(key protocol.Level) string { return "pictures/" + string(key) + "/card.png" },
		"open":   boardLink,
		"race":   func(e protocol.Entry) string { return runLink(e, false) },
		"watch":  func(e protocol.Entry) string { return runLink(e, true) },
		"day":    func(seconds int64) string { return time.Unix(seconds, 0).UTC().Format("2 Jan 2006") },
		"number": grouped,
		"count":  count,
		"gap":    func(behind, ahead domain.Tick) string { return (behind - ahead).Gap() },
	}
}

// boardPath is the page of whatever has boards.
func boardPath(key protocol.Level) string {
	switch kind, name := key.Split(); kind {
	case protocol.Daily:
		return "daily/" + name
	case protocol.Published:
		return protocol.ShortPath[1:] + name
	default:
		return "boards/" + string(key)
	}
}

// gameLink opens the browser game on a code.
func gameLink(code string) string { return "./#" + code }

// boardLink is a gameLink which says that the code's level has a board here, so that its result can offer that.
func boardLink(code string) string { return gameLink(code + "&board") }

// runLink carries a run's code, so that the game need ask nothing of the server or the player.
// It names the run instead if it has no code, or one with so large a level that a page of them would be heavy.
func runLink(e protocol.Entry, watch bool) string {
	const longest = 4000
	switch named := e.Code == "" || len(e.Code) > longest; {
	case named && watch:
		return gameLink(fmt.Sprint("watch=", e.Run))
	case named:
		return gameLink(fmt.Sprint("race=", e.Run))
	case watch:
		return gameLink(e.Code + "&watch")
	}
	return boardLink(e.Code)
}

// grouped writes 1234567 as 1,234,567.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return grouped(n) + " " + noun
}
