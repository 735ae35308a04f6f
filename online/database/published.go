package database

import (
	"fmt"
	"strings"

	"github.com/ghostline-game/ghostline/online/protocol"
)

const (
	listingColumns = `l.key, u.short, l.title, u.theme, p.name, p.id, u.published, u.difficulty, u.people, u.proof`
	listingTables  = ` FROM published u JOIN levels l ON l.id = u.level JOIN players p ON p.id = u.player `

	// maxSearchWords bounds the work of a search. Further words are ignored.
	maxSearchWords = 6
)

func listingFields(l *protocol.Listing) []any {
	return []any{&l.Level, &l.Short, &l.Name, &l.Theme, &l.Author, &l.AuthorID, &l.Published, &l.Difficulty, &l.Players, &l.Proof}
}

// Listing is a published level with its code, hidden or not.
func (t *Tx) Listing(id LevelID) (l protocol.Listing, found bool) {
	found = t.query(`SELECT `+listingColumns+`, u.code`+listingTables+`WHERE u.level = $1`, id).into(append(listingFields(&l), &l.Code)...)
	return l, found
}

// Publish makes a published level of a new row of levels. Its short name must be free.
func (t *Tx) Publish(id LevelID, l protocol.Listing) {
	t.exec(`INSERT INTO published (level, short, player, folded, theme, published, proof, code) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		id, l.Short, l.AuthorID, fold(l.Name), l.Theme, l.Published, l.Proof, l.Code)
}

// orders each have an index, and put levels that are not yet rated last.
var orders = map[protocol.Order]string{
	protocol.Newest:  `u.level DESC`,
	protocol.Popular: `u.people DESC, u.level DESC`,
	protocol.Easiest: `u.difficulty = 0, u.difficulty, u.level DESC`,
	protocol.Hardest: `u.difficulty DESC, u.level DESC`,
}

// likeEscapes keeps a search's text from being read as a pattern.
var likeEscapes = strings.NewReplacer(`!`, `!!`, `%`, `!%`, `_`, `!_`)

// Listings finds published levels that are not hidden.
func (t *Tx) Listings(q protocol.LevelQuery) []protocol.Listing {
	where, args := `WHERE l.hidden = 0 AND p.hidden = 0`, []any{q.Rows, q.Skip}
	require := func(condition string, value any) {
		args = append(args, value)
		where += fmt.Sprintf(` AND `+condition, len(args))
	}
	if q.Author != 0 {
		require(`u.player = $%d`, q.Author)
	}
	if q.Difficulty != 0 {
		require(`u.difficulty = $%d`, q.Difficulty)
		if q.Order != protocol.Popular {
			q.Order = protocol.Newest // which is the same, and which the index gives
		}
	}
	words := strings.Fields(fold(q.Search))
	for _, word := range words[:min(len(words), maxSearchWords)] {
		require(`u.folded || ' ' || p.folded LIKE $%d ESCAPE '!'`, "%"+likeEscapes.Replace(word)+"%")
	}
	return all(t.query(`SELECT `+listingColumns+listingTables+where+` ORDER BY `+orders[q.Order]+` LIMIT CAST($1 AS BIGINT) OFFSET CAST($2 AS BIGINT)`, args...), listingFields)
}

// Unrated finds the level that has waited longest for its difficulty.
func (t *Tx) Unrated() (id LevelID, code string, found bool) {
	found = t.query(`SELECT level, code FROM published WHERE difficulty = 0 ORDER BY level LIMIT 1`).into(&id, &code)
	return id, code, found
}

// Rate sets a published level's difficulty. With 0 it waits to be rated again.
func (t *Tx) Rate(id LevelID, difficulty int) {
	t.exec(`UPDATE published SET difficulty = $2 WHERE level = $1`, id, difficulty)
}
