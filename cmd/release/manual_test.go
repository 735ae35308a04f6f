package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	tree = os.DirFS(repository)

	fenced    = regexp.MustCompile("(?s)```.*?```")
	localLink = regexp.MustCompile(`\]\(([^)\s:]+)\)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.*)$`)
	// unspoken is what a heading loses in its anchor.
	unspoken = regexp.MustCompile(`[^\pL\pN _-]`)
	// namedPage is a page that a comment or a message sends its reader to.
	namedPage = regexp.MustCompile(`\bdocs/[a-z-]+\.md`)
)

// prose is a page without its blocks of code.
func prose(page string) string {
	return fenced.ReplaceAllString(string(must(fs.ReadFile(tree, page))), "")
}

func hasAnchor(page, anchor string) bool {
	return slices.ContainsFunc(heading.FindAllStringSubmatch(prose(page), -1), func(h []string) bool {
		return strings.ReplaceAll(unspoken.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == anchor
	})
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	for _, page := range append(must(fs.Glob(tree, "docs/*.md")), "README.md", "CHANGELOG.md") {
		for _, found := range localLink.FindAllStringSubmatch(prose(page), -1) {
			file, anchor, _ := strings.Cut(found[1], "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
			}
			if _, err := fs.Stat(tree, target); err != nil || anchor != "" && !hasAnchor(target, anchor) {
				t.Errorf("%s links to %s, which does not exist", page, found[1])
			}
		}
	}
}

func TestTheReadmeLinksToEveryPage(t *testing.T) {
	readme := prose("README.md")
	for _, page := range must(fs.Glob(tree, "docs/*.md")) {
		if !strings.Contains(readme, "]("+page+")") {
			t.Errorf("README.md has no link to %s", page)
		}
	}
}

func TestTheCodeNamesOnlyPagesThatExist(t *testing.T) {
	err := fs.WalkDir(tree, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".go" {
			return err
		}
		for _, page := range namedPage.FindAllString(string(must(fs.ReadFile(tree, file))), -1) {
			if _, err := fs.Stat(tree, page); err != nil {
				t.Errorf("%s names %s, which does not exist", file, page)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
