package library_test

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/domain"
)

// spoil changes a file, and puts its date back so that nothing shows from outside.
func (s *shelf) spoil(path string, change func([]byte) []byte) {
	s.t.Helper()
	info, err := os.Stat(path)
	s.must(err)
	data, err := os.ReadFile(path)
	s.must(err)
	s.must(os.WriteFile(path, change(data), 0o644))
	s.must(os.Chtimes(path, info.ModTime(), info.ModTime()))
}

func flipMiddle(data []byte) []byte {
	data[len(data)/2] ^= 1
	return data
}

func TestACacheCanBeDeletedOrDamagedWithoutLoss(t *testing.T) {
	s, random := newShelf(t), rand.New(rand.NewPCG(1, 2))
	for wait := range domain.Tick(5) {
		s.finish(wait * 7 % 5)
	}
	want, cache := s.standing(false), filepath.Join(s.home, "cache")
	files, err := fs.Glob(os.DirFS(cache), "solo/*")
	if err != nil || len(files) != 1 {
		t.Fatalf("the cache holds %q, %v", files, err)
	}
	check := func() {
		t.Helper()
		s.reopen()
		if got := s.standing(false); !reflect.DeepEqual(got, want) || s.Problems() != nil {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
	check()
	for range 20 {
		s.spoil(filepath.Join(cache, files[0]), func(data []byte) []byte { return data[:random.IntN(len(data))] })
		check()
		s.spoil(filepath.Join(cache, files[0]), func(data []byte) []byte {
			data[random.IntN(len(data))]++
			return data
		})
		check()
	}
	s.must(os.RemoveAll(cache))
	check()
	s.must(os.RemoveAll(cache))
	librarytest.WriteFile(t, cache, "a file in the folder's place")
	check()
}

func TestADamagedRunIsReportedOnceAndPassedOver(t *testing.T) {
	s := newShelf(t)
	next, best := s.finish(9), s.finish(0)
	s.spoil(best.Path, flipMiddle)
	s.wantBest(next)
	if err := s.Problems(); err == nil || !strings.Contains(err.Error(), best.Path) || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("the problem is %v", err)
	}
	if runs := s.runs(); len(runs) != 2 || runs[0].Problem == "" || runs[0].Path != best.Path || s.Problems() != nil {
		t.Errorf("listed %+v", runs)
	}
}

func TestARunThatRotsBehindTheCacheGivesWayAsAGhost(t *testing.T) {
	s := newShelf(t)
	next, best := s.finish(9), s.finish(0)
	s.wantBest(best)
	s.spoil(best.Path, flipMiddle)
	if ghosts := s.ghosts(library.GhostChoice{Best: true}); len(ghosts) != 1 || ghosts[0].Run.Path != next.Path || s.Problems() == nil {
		t.Errorf("the ghosts are %+v", ghosts)
	}
	s.wantBest(next)
}

func TestTheCatalogueOpensOnlyTheBestOfManyRuns(t *testing.T) {
	s := newShelf(t)
	best := s.finish(0)
	for wait := range domain.Tick(5) {
		s.spoil(s.finish(1+wait).Path, flipMiddle) // opening one would be reported
	}
	if got := s.catalogue().Own[0].Solo.Best; got.Path != best.Path || s.Problems() != nil {
		t.Errorf("the best is %+v, or other runs were opened", got)
	}
}

func TestAMovedLibraryKeepsItsRecords(t *testing.T) {
	s := newShelf(t)
	s.wantBest(s.finish(0))
	moved := filepath.Join(t.TempDir(), "Спорт é")
	s.must(os.Rename(s.home, moved))
	s.home = moved
	s.reopen()
	s.wantGhosts(everyGhost, "Best")
}

func TestJobsCanShareALibrary(t *testing.T) {
	const jobs = 6
	s := newShelf(t)
	var group sync.WaitGroup
	for wait := range domain.Tick(jobs) {
		group.Go(func() {
			_, saveErr := s.Save(s.track, librarytest.Run(s.track, "Player", wait))
			_, ghostsErr := s.Ghosts(t.Context(), s.track, everyGhost, false)
			_, catalogueErr := s.Catalogue(t.Context())
			if saveErr != nil || ghostsErr != nil || catalogueErr != nil {
				t.Error(saveErr, ghostsErr, catalogueErr)
			}
		})
	}
	group.Wait()
	if got := s.standing(false).Finishes; got != jobs || s.Problems() != nil {
		t.Errorf("%d finishes", got)
	}
}
