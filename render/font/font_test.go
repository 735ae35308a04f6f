package font

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/ghostline-game/ghostline/assets"
)

func TestDigitsAndSignsShareOneWidth(t *testing.T) {
	for _, r := range "123456789+−" {
		if Shape(r).Width != Shape('0').Width {
			t.Errorf("%c is %d wide and 0 is %d", r, Shape(r).Width, Shape('0').Width)
		}
	}
}

func TestLettersOfOneAlphabetAreDrawnAndDistinct(t *testing.T) {
	for _, alphabet := range []string{
		"abcdefghijklmnopqrstuvwxyz0123456789àáâãäåāăąæçćčďđèéêëēėęěğìíîïīłľñńňòóôõöőøœřśšşșßťțùúûüůűýÿźżžþếệả",
		"αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋ",
		"абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџ",
	} {
		seen := map[Glyph]rune{}
		for _, r := range alphabet + strings.ToUpper(alphabet) {
			g, inPixelFont := builtIn().drawn[r]
			if !inPixelFont {
				g, inPixelFont = builtIn().compose(r)
			}
			if !inPixelFont {
				t.Errorf("%c is not in the pixel font", r)
				continue
			}
			if other, taken := seen[*g]; taken && other != r {
				t.Errorf("%c looks like %c", r, other)
			}
			seen[*g] = r
		}
	}
}

func TestOtherCharactersComeFromTheGoFontAtTheSameHeight(t *testing.T) {
	g := Shape('Ŧ')
	if g == Shape(unicode.ReplacementChar) || g.top() != Ascent || g.Rows[Ascent+CapHeight-1] == 0 || g.Rows[Ascent+CapHeight] != 0 {
		t.Errorf("Ŧ has rows %b", g.Rows)
	}
	if Shape('日') != Shape(unicode.ReplacementChar) {
		t.Error("a character in no font is not a box")
	}
}

func TestEveryCharacterFitsItsCellAndTheCacheStaysBounded(t *testing.T) {
	for r := range rune(0x2800) {
		if g := Shape(r); g.Width > MaxWidth || g.inkWidth() > g.Width {
			t.Errorf("%U is %d wide with %d of ink", r, g.Width, g.inkWidth())
		}
	}
	if got := len(builtIn().derived); got > maxDerived {
		t.Errorf("the cache holds %d glyphs", got)
	}
}

func TestOddTextMeasuresLikeItsPlainForm(t *testing.T) {
	for odd, plain := range map[string]string{
		"a\nb\tc\x00d\x1be\u2028f": "a b c d e f",
		"a\u202eb\u200dc\ufeff":    "abc",
		"Zoi\u0308":                "Zoï",
		"a\xffb":                   "a\ufffdb",
	} {
		if Width(odd) != Width(plain) {
			t.Errorf("%q is %d wide and %q is %d", odd, Width(odd), plain, Width(plain))
		}
	}
}

func TestWrapBreaksAtNewlinesAndSpaces(t *testing.T) {
	got := Wrap(nil, "one two three\r\n\nfour", Width("one two"))
	if want := []string{"one two", "three", "", "four"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	got = WrapAtMost(nil, "one two three four five", Width("three four"), 1)
	if want := []string{"one two…"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnyTextWrapsAndShortensToFit(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		text, width := Compose(rapid.String().Draw(t, "text")), rapid.IntRange(MaxWidth, 120).Draw(t, "width")
		lines := Wrap(nil, text, width)
		short := Ellipsis(text, width)
		for _, line := range append(lines, short) {
			if Width(line) > width {
				t.Fatalf("%q is %d wide", line, Width(line))
			}
		}
		ink := strings.NewReplacer(" ", "", "\n", "", "\r", "")
		if ink.Replace(strings.Join(lines, "")) != ink.Replace(text) {
			t.Fatalf("wrapping gave %q", lines)
		}
		if (short == text) != (Width(text) <= width) {
			t.Fatalf("shortening gave %q", short)
		}
	})
}

func TestMistakesInTheSourceNameTheirLine(t *testing.T) {
	for source, want := range map[string]string{
		"a b\n#. #\n#.":                   "line 3: 1 pictures for 2",
		"a\n##\n#":                        "line 3: picture 1 is 1 pixels wide, not 2",
		"a\n" + strings.Repeat("#\n", 10): "line 11: more than 9 rows",
		"alpha":                           "line 1: \"alpha\" is neither",
		"\nsame ab":                       "line 2: \"ab\" is not",
	} {
		if _, err := parse(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", source, err, want)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		if _, err := parse(assets.Font); err != nil {
			b.Fatal(err)
		}
	}
}
