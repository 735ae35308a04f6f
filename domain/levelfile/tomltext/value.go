package tomltext

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Value is a table, a list or a single value of a [Document]. Its accessors
// return an [*Error] that names the line and the key.
type Value struct {
	Key  string // in lower case; an item of a list has the list's key
	Line int

	file     string
	kind     unstable.Kind
	data     string
	children []*Value
	headed   bool // a table that has had its [header]
}

// Mistake reports a cause at the value's line.
func (v *Value) Mistake(cause error) error { return &Error{File: v.file, Line: v.Line, Err: cause} }

// MustBe reports that the value is not what its key needs.
func (v *Value) MustBe(what string) error {
	return v.Mistake(fmt.Errorf("%.40s must be %s", v.Key, what))
}

// Get is the table's value for a lower-case key, or nil.
func (v *Value) Get(key string) *Value {
	if !v.isTable() {
		return nil
	}
	for _, child := range v.children {
		if child.Key == key {
			return child
		}
	}
	return nil
}

func (v *Value) isTable() bool { return v.kind == unstable.Table || v.kind == unstable.InlineTable }

// Fields returns a table's values in the order of the file.
func (v *Value) Fields() ([]*Value, error) {
	if !v.isTable() {
		return nil, v.MustBe("a table of keys")
	}
	return v.children, nil
}

// Only checks that the value is a table with no keys but the known ones.
func (v *Value) Only(known ...string) error {
	fields, err := v.Fields()
	for _, field := range fields {
		if !slices.Contains(known, field.Key) {
			return field.Mistake(UnknownKey(field.Key, known))
		}
	}
	return err
}

// List returns the items of a list, or the tables under a repeated [[header]].
func (v *Value) List() ([]*Value, error) {
	switch v.kind {
	case unstable.Array, unstable.ArrayTable:
		return v.children, nil
	case unstable.Table:
		return nil, v.MustBe("written [[" + v.Key + "]], with two brackets")
	}
	return nil, v.MustBe("a list in [brackets]")
}

// Text returns a string.
func (v *Value) Text() (string, error) {
	if v.kind != unstable.String {
		return "", v.MustBe("text in quotes")
	}
	return v.data, nil
}

// Bool returns true or false.
func (v *Value) Bool() (bool, error) {
	if v.kind != unstable.Bool {
		return false, v.MustBe("true or false, without quotes")
	}
	return v.data == "true", nil
}

// Int returns a whole number that fits 32 bits, so that every processor agrees.
func (v *Value) Int() (int, error) {
	if v.kind != unstable.Integer {
		return 0, v.MustBe("a whole number, without quotes")
	}
	n, err := strconv.ParseInt(v.data, 0, 32)
	if err != nil {
		return 0, v.Mistake(fmt.Errorf("%.40s: %.24s is out of range", v.Key, v.data))
	}
	return int(n), nil
}

// Uint64 returns a whole number that is not negative.
func (v *Value) Uint64() (uint64, error) {
	n, err := strconv.ParseUint(strings.TrimPrefix(v.data, "+"), 0, 64)
	if v.kind != unstable.Integer || err != nil {
		return 0, v.MustBe("a whole number from 0 to 18446744073709551615, without quotes")
	}
	return n, nil
}

// Number returns a whole or fractional number in decimal.
func (v *Value) Number() (float64, error) {
	n, err := strconv.ParseFloat(strings.ReplaceAll(v.data, "_", ""), 64)
	if v.kind != unstable.Integer && v.kind != unstable.Float || err != nil {
		return 0, v.MustBe("a number, without quotes")
	}
	return n, nil
}
