package league

import (
	"context"
	"strconv"
	"unicode/utf8"

	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// maxOpenReports is how many of one player's reports may wait for the host.
const maxOpenReports = 50

func checkText(what, text string) error {
	if utf8.RuneCountInString(text) > protocol.MaxTextLength {
		return protocol.Refuse(protocol.TooLarge, "%s has at most %d characters", what, protocol.MaxTextLength)
	}
	return nil
}

// Report puts a player's complaint in the host's queue.
func (l *League) Report(ctx context.Context, id protocol.PlayerID, report protocol.Report) error {
	if err := checkText("a report", report.Text); err != nil {
		return err
	}
	return l.writeAs(ctx, id, func(t *database.Tx) error {
		subject, err := subjectOf(t, report)
		if err != nil {
			return err
		}
		if t.ReportsBy(id) >= maxOpenReports {
			return protocol.Refuse(protocol.TooLarge, "%d of your reports are waiting for the host, which is the limit", maxOpenReports)
		}
		t.AddReport(database.Report{Player: id, About: report.About, Subject: subject, Text: safe.Text(report.Text), Sent: l.now()})
		return nil
	})
}

func subjectOf(t *database.Tx, report protocol.Report) (number int64, err error) {
	number, _ = strconv.ParseInt(report.ID, 10, 64) // nothing has the number 0
	found := false
	switch report.About {
	case protocol.AboutRun:
		_, found = t.Run(protocol.RunID(number))
	case protocol.AboutPlayer:
		_, found = t.Player(protocol.PlayerID(number))
	case protocol.AboutLevel:
		if wellFormed(protocol.Level(report.ID)) {
			level, known := t.Level(protocol.Level(report.ID))
			number, found = int64(level.ID), known
		}
	default:
		return 0, protocol.Refuse(protocol.Malformed, "a report is about a run, a level or a player")
	}
	if !found {
		return 0, protocol.Refuse(protocol.NotFound, "this server has no %s %.70q", report.About, report.ID)
	}
	return number, nil
}
