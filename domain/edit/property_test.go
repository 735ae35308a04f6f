package edit_test

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

// randomEdit draws an edit of any kind, valid or not.
func randomEdit(t *rapid.T, l *domain.Level) edit.Edit {
	number := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "number") }
	cell := func() domain.Cell { return at(number(-1, l.Width), number(-1, l.Height)) }
	area := func() edit.Area { return edit.Span(cell(), cell()) }
	text := func() string { return rapid.StringN(0, 6, -1).Draw(t, "text") }
	tile := rapid.SampledFrom(domain.Tiles()).Draw(t, "tile").Tile
	kind := rapid.SampledFrom([]edit.MoverKind{edit.Platform, edit.Saw}).Draw(t, "kind")
	return rapid.SampledFrom([]func() edit.Edit{
		func() edit.Edit { return edit.Brush(cell(), cell(), tile) },
		func() edit.Edit { return edit.Rectangle(cell(), cell(), tile) },
		func() edit.Edit { return edit.Fill(cell(), tile) },
		func() edit.Edit { return edit.Clear(area()) },
		func() edit.Edit { return edit.Paste(edit.Copy(l, area()), cell()) },
		func() edit.Edit { return edit.Move(area(), edit.Offset(cell(), cell())) },
		func() edit.Edit { return edit.Resize(area()) },
		func() edit.Edit {
			m := domain.Mover{Path: []domain.Cell{cell(), cell()}[:number(1, 2)], Speed: number(1, 9)}
			if kind == edit.Platform {
				m.Width = number(1, 4)
			}
			if number(0, 2) == 0 {
				m.Wire, m.Waits = domain.Wire(number(0, 2)), []domain.Tick{domain.Tick(number(0, 2)), domain.Tick(number(0, 2))}[:len(m.Path)]
			}
			return edit.PutMover(kind, number(0, len(kind.Of(l))), m)
		},
		func() edit.Edit { return edit.RemoveMover(kind, number(0, 2)) },
		func() edit.Edit { return edit.PutSign(number(0, len(l.Signs)), domain.Sign{At: cell(), Text: text()}) },
		func() edit.Edit {
			info := rapid.SampledFrom(domain.FixtureKinds()).Draw(t, "fixture")
			f := info.New(cell())
			for _, p := range info.Properties {
				p.Set(&f, rapid.SampledFrom([]int{p.Default, p.Min, p.Min + 1, p.Max}).Draw(t, p.Name))
			}
			return edit.PutFixture(number(0, len(l.Fixtures)), edit.Fitted(f, area()))
		},
		func() edit.Edit { return edit.RemoveFixture(number(0, 2)) },
		func() edit.Edit { return edit.RemoveSign(number(0, 2)) },
		func() edit.Edit {
			return edit.SetProperties(edit.Properties{
				Name: text(), Author: text(), Theme: text(), Seed: rapid.Uint64().Draw(t, "seed"),
				Look:   domain.Look{Light: text(), Weather: text(), Landmark: text()},
				Medals: domain.Medals{Gold: domain.Tick(number(0, 99)), Bronze: domain.Tick(number(0, 999))},
			})
		},
	}).Draw(t, "edit")()
}

// model is the history kept the plain way: the text of every version.
type model struct {
	draft    *edit.Draft
	versions []string
	hashes   []edit.Hash
	now      int
}

func (m *model) text() string { return string(levelfile.Format(m.draft.Level())) }

func (m *model) edited() {
	if len(m.versions) == 0 || m.text() != m.versions[m.now] {
		m.now = min(m.now+1, len(m.versions))
		m.versions, m.hashes = append(m.versions[:m.now], m.text()), append(m.hashes[:m.now], m.draft.Hash())
	}
}

func (m *model) check(t *rapid.T) {
	undo, redo := m.draft.Steps()
	if m.text() != m.versions[m.now] || m.draft.Hash() != m.hashes[m.now] || undo != m.now || undo+redo+1 != len(m.versions) {
		t.Fatalf("with %d to undo and %d to redo, got\n%s\nwant version %d\n%s", undo, redo, m.text(), m.now, m.versions[m.now])
	}
}

func (m *model) undo(*rapid.T) { m.draft.Undo(); m.now = max(m.now-1, 0) }
func (m *model) redo(*rapid.T) { m.draft.Redo(); m.now = min(m.now+1, len(m.versions)-1) }

// walk visits every version, and ends on the original.
func (m *model) walk(t *rapid.T) {
	for _, move := range []func(*rapid.T){m.redo, m.undo} {
		for range m.versions {
			move(t)
			m.check(t)
		}
	}
}

func randomSession(t *rapid.T, outer *testing.T) *model {
	m := &model{draft: draft(outer, "........ ..K..... .S.^^.G. ########",
		saw("[[1, 0], [5, 0]]"), saw("[[2, 2]]"), "[[platform]]\npath = [[0, 1], [3, 1]]", sign("[2, 2]"),
		"[[piece]]\nkind = 'conveyor'\nat = [2, 3]\nwidth = 3", "[[piece]]\nkind = 'wind'\nat = [1, 0]\nwidth = 3\nheight = 2")}
	m.edited()
	t.Repeat(map[string]func(*rapid.T){
		"": m.check, "undo": m.undo, "redo": m.redo,
		"edit": func(t *rapid.T) {
			if m.draft.Do(randomEdit(t, m.draft.Level())) == nil {
				m.edited()
			}
		},
		"drag": func(t *rapid.T) {
			for range 3 {
				_ = m.draft.Extend(randomEdit(t, m.draft.Level())) // The rest of the drag goes on.
			}
			if rapid.Bool().Draw(t, "cancel") {
				m.draft.Cancel()
				m.check(t)
			}
			m.draft.Commit()
			m.edited()
		},
	})
	return m
}

func TestUndoAndRedoRestoreEveryVersion(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) { randomSession(t, outer).walk(t) })
}

func TestSaveThenLoadIsTheIdentity(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		m := randomSession(t, outer)
		for i, text := range m.versions {
			if l, err := levelfile.ParseDraft("saved.toml", []byte(text)); err != nil || edit.HashOf(l) != m.hashes[i] {
				t.Fatalf("%v in\n%s", err, text)
			}
		}
	})
}

func TestTheJournalReplaysWithItsHistory(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		m := randomSession(t, outer)
		journal := m.draft.TakeJournal()
		replayed, good, err := edit.Replay(journal)
		if err != nil || good != len(journal) {
			t.Fatalf("replayed %d of %d bytes: %v", good, len(journal), err)
		}
		m.draft = replayed
		m.check(t)
		m.walk(t)
		if m.draft, _, err = edit.Replay(append(journal, replayed.TakeJournal()...)); err != nil {
			t.Fatal(err)
		}
		m.check(t)
	})
}

func TestADamagedJournalGivesBackAllBeforeTheDamage(t *testing.T) {
	d := draft(t, "....")
	must(t, d.Do(edit.Brush(at(0, 0), at(0, 0), '#')))
	sound, want := d.TakeJournal(), d.Hash()
	must(t, d.Do(edit.Brush(at(2, 0), at(2, 0), '#')))
	last := d.TakeJournal()
	for name, tail := range map[string][]byte{
		"cut short":    last[:len(last)-1],
		"wrong tile":   bytes.Replace(last, []byte(`"i":2`), []byte(`"i":3`), 1),
		"off the map":  bytes.Replace(last, []byte(`"i":2`), []byte(`"i":9`), 1),
		"zeroed block": append(make([]byte, 9), last...),
	} {
		got, good, err := edit.Replay(slices.Concat(sound, tail))
		if err != nil || good != len(sound) || got.Hash() != want {
			t.Errorf("%s: %d good bytes of %d, %v", name, good, len(sound), err)
		}
	}
	if _, _, err := edit.Replay(sound[:9]); err == nil {
		t.Error("a journal with no level was accepted")
	}
}
