package database

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/ghostline-game/ghostline/online/protocol"
)

// Player is a row of players.
type Player struct {
	protocol.Player
	Joined int64
	Hidden bool
}

const playerColumns = `p.id, p.name, p.joined, p.hidden`

func (p *Player) fields() []any { return []any{&p.ID, &p.Name, &p.Joined, &p.Hidden} }

// fold is the same for texts that differ only in letter case, width, spacing or what cannot be seen.
func fold(text string) string {
	seen := strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(cases.Fold().String(norm.NFKC.String(seen))), " ")
}

// Player finds a player by number.
func (t *Tx) Player(id protocol.PlayerID) (p Player, found bool) {
	found = t.query(`SELECT `+playerColumns+` FROM players p WHERE id = $1`, id).into(p.fields()...)
	return p, found
}

// PlayerNamed finds the player whose name reads like this one.
func (t *Tx) PlayerNamed(name string) (p Player, found bool) {
	found = t.query(`SELECT `+playerColumns+` FROM players p WHERE folded = $1`, fold(name)).into(p.fields()...)
	return p, found
}

// PlayersFrom lists the players who are not hidden and whose names begin with a prefix, in the
// order of their names, from a name on.
func (t *Tx) PlayersFrom(prefix, from string, rows int) []Player {
	prefix = fold(prefix)
	players := all(t.query(`SELECT `+playerColumns+` FROM players p WHERE folded >= $1 AND hidden = 0 ORDER BY folded LIMIT CAST($2 AS BIGINT)`,
		cmp.Or(fold(from), prefix), rows), (*Player).fields)
	return slices.DeleteFunc(players, func(p Player) bool { return !strings.HasPrefix(fold(p.Name), prefix) })
}

// AddPlayer adds a player under a name that is free.
func (t *Tx) AddPlayer(name string, now int64) protocol.Player {
	p := protocol.Player{ID: protocol.PlayerID(t.newID()), Name: name}
	t.exec(`INSERT INTO players (id, name, folded, joined) VALUES ($1, $2, $3, $4)`, p.ID, name, fold(name), now)
	return p
}

// Rename gives a player a name that is free.
func (t *Tx) Rename(id protocol.PlayerID, name string) {
	t.exec(`UPDATE players SET name = $2, folded = $3 WHERE id = $1`, id, name, fold(name))
	t.exec(`UPDATE entries SET name = $2 WHERE player = $1`, id, name)
	t.exec(`UPDATE levels SET revision = $2 WHERE id IN (SELECT level FROM entries WHERE player = $1)`, id, t.newID())
}

// HidePlayer takes a player off every board, or puts them back.
func (t *Tx) HidePlayer(id protocol.PlayerID, hidden bool) {
	t.exec(`UPDATE players SET hidden = $2 WHERE id = $1`, id, bit(hidden))
	boards := t.query(`SELECT DISTINCT level, tools FROM runs WHERE player = $1`, id)
	t.reseat(id, all(boards, func(b *Board) []any { return []any{&b.Level, &b.Tools} })...)
}

// DeletePlayer removes a player and all that is theirs, with the boards of their levels.
func (t *Tx) DeletePlayer(id protocol.PlayerID) {
	for _, level := range all(t.query(`SELECT level FROM published WHERE player = $1`, id), one[LevelID]) {
		t.DeleteLevel(level)
	}
	t.HidePlayer(id, true)
	for _, statement := range []string{
		`DELETE FROM reports WHERE player = $1`,
		`DELETE FROM reports WHERE subject = $1`,
		`DELETE FROM reports WHERE subject IN (SELECT id FROM runs WHERE player = $1)`,
		`DELETE FROM runs WHERE player = $1`,
		`DELETE FROM follows WHERE player = $1`,
		`DELETE FROM follows WHERE followed = $1`,
		`DELETE FROM moves WHERE player = $1`,
		`DELETE FROM secrets WHERE player = $1`,
		`DELETE FROM players WHERE id = $1`,
	} {
		t.exec(statement, id)
	}
}
