package edit_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

func at(col, row int) domain.Cell { return domain.Cell{Col: col, Row: row} }

// draft makes one from rows set apart by spaces, and any more lines of a level file.
func draft(t testing.TB, rows string, more ...string) *edit.Draft {
	t.Helper()
	text := "map = '''\n" + strings.ReplaceAll(rows, " ", "\n") + "'''\n" + strings.Join(more, "\n")
	level, err := levelfile.ParseDraft("test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	d, err := edit.NewDraft(level)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func largest(t testing.TB) *edit.Draft {
	return draft(t, strings.Repeat(strings.Repeat(".", domain.MaxWidth)+" ", domain.MaxHeight))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func saw(path string) string  { return "[[saw]]\npath = " + path }
func sign(cell string) string { return "[[sign]]\ntext = 'Hi'\nat = " + cell }

func TestEditsDoWhatTheySay(t *testing.T) {
	clip := edit.Copy(draft(t, "#... .S.= ..#.", saw("[[1, 1], [2, 2]]"), saw("[[0, 0], [1, 1]]"), sign("[2, 1]")).Level(), edit.Span(at(1, 1), at(9, 9)))
	for name, c := range map[string]struct {
		before *edit.Draft
		edit   edit.Edit
		after  *edit.Draft
	}{
		"a brush line has no gaps":  {draft(t, "..... ..... ....."), edit.Brush(at(4, 0), at(-2, 2), '#'), draft(t, "...## ###.. .....")},
		"a rectangle is clipped":    {draft(t, "... ... ..."), edit.Rectangle(at(7, 7), at(1, 1), '*'), draft(t, "... .** .**")},
		"a fill stops at diagonals": {draft(t, ".#.#. .#..# ...#."), edit.Fill(at(0, 0), '~'), draft(t, "~#~#. ~#~~# ~~~#.")},
		"there is only one start":   {draft(t, "S.. ..."), edit.Rectangle(at(0, 0), at(2, 1), 'S'), draft(t, "... ..S")},
		"growing shifts everything": {
			draft(t, "S#", saw("[[1, 0]]"), sign("[0, 0]")), edit.Resize(edit.Span(at(-2, -1), at(1, 0))),
			draft(t, ".... ..S#", saw("[[3, 1]]"), sign("[2, 1]")),
		},
		"shrinking trims paths and signs": {
			draft(t, "#=*", saw("[[0, 0]]"), saw("[[0, 0], [2, 0]]"), sign("[0, 0]")), edit.Resize(edit.Span(at(1, 0), at(2, 0))),
			draft(t, "=*", saw("[[0, 0], [1, 0]]")),
		},
		"a paste brings paths and signs, but no air or second start": {
			draft(t, "S*** ****"), edit.Paste(clip, at(1, 0)), draft(t, "S**= **#*", saw("[[1, 0], [2, 1]]"), sign("[2, 0]")),
		},
		"a move stops at the edge": {
			draft(t, "S#..*", sign("[1, 0]"), saw("[[0, 0]]")), edit.Move(edit.Span(at(0, 0), at(1, 0)), at(9, 9)),
			draft(t, "...S#", sign("[4, 0]"), saw("[[3, 0]]")),
		},
		"clearing spares a path that leaves the area": {
			draft(t, "###", saw("[[0, 0]]"), saw("[[0, 0], [2, 0]]"), sign("[1, 0]")), edit.Clear(edit.Span(at(0, 0), at(1, 0))),
			draft(t, "..#", saw("[[0, 0], [2, 0]]")),
		},
	} {
		must(t, c.before.Do(c.edit))
		if got, want := levelfile.Format(c.before.Level()), levelfile.Format(c.after.Level()); !slices.Equal(got, want) {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestADragIsOneStep(t *testing.T) {
	d := draft(t, "....")
	original := d.Hash()
	for col := range 4 {
		must(t, d.Extend(edit.Brush(at(col, 0), at(col, 0), '#')))
	}
	d.Commit()
	if label := d.Undo(); label != "brush" || d.Hash() != original || d.Undo() != "" {
		t.Errorf("one undo, of %q, left %s", label, d.Level().Tiles)
	}
}

func TestOnlyARealEditClearsRedo(t *testing.T) {
	d := draft(t, "#...")
	must(t, d.Do(edit.Brush(at(1, 0), at(1, 0), '#')))
	d.Undo()
	must(t, d.Do(edit.Fill(at(0, 0), '#')))
	must(t, d.Do(edit.SetProperties(edit.PropertiesOf(d.Level()))))
	must(t, d.Extend(edit.Fill(at(1, 0), '*')))
	d.Cancel()
	for _, failing := range []edit.Edit{
		edit.Brush(at(1, 0), at(1, 0), '?'), edit.Resize(edit.Area{Width: 2000, Height: 1}), edit.RemoveSign(0),
		edit.PutMover(edit.Saw, 0, domain.Mover{Path: []domain.Cell{at(9, 9)}, Speed: 1}),
	} {
		if d.Do(failing) == nil {
			t.Errorf("a bad %s was accepted", failing.Label)
		}
	}
	if undo, redo := d.Steps(); undo != 0 || redo != 1 || string(d.Level().Tiles) != "#..." {
		t.Fatalf("%d to undo and %d to redo on %q", undo, redo, string(d.Level().Tiles))
	}
	must(t, d.Do(edit.Fill(at(1, 0), '*')))
	if d.Redo() != "" {
		t.Error("a new edit left something to redo")
	}
}

func TestHistoryCostsWhatChanged(t *testing.T) {
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	const steps, budget = 1000, 400 // bytes a step, on a map of half a megabyte
	d := largest(t)
	d.TakeJournal()
	before := heap()
	for i := range steps {
		e := edit.Brush(at(i, 0), at(i, 7), '#')
		if i%100 == 0 {
			e = edit.Resize(edit.Area{Width: domain.MaxWidth, Height: domain.MaxHeight - 1 - i/100%2})
		}
		must(t, d.Do(e))
		d.TakeJournal()
	}
	grown := heap() - before
	if undo, _ := d.Steps(); undo != steps || grown > steps*budget {
		t.Errorf("%d steps took %d bytes", undo, grown)
	}
}

func BenchmarkStroke(b *testing.B) {
	d := largest(b)
	for i := 0; b.Loop(); i++ {
		must(b, d.Do(edit.Brush(at(100, 100), at(140, 120), domain.Tile("#*"[i%2]))))
	}
}

func BenchmarkUndoAndRedoOfAFullFill(b *testing.B) {
	d := largest(b)
	must(b, d.Do(edit.Fill(at(0, 0), '#')))
	for b.Loop() {
		d.Undo()
		d.Redo()
	}
}

// BenchmarkTenThousandSteps reports the memory that a long history keeps.
func BenchmarkTenThousandSteps(b *testing.B) {
	for b.Loop() {
		var before, after runtime.MemStats
		d := largest(b)
		d.TakeJournal()
		runtime.GC()
		runtime.ReadMemStats(&before)
		for i := range 10_000 {
			must(b, d.Do(edit.Brush(at(i%1000, i/1000*10), at(i%1000, i/1000*10+7), '#')))
			d.TakeJournal()
		}
		runtime.GC()
		runtime.ReadMemStats(&after)
		steps, _ := d.Steps()
		b.ReportMetric(float64(after.HeapAlloc-before.HeapAlloc)/float64(steps), "kept-B/step")
	}
}
