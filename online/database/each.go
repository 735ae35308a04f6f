package database

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"sync"
)

// A statement is written for one item, and SQLite runs it for each. PostgreSQL spends far more on
// a statement than on a row, so it is given all the items as a table, and runs the statement once.
// The arguments are whole numbers, texts or bytes.

// execEach runs an INSERT with VALUES, or an UPDATE or a DELETE with a WHERE, for each item. No two may change the same row.
func execEach[Item any](t *Tx, statement string, items []Item, args func(Item) []any) {
	if t.db.postgres && len(items) > 1 {
		columns := columnsOf(items, args)
		t.exec(forTable(statement, columns), columns...)
		return
	}
	for _, item := range items {
		t.exec(statement, args(item)...)
	}
}

// allOfEach gives the rows of a SELECT for each item. No list is nil.
func allOfEach[Item, Row any](t *Tx, query string, items []Item, args func(Item) []any, fields func(*Row) []any) [][]Row {
	lists := make([][]Row, len(items))
	for i := range lists {
		lists[i] = []Row{}
	}
	scanEach(t, query, items, args, fields, func(i int, row *Row) { lists[i] = append(lists[i], *row) })
	return lists
}

// firstOfEach gives the only row of a SELECT for each item, or zero.
func firstOfEach[Item, Row any](t *Tx, query string, items []Item, args func(Item) []any, fields func(*Row) []any) []Row {
	rows := make([]Row, len(items))
	scanEach(t, query, items, args, fields, func(i int, row *Row) { rows[i] = *row })
	return rows
}

func scanEach[Item, Row any](t *Tx, query string, items []Item, args func(Item) []any, fields func(*Row) []any, found func(item int, row *Row)) {
	var row Row
	into := fields(&row)
	if t.db.postgres && len(items) > 1 {
		var place int64
		columns, into := columnsOf(items, args), append(into, &place)
		for rows := t.query(forTable(query, columns), columns...); rows.next(into...); {
			found(int(place-1), &row)
		}
		return
	}
	for i, item := range items {
		for rows := t.query(query, args(item)...); rows.next(into...); {
			found(i, &row)
		}
	}
}

// only is the arguments of an item that is the only one.
func only[T any](item T) []any { return []any{item} }

// columnsOf gives a list for each argument, with its value for every item.
func columnsOf[Item any](items []Item, args func(Item) []any) (columns []any) {
	for i, item := range items {
		values := args(item)
		if columns == nil {
			columns = make([]any, len(values))
		}
		for c, arg := range values {
			switch value := reflect.ValueOf(arg); value.Kind() {
			case reflect.String:
				column[string](columns, c, len(items))[i] = value.String()
			case reflect.Slice:
				column[[]byte](columns, c, len(items))[i] = value.Bytes()
			default:
				column[int64](columns, c, len(items))[i] = value.Int()
			}
		}
	}
	return columns
}

func column[T any](columns []any, c, length int) []T {
	if columns[c] == nil {
		columns[c] = make([]T, length)
	}
	return columns[c].([]T)
}

var (
	parameter, valueList = regexp.MustCompile(`\$(\d+)`), regexp.MustCompile(`VALUES \(([^)]*)\)`)
	forTables            sync.Map // what forTable has made of each statement
)

// forTable makes a statement take its arguments from each row of a table, whose columns are the
// new statement's arguments. A query's rows end with the place of their item, from 1.
func forTable(statement string, columns []any) string {
	if made, found := forTables.Load(statement); found {
		return made.(string)
	}
	var lists, names []string
	for c, column := range columns {
		kind := "BIGINT"
		switch column.(type) {
		case []string:
			kind = "TEXT"
		case [][]byte:
			kind = "BYTEA"
		}
		lists, names = append(lists, fmt.Sprintf("$%d::%s[]", c+1, kind)), append(names, fmt.Sprint("given", c+1))
	}
	table := fmt.Sprintf("unnest(%s) WITH ORDINALITY AS given (%s, given0)", strings.Join(lists, ", "), strings.Join(names, ", "))
	made := parameter.ReplaceAllString(statement, "given$1")
	switch verb, _, _ := strings.Cut(made, " "); verb {
	case "SELECT": // the offset keeps the query whole, so that each item's rows come in its order
		made = "SELECT found.*, given0 FROM " + table + ", LATERAL ((" + made + ") OFFSET 0) AS found"
	case "INSERT":
		list := valueList.FindStringSubmatch(made)
		made = strings.Replace(made, list[0], "SELECT "+list[1]+" FROM "+table, 1)
	case "UPDATE":
		made = strings.Replace(made, " WHERE ", " FROM "+table+" WHERE ", 1)
	case "DELETE":
		made = strings.Replace(made, " WHERE ", " USING "+table+" WHERE ", 1)
	}
	forTables.Store(statement, made)
	return made
}
