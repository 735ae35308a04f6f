package domain_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// importFault says why the simulation may not import a package, if it may not.
func importFault(path string) string {
	switch path {
	case "cmp", "crypto/sha256", "embed", "encoding/binary", "encoding/hex", "errors", "fmt",
		"math/bits", "slices", "sort", "strconv", "strings", "unicode/utf8", module + "domain", module + "domain/daily/edition1":
		return ""
	case "time":
		return "a clock"
	case "math/rand", "math/rand/v2", "crypto/rand":
		return "a global random source"
	}
	return "a forbidden import"
}

// nodeFault says what is impure about one node of the source, if anything.
func nodeFault(node ast.Node, info *types.Info) string {
	switch n := node.(type) {
	case *ast.ImportSpec:
		path, _ := strconv.Unquote(n.Path.Value)
		return importFault(path)
	case *ast.GoStmt, *ast.SelectStmt, *ast.ChanType:
		return "a goroutine or channel"
	case *ast.RangeStmt:
		if isMap(info.TypeOf(n.X)) {
			return "map iteration"
		}
	case *ast.Ident:
		if v, ok := info.Defs[n].(*types.Var); ok && v.Kind() == types.PackageVar && n.Name != "_" && v.Type().String() != "embed.FS" {
			return "a package-level variable"
		}
		if isInputOrOutput(info.Uses[n]) {
			return "input or output"
		}
	}
	if e, ok := node.(ast.Expr); ok && isFloat(info.TypeOf(e)) {
		return "a float"
	}
	return ""
}

func isMap(t types.Type) bool {
	if parameter, ok := t.(*types.TypeParam); ok {
		return strings.Contains(parameter.Underlying().String(), "map[")
	}
	_, ok := t.Underlying().(*types.Map)
	return ok
}

func isFloat(t types.Type) bool {
	if t == nil {
		return false
	}
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&(types.IsFloat|types.IsComplex) != 0
}

func isInputOrOutput(o types.Object) bool {
	switch o := o.(type) {
	case *types.Builtin:
		return strings.HasPrefix(o.Name(), "print")
	case *types.Func:
		return strings.HasPrefix(o.FullName(), "fmt.Print") || strings.HasPrefix(o.FullName(), "fmt.Scan")
	}
	return false
}

// checked imports the packages that have been checked so far, and the standard library.
type checked struct {
	own      map[string]*types.Package
	standard types.Importer
}

func newChecked() checked { return checked{map[string]*types.Package{}, importer.Default()} }

func (c checked) Import(path string) (*types.Package, error) {
	if own := c.own[path]; own != nil {
		return own, nil
	}
	return c.standard.Import(path)
}

// impurities type-checks one package and lists its faults with their places.
func (c checked) impurities(t *testing.T, path string, fset *token.FileSet, files []*ast.File) (faults []string) {
	t.Helper()
	info := &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{},
		Defs:  map[*ast.Ident]types.Object{},
		Uses:  map[*ast.Ident]types.Object{},
	}
	config := types.Config{Importer: c}
	own, err := config.Check(path, fset, files, info)
	if err != nil {
		t.Fatal(err)
	}
	c.own[path] = own
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if fault := nodeFault(node, info); fault != "" {
				faults = append(faults, fmt.Sprintf("%v: %s", fset.Position(node.Pos()), fault))
			}
		}
	}
	return faults
}

func TestTheSimulationAndTheDailyArePure(t *testing.T) {
	c := newChecked()
	editions, _ := filepath.Glob("daily/edition[0-9]")
	for _, folder := range slices.Concat([]string{"."}, editions, []string{"daily"}) {
		c.expectPure(t, folder)
	}
}

func (c checked) expectPure(t *testing.T, folder string) {
	names, err := filepath.Glob(filepath.Join(folder, "*.go"))
	if err != nil || len(names) == 0 {
		t.Fatalf("the source is not here: %v", err)
	}
	fset := token.NewFileSet()
	var files []*ast.File
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(fset, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	for _, fault := range c.impurities(t, module+filepath.ToSlash(filepath.Join("domain", folder)), fset, files) {
		t.Error(fault)
	}
}

func TestThePurityCheckFiresOnEachFault(t *testing.T) {
	for _, c := range []struct{ source, fault string }{
		{`func f(x int32) int32 { return int32(float32(x) / 3) }`, "a float"},
		{`func f() int32 { x := 1.5; return int32(x) }`, "a float"},
		{`type metres = float64`, "a float"},
		{`import "time"; func f() int64 { return time.Now().Unix() }`, "a clock"},
		{`import "math/rand/v2"; func f() int32 { return rand.Int32() }`, "a global random source"},
		{`func f() { go f() }`, "a goroutine"},
		{`type set map[int]bool; func f(s set) { for range s {} }`, "map iteration"},
		{`func f[M ~map[int]bool](m M) { for range m {} }`, "map iteration"},
		{`import "maps"; func f(m map[int]int) { for range maps.Keys(m) {} }`, "a forbidden import"},
		{`import "os"; func f() { os.Exit(0) }`, "a forbidden import"},
		{`import "fmt"; func f() { fmt.Println() }`, "input or output"},
		{`var calls int32`, "a package-level variable"},
	} {
		fset := token.NewFileSet()
		file, err := parser.ParseFile(fset, "sample.go", "package domain; "+c.source, 0)
		if err != nil {
			t.Fatal(err)
		}
		faults := strings.Join(newChecked().impurities(t, "sample", fset, []*ast.File{file}), "\n")
		expect(t, strings.Contains(faults, c.fault), "%s\ngives %q, want %s", c.source, faults, c.fault)
	}
}
