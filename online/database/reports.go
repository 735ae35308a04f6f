package database

import "github.com/ghostline-game/ghostline/online/protocol"

// Report is a row of reports.
type Report struct {
	ID     int64
	Player protocol.PlayerID
	About  protocol.Subject
	// Subject is the number of a run, a level or a player, no two of which are alike.
	Subject int64
	Text    string
	Sent    int64
}

// AddReport stores a report, in place of any by the same player on the same subject.
func (t *Tx) AddReport(r Report) {
	t.exec(`INSERT INTO reports VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player, subject) DO UPDATE SET text = $5, sent = $6`,
		t.newID(), r.Player, r.About, r.Subject, r.Text, r.Sent)
}

// ReportsBy counts a player's open reports.
func (t *Tx) ReportsBy(id protocol.PlayerID) (count int) {
	t.query(`SELECT COUNT(*) FROM reports WHERE player = $1`, id).into(&count)
	return count
}

// Reports lists the open reports, the oldest first.
func (t *Tx) Reports() []Report {
	return all(t.query(`SELECT id, player, about, subject, text, sent FROM reports ORDER BY id`),
		func(r *Report) []any { return []any{&r.ID, &r.Player, &r.About, &r.Subject, &r.Text, &r.Sent} })
}

// CloseReports removes the reports on a subject.
func (t *Tx) CloseReports(subject int64) { t.exec(`DELETE FROM reports WHERE subject = $1`, subject) }
