package tomltext_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
)

func TestStatementsAddUpToTheFile(t *testing.T) {
	const text = "# top\n\n A.b = [ # in\n 1,\n 2] # beside\n[[T]] # head\nx = {y = true}\n[[t]]\n\n# end\n"
	doc, err := tomltext.Parse("f", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	whole, inside := "", ""
	for _, s := range doc.Statements {
		whole += s.Above + s.Text + s.Beside
		inside += strings.Join(s.Inside, "")
	}
	if whole+doc.Below != text || inside != "# in# head" {
		t.Errorf("got %q with comments %q", whole+doc.Below, inside)
	}
	numbers, _ := doc.Root.Get("a").Get("b").List()
	if n, _ := numbers[1].Int(); n != 2 || numbers[1].Line != 5 {
		t.Errorf("the second number is %d on line %d", n, numbers[1].Line)
	}
	tables, _ := doc.Root.Get("t").List()
	if y, _ := tables[0].Get("x").Get("y").Bool(); !y || len(tables) != 2 {
		t.Errorf("y is %v in %d tables", y, len(tables))
	}
}

func TestSlipsClashesAndHugeShapesAreRefused(t *testing.T) {
	var wide strings.Builder
	for i := range 100 {
		fmt.Fprintf(&wide, "k%d = 1\n", i)
	}
	for text, want := range map[string]string{
		strings.Repeat("#\n", 200_001):                    "f:200001: the limit is 200000 lines",
		"a = [" + strings.Repeat("{a=1},", 260_000) + "]": "f:1: the limit is 1000000 keys and values in a file",
		strings.Repeat("a.", 1_100_000) + "a = 1":         "f:1: the limit is 1000000 keys and values in a file",
		"a\u00a0= 1":          "f:1: a no-break or other special space (U+00A0); only a plain space works here",
		"```toml\na = 1\n```": "f:1: a backquote; remove any ``` lines that were copied with the text, and use only ' or \" as quotes",
		"a = 4,5":             "f:1: a number cannot have a comma; write a fraction with a point, such as 4.5",
		"[a]\n[A]":            `f:2: "a" is already set on line 1`,
		"a = 1\n[[a]]":        `f:2: "a" is already set on line 1`,
		"a = {}\na.b = 1":     `f:2: "a" is already set on line 1`,
		"a.a.a.a.a.a.a.a.a=1": "f:1: a key has more than 8 parts",
		wide.String():         "f:65: the limit is 64 keys in a table",
		"a = [" + strings.Repeat("1,", 500_000) + "]": "f:1: the limit is 500000 values in a file",
	} {
		if _, err := tomltext.Parse("f", []byte(text)); err == nil || err.Error() != want {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}
