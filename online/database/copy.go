package database

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

// tables is all that hold data, but for the counter.
var tables = []string{"players", "secrets", "moves", "follows", "levels", "published", "runs", "bots", "entries", "tallies", "reports"}

// CopyTo copies one moment's view of everything into a database that has never been used,
// all or nothing. Either may be of either kind, and this one may be serving meanwhile.
func (db *DB) CopyTo(ctx context.Context, empty *DB) error {
	return db.transact(ctx, db.reads, reading, func(from *Tx) error {
		return empty.WriteAlone(ctx, func(to *Tx) error {
			if to.lastID != 0 {
				return errors.New("the database to fill is not empty")
			}
			from.query(`SELECT last_id FROM counter`).into(&to.lastID)
			for _, table := range tables {
				copyTable(from, to, table)
			}
			return from.err
		})
	})
}

func copyTable(from, to *Tx, table string) {
	rows := from.query(`SELECT * FROM ` + table)
	if rows.rows == nil {
		return
	}
	defer rows.rows.Close()
	columns, err := rows.rows.Columns()
	from.fail(err)
	marks := make([]string, len(columns))
	for i := range marks {
		marks[i] = fmt.Sprintf("$%d", i+1)
	}
	insert := fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s)`, table, strings.Join(columns, ", "), strings.Join(marks, ", "))
	const atOnce = 100 // of rows, which can be megabytes each
	var batch [][]any
	for more := true; more && !to.Failed(); {
		values, fields := make([]any, len(columns)), make([]any, len(columns))
		for i := range values {
			fields[i] = &values[i]
		}
		if more = rows.next(fields...); more {
			batch = append(batch, values)
		}
		if !more || len(batch) == atOnce {
			execEach(to, insert, batch, func(row []any) []any { return row })
			batch = batch[:0]
		}
	}
}
