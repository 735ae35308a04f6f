package tools_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
)

func TestRecordsListsEveryBuiltInLevelWithItsBestAndMedal(t *testing.T) {
	release1, err := filepath.Abs("../library/testdata/v1/home")
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Check(cmp.Or(err, os.CopyFS(os.Getenv("GHOSTLINE_HOME"), os.DirFS(release1))))
	out := s.Run(0, "records --json").Stdout
	s.Has(out, `{"id":"first-light","finished":true,"best":983,"medal":"gold",`, `{"id":"belfry","finished":true,"best":0,"medal":"",`,
		`{"id":"skylark","finished":true,"best":0,"medal":"",`, `{"id":"undercroft","finished":false,`, `{"id":"cornice","finished":false,"best":0,"medal":"",`)
	if rows, levels := strings.Count(out, "\n"), strings.Count(s.Run(0, "levels").Stdout, "\n"); rows != levels {
		t.Errorf("%d rows for %d levels", rows, levels)
	}
	s.Has(out, `"medal":"","badge":false,"all_shards":0}`)
	s.Has(s.Run(0, "records").Stdout, "0:16.38  gold", "no record", "not finished")
}
