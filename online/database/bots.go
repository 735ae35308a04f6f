package database

import "github.com/ghostline-game/ghostline/online/protocol"

// Bot is a bot's run of a daily or a published level, kept so that it is planned only once. Its code is empty if it found no way.
type Bot struct{ Name, Code string }

// Bots lists a level's, which has none until they have been planned under its rules.
func (t *Tx) Bots(id LevelID) []Bot {
	return all(t.query(`SELECT name, code FROM bots WHERE level = $1 ORDER BY name`, id), func(b *Bot) []any { return []any{&b.Name, &b.Code} })
}

// AddBots keeps a level's bots, other than those that it has.
func (t *Tx) AddBots(id LevelID, bots []Bot) {
	execEach(t, `INSERT INTO bots VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, bots, func(b Bot) []any { return []any{id, b.Name, b.Code} })
	t.exec(`UPDATE levels SET revision = $2 WHERE id = $1`, id, t.newID())
}

// UncheckedRuns lists some runs of one level that wait to be compared with its bots'.
func (t *Tx) UncheckedRuns() []Run {
	return all(t.query(selectRuns+`WHERE unchecked = 1 AND level = (SELECT level FROM runs WHERE unchecked = 1 ORDER BY level LIMIT 1) LIMIT 100`), (*Run).fields)
}

// SetChecked notes that a run is no bot's.
func (t *Tx) SetChecked(id protocol.RunID) { t.exec(`UPDATE runs SET unchecked = 0 WHERE id = $1`, id) }
