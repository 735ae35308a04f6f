package library_test

import (
	"maps"
	"os"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/records"
)

// shelfOfRelease1 is a copy of the data folder that release 1.0.0 wrote, open at its one level.
func shelfOfRelease1(t *testing.T) *shelf {
	s := &shelf{t: t, home: t.TempDir()}
	s.must(os.CopyFS(s.home, os.DirFS("testdata/v1/home")))
	s.reopen()
	s.track = s.catalogue().Own[0].Track
	return s
}

func TestTheDataFolderOfRelease1GivesTheRecordsThatItGaveThen(t *testing.T) {
	type result struct {
		best               domain.Tick
		medal              records.Medal
		allShards          bool
		attempts, finishes int
	}
	s := shelfOfRelease1(t)
	for _, c := range []struct {
		id       string
		assisted bool
		want     result
	}{
		{"", false, result{89, records.Silver, true, 2, 1}},
		{"first-light", false, result{983, records.Gold, false, 7, 2}},
		{"first-light", true, result{715, records.Ace, false, 1, 1}},
		{"tailwind", false, result{1376, records.Silver, false, 2, 1}},
		{"glissade", false, result{787, records.Ace, false, 9, 1}},
		{"belfry", true, result{1867, records.Bronze, false, 5, 1}},
		{"skylark", false, result{attempts: 1}},
	} {
		if c.id != "" {
			s.playBuiltIn(c.id)
		}
		got := s.standing(c.assisted)
		made := got.Best // or, if today's rules differ, as it was made
		if made.Original != nil {
			made = *made.Original
		} else if !made.Finished() {
			made = got.Broken
		}
		// A medal that has become easier is earned too.
		c.want.medal = max(c.want.medal, records.MedalFor(got.Medals, got.Best.Time))
		if got := (result{made.Time, got.Medal(), got.AllShards, got.Attempts, got.Finishes}); got != c.want {
			t.Errorf("%q, assisted %v: got %+v, want %+v", c.id, c.assisted, got, c.want)
		}
	}
	kinds := map[records.Category]int{}
	for _, run := range s.runs() {
		kinds[run.Category]++
	}
	want := map[records.Category]int{records.Solo: 5, records.Assisted: 2, records.Practice: 2, records.Versus: 1, records.Imported: 1, records.Report: 1}
	if err := s.Problems(); err != nil || !maps.Equal(kinds, want) || len(s.catalogue().Friends) > 0 {
		t.Errorf("the runs are %v, with %v", kinds, err)
	}
}
