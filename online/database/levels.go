package database

import (
	"slices"

	"github.com/ghostline-game/ghostline/online/protocol"
)

// LevelID numbers a row of levels.
type LevelID int64

// Level is whatever has boards. All but a published one gain their row with their first run.
type Level struct {
	ID    LevelID
	Key   protocol.Level
	Title string
	// Rules names the maps and the Tuning under which its runs were last simulated.
	Rules  string
	Hidden bool
	// Revision changes whenever the first [Leaders] entries of either board may have, or its bots' runs.
	Revision int64
	// People and Tools count the entries of its boards.
	People, Tools int
}

const (
	// A level is also hidden while its author is.
	levelColumns = `l.id, l.key, l.title, l.rules, l.revision, l.people, l.tools,
		l.hidden = 1 OR COALESCE((SELECT p.hidden FROM published u JOIN players p ON p.id = u.player WHERE u.level = l.id), 0) = 1`
	selectLevels = `SELECT ` + levelColumns + ` FROM levels l `
)

func (l *Level) fields() []any {
	return []any{&l.ID, &l.Key, &l.Title, &l.Rules, &l.Revision, &l.People, &l.Tools, &l.Hidden}
}

// Standings describes one of the level's boards.
func (l Level) Standings(tools bool) protocol.Standings {
	return protocol.Standings{Level: l.Key, Title: l.Title, Board: Board{Tools: tools}.Name(), Total: [2]int{l.People, l.Tools}[bit(tools)]}
}

// Level finds a level by its key, or a published one by the key of its short name.
func (t *Tx) Level(key protocol.Level) (l Level, found bool) {
	if _, read := t.levels[key]; !read {
		t.ReadLevels([]protocol.Level{key})
	}
	return t.levels[key], t.levels[key].ID != 0
}

// ReadLevels reads many levels together, ahead of the calls of [Tx.Level] for them.
func (t *Tx) ReadLevels(keys []protocol.Level) {
	keys = slices.Compact(slices.Sorted(slices.Values(keys)))
	for i, l := range firstOfEach(t, selectLevels+`WHERE key = $1`, keys, only, (*Level).fields) {
		if kind, short := keys[i].Split(); l.ID == 0 && kind == protocol.Published {
			t.query(selectLevels+`WHERE id = (SELECT level FROM published WHERE short = $1)`, short).into(l.fields()...)
		}
		t.levels[keys[i]] = l
	}
}

// LevelNumbered finds a level by its number.
func (t *Tx) LevelNumbered(id LevelID) (l Level, found bool) {
	found = t.query(selectLevels+`WHERE id = $1`, id).into(l.fields()...)
	return l, found
}

// Levels lists every level that has a row.
func (t *Tx) Levels() []Level { return all(t.query(selectLevels+`ORDER BY id`), (*Level).fields) }

// AddLevel adds a level whose key is free.
func (t *Tx) AddLevel(key protocol.Level, title, rules string) Level {
	id := t.newID()
	t.exec(`INSERT INTO levels (id, key, title, rules, revision) VALUES ($1, $2, $3, $4, $1)`, id, key, title, rules)
	return Level{ID: LevelID(id), Key: key, Title: title, Rules: rules, Revision: id}
}

// HideLevel hides a level with its boards, or shows it again.
func (t *Tx) HideLevel(id LevelID, hidden bool) {
	t.exec(`UPDATE levels SET hidden = $2 WHERE id = $1`, id, bit(hidden))
}

// SetRules notes that a level's runs have been simulated again, and makes its boards afresh from them.
func (t *Tx) SetRules(id LevelID, title, rules string) {
	t.clearBoards(id)
	t.exec(`UPDATE levels SET title = $2, rules = $3, revision = $4, people = 0, tools = 0 WHERE id = $1`, id, title, rules, t.newID())
	t.exec(`UPDATE published SET people = 0 WHERE level = $1`, id)
	t.exec(`INSERT INTO entries SELECT r.player, r.level, r.tools, r.ticks, r.id, best.name, r.uploaded, CASE WHEN LENGTH(r.code) <= $2 THEN r.code ELSE '' END FROM (
		SELECT r.id, p.name, ROW_NUMBER() OVER (PARTITION BY r.player, r.tools ORDER BY r.ticks, r.id) AS place
		FROM runs r JOIN players p ON p.id = r.player WHERE `+runsOfLevel+` AND p.hidden = 0 AND `+standing+`) AS best JOIN runs r ON r.id = best.id WHERE best.place = 1`, id, shortCode)
	at, entries := Time{Board: Board{Level: id}}, 0
	for rows := t.query(`SELECT tools, ticks, COUNT(*) FROM entries WHERE `+entriesOfLevel+` GROUP BY tools, ticks`, id); rows.next(&at.Tools, &at.Ticks, &entries); {
		t.tallied[at] = entries
	}
}

func (t *Tx) clearBoards(id LevelID) {
	t.Settle()
	t.exec(`DELETE FROM entries WHERE `+entriesOfLevel, id)
	t.exec(`DELETE FROM tallies WHERE level = $1`, id)
	t.exec(`DELETE FROM bots WHERE level = $1`, id)
}

// DeleteLevel removes a published level with its boards, and gives players back the room that it took.
func (t *Tx) DeleteLevel(id LevelID) {
	t.clearBoards(id)
	for _, statement := range []string{
		`UPDATE players SET bytes = bytes - used.total FROM (SELECT player, SUM(bytes) AS total FROM runs WHERE ` + runsOfLevel + ` GROUP BY player) AS used WHERE id = used.player`,
		`UPDATE players SET bytes = bytes - LENGTH(u.code) FROM published u WHERE u.level = $1 AND id = u.player`,
		`DELETE FROM reports WHERE subject = $1`,
		`DELETE FROM reports WHERE subject IN (SELECT id FROM runs WHERE ` + runsOfLevel + `)`,
		`DELETE FROM runs WHERE ` + runsOfLevel,
		`DELETE FROM published WHERE level = $1`,
		`DELETE FROM levels WHERE id = $1`,
	} {
		t.exec(statement, id)
	}
}
