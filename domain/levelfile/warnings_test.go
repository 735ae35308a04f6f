package levelfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

const soundLevel = `theme = "Foundry"
map = '''
..........
.S......G.
##########
'''
[[sign]]
at = [1, 1]
text = "Press {JUMP} :-{"
`

var vocabulary = levelfile.Vocabulary{Themes: []string{"grove", "foundry"}, Placeholders: []string{"move", "jump"}}

func TestALikelySlipIsNamedByItsLineAndTheLevelStillOpens(t *testing.T) {
	for _, c := range [][3]string{
		{"Foundry", "foundy", `a.toml:1: unknown theme "foundy", so it looks like grove; did you mean "foundry"?`},
		{"Foundry", "space", "the themes are grove, foundry"},
		{"map =", "light = 'Dusc'\nmap =", `a.toml:2: unknown light "dusc", so it is left out; did you mean "dusk"?`},
		{"map =", "weather = 'cats and dogs'\nmap =", "it can be clear, rain, "},
		{"map =", "landmark = 'bell tower'\nmap =", `did you mean "bell-tower"?`},
		{"{JUMP}", "{jmup}", "a.toml:9: {jmup} is no action, so the sign shows it as typed; did you mean {jump}?"},
		{"{JUMP}", "{ jump }", "did you mean {jump}?"},
		{"G.\n", "G. # look out\n", `a.toml:4: "# look out" looks like a comment`},
		{"G.\n", "G.#LOOK OUT\n", `a.toml:4: "#LOOK OUT" looks like a comment`},
		{"..........\n", "# bolt.\n..........\n", `a.toml:3: "# bolt." looks like a comment`},
		{"..........\n.S......G.\n#", "  ....\n  .S......G.\n  #", "a.toml:3: the map is indented"},
	} {
		text := []byte(strings.Replace(soundLevel, c[0], c[1], 1))
		warnings := levelfile.Warnings("a.toml", text, vocabulary)
		if _, err := levelfile.Parse("a.toml", text); err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].Error(), c[2]) {
			t.Errorf("%q: got %v and %v, want %q", c[1], err, warnings, c[2])
		}
	}
}

func TestPiecesBesideAWallAreNotTakenForAComment(t *testing.T) {
	for _, row := range []string{"", "# KD", "....#KL", "# k  l  d#", "#  kd", ".#kd......", "#vvvv", "#kl==", "   ###"} {
		text := strings.Replace(soundLevel, "..........\n", row+"\n..........\n", 1)
		if warnings := levelfile.Warnings("a.toml", []byte(text), vocabulary); len(warnings) > 0 {
			t.Errorf("%q: %v", row, warnings)
		}
	}
}

func TestACommentThatMakesTheMapUnreadableIsBlamed(t *testing.T) {
	for _, comment := range []string{"# mind the gap", "// here", "# slow"} {
		_, err := levelfile.Parse("a.toml", []byte(strings.Replace(soundLevel, "G.\n", "G. "+comment+"\n", 1)))
		if want := fmt.Sprintf("on line 4, %q looks like a comment", comment); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTextIsWithinItsLimitHoweverItsAccentsAreEncoded(t *testing.T) {
	l, err := levelfile.Parse("a.toml", []byte("name = '"+strings.Repeat("e\u0301", domain.MaxNameLength)+"'\n"+soundLevel))
	if err != nil || l.Name != strings.Repeat("é", domain.MaxNameLength) {
		t.Errorf("got %v, %v", l, err)
	}
}
