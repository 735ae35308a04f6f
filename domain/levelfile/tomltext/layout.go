package tomltext

import "fmt"

// Layout is a file as a program would write it: keys at the top, then sections.
type Layout struct {
	Top      Table
	Sections []Section
}

// Section is the tables under one key: one for a [header], any number for a [[header]].
type Section struct {
	Header string
	Tables []Table
}

// Table holds every key of its kind, always in the same order.
type Table []Entry

// Entry is a key with its value in TOML.
type Entry struct {
	Key, Value string
	Help       string // a comment to write beside it
	Presence   Presence
	// Basis is whatever else the typed value depends on. A rewrite replaces the value when that changes.
	Basis string
}

// Presence says when an entry is written.
type Presence uint8

// The presences.
const (
	Stated  Presence = iota // in a new table, and when it changes
	Implied                 // never, because it only states the default
	Always                  // also into a table that was typed without it
)

func (l Layout) String() string {
	text := []byte(l.Top.String())
	for _, s := range l.Sections {
		text = append(text, s.format(s.Tables)...)
	}
	return string(text)
}

func (s Section) format(tables []Table) string {
	var text []byte
	for _, t := range tables {
		if body := t.String(); body != "" {
			text = fmt.Appendf(text, "\n%s\n%s", s.Header, body)
		}
	}
	return string(text)
}

func (t Table) String() string {
	var text []byte
	for _, e := range t {
		text = append(text, e.String()...)
	}
	return string(text)
}

func (e Entry) String() string {
	switch {
	case e.Presence == Implied:
		return ""
	case e.Help != "":
		return fmt.Sprintf("%-23s # %s\n", e.Key+" = "+e.Value, e.Help)
	}
	return e.Key + " = " + e.Value + "\n"
}
