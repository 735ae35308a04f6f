package levelfile_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
)

func TestABackslashSurvivesReadingAndSaving(t *testing.T) {
	for _, text := range []string{
		"map = '''\n...\\\nSG\\\\\n([])\n#@/\\'''\n",
		`map = "...\\\nSG\\\\\n([])\n#@/\\"`,
		"map = \"\"\"\\\n...\\\\\nSG\\\\\\\\\n([])\n#@/\\\\\"\"\"\n",
	} {
		level, err := levelfile.Parse("a.toml", []byte(text))
		if err != nil || string(level.Tiles) != `...\SG\\([])#@/\` || len(levelfile.Warnings("a.toml", []byte(text), vocabulary)) > 0 {
			t.Fatalf("%s gives %v, %v, or warnings", text, level, err)
		}
		level.Tiles[2] = domain.SlopeDown
		rewritten, err := levelfile.Rewrite("a.toml", []byte(text), level)
		if err != nil {
			t.Fatal(err)
		}
		for _, saved := range [][]byte{rewritten, levelfile.Format(level)} {
			if again, err := levelfile.Parse("a.toml", saved); err != nil || !slices.Equal(again.Tiles, level.Tiles) {
				t.Errorf("%s reads back as %v, %v", saved, again, err)
			}
		}
	}
}

func TestABackslashBetweenDoubleQuotesIsExplained(t *testing.T) {
	quoted := func(row string) []byte { return []byte("map = \"\"\"\n....\nSG..\n" + row + "\n####\n\"\"\"\n") }
	for _, row := range []string{`##\.`, `#\##`, `#\ #`, `#\/#`, `#\U#`} {
		if _, err := levelfile.Parse("a.toml", quoted(row)); err == nil || !strings.Contains(err.Error(), "a.toml:4: between double quotes") {
			t.Errorf("%s: %v", row, err)
		}
	}
	warnings := levelfile.Warnings("a.toml", quoted(`###\`), vocabulary)
	if len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "a.toml:4: between double quotes") {
		t.Errorf("a slope that ends a row: %v", warnings)
	}
}
