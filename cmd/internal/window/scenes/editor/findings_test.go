package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
)

// pits has two traps, and a wide leap between them.
const pits = `map = '''
......................................................................
......................................................................
......................................................................
......................................................................
......................................................................
.S..................................................................G.
####%%%######^^^^^^^^##^^^^^^^^###########################%%%#########
####...###################################################...#########
####...###################################################...#########
######################################################################
'''
`

func TestNGoesToEachTrapAndAnEditForgetsThem(t *testing.T) {
	r := newRig(t, pits)
	r.Until("the rating", func() bool { return r.prover.Answer().Rating != nil })
	a := r.prover.Answer()
	if got := problemCount(a); got != "2 traps" {
		t.Fatalf("the status says %q", got)
	}
	for _, p := range append(a.Found(), a.Found()[0]) {
		r.Tap(ebiten.KeyN)
		r.point(p.At)
		if hint, _ := r.hint(); !r.view.middleOf(p.At).In(mapArea) || !strings.HasPrefix(hint, "A trap") {
			t.Errorf("the trap at %v shows at %v, with the hint %q", p.At, r.view.middleOf(p.At), hint)
		}
	}
	r.point(a.Rating.Heat[0].Cell)
	if hint, _ := r.hint(); !strings.Contains(hint, "died here") {
		t.Errorf("over a death the hint is %q", hint)
	}

	r.drag(at(4, 7), at(6, 7), at(6, 8), at(4, 8))
	if a := r.prover.Answer(); a.Problems != nil || a.Rating != nil {
		t.Error("the findings outlived an edit")
	}
	r.Until("one trap", func() bool { return problemCount(r.prover.Answer()) == "1 trap" })
}

func TestTheWindowShowsTrapsAndDifficulty(t *testing.T) {
	home := t.TempDir()
	path := filepath.Join(home, "pits.toml")
	if err := os.WriteFile(path, []byte(pits), 0o644); err != nil {
		t.Fatal(err)
	}
	g := windowtest.Start(t, home, "edit", path)
	g.WaitFor("2 traps")
	g.WaitFor("difficulty")
	g.Shot("editor-findings")
}
