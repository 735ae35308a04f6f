package library_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestSharingNamesTheRunAndOverwritesNothing(t *testing.T) {
	s := newShelf(t)
	s.edit("name = '../Höhle: 2'\n" + librarytest.Corridor(hallRow))
	clean := librarytest.Run(s.track, "", 0).Result.Time()
	for _, test := range []struct {
		player string
		time   domain.Tick
		want   string
	}{
		{"Ann", 150, "höhle-2-02.50s-ann.replay"},
		{"ANN", 150, "höhle-2-02.50s-ann-2.replay"},
		{"Ann", 150, "höhle-2-02.50s-ann.replay"},
		{"ANN", 150, "höhle-2-02.50s-ann-2.replay"},
		{`..\/*?`, 3750, "höhle-2-1m02.50s-unnamed.replay"},
		{"Юля", 216060, "höhle-2-1h00m01.00s-юля.replay"},
	} {
		run := librarytest.Run(s.track, test.player, test.time-clean).Plain()
		path, err := s.Share(library.ShareName(run), librarytest.Encode(t, run))
		s.must(err)
		shared, err := replays.Load(path)
		if err != nil || path != filepath.Join(s.home, "shared", test.want) || shared.Player() != test.player {
			t.Errorf("shared as %s (%v), want %s", path, err, test.want)
		}
	}
}

func TestAnImportIsRankedButIsNoRecord(t *testing.T) {
	s := newShelf(t)
	own := s.finish(10)
	librarytest.Import(t, s.Library, librarytest.Run(s.track, "Quick", 0))
	librarytest.Import(t, s.Library, librarytest.Run(s.track, "Slow", 50))
	cheat := librarytest.Setup(s.track, "Cheat")
	cheat.Tuning.RunSpeed *= 2
	librarytest.Import(t, s.Library, librarytest.Play(cheat, librarytest.Move(0, 1000)))

	s.wantBest(own)
	board, err := s.Leaderboard(t.Context(), s.track)
	if got := labels(board); err != nil || !slices.Equal(got, []string{"Cheat", "Quick", "Best", "Slow"}) {
		t.Fatalf("the leaderboard is %q, %v", got, err)
	}
	if !slices.Equal(board[0].Run.Flags, []string{"custom tuning"}) || len(board[1].Run.Flags) != 0 {
		t.Errorf("the flags are %q and %q", board[0].Run.Flags, board[1].Run.Flags)
	}
}

func TestTheSameRunIsImportedOnceAndMendsADamagedCopy(t *testing.T) {
	s := newShelf(t)
	traced := librarytest.Run(s.track, "Friend", 0)
	first := librarytest.Import(t, s.Library, traced)
	recordedElsewhere := traced.Plain()
	recordedElsewhere.Build = "another"
	if _, fresh, err := s.Import(t.Context(), recordedElsewhere); fresh || err != nil {
		t.Errorf("the second import: fresh %v, %v", fresh, err)
	}
	librarytest.WriteFile(t, first.Path, "rot")
	if run, fresh, err := s.Import(t.Context(), traced); !fresh || err != nil || !run.Finished() || len(s.runs()) != 1 {
		t.Errorf("over a damaged copy: fresh %v, %v, and %d runs", fresh, err, len(s.runs()))
	}
}

func TestImportRefusesWhatIsNotAVerifiedFinish(t *testing.T) {
	s := newShelf(t)
	lie := *librarytest.Run(s.track, "Friend", 0).Plain()
	lie.Commands = []domain.Command{librarytest.Move(5, 1000)}
	for want, run := range map[string]*replays.Replay{
		"does not verify":             &lie,
		library.ErrUnfinished.Error(): librarytest.Play(librarytest.Setup(s.track, "Friend"), librarytest.Move(0, -1000)),
	} {
		if _, _, err := s.Import(t.Context(), run); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if runs := s.runs(); len(runs) != 0 {
		t.Errorf("kept %+v", runs)
	}
}

func TestAFriendsLevelCanBeRacedWithoutItsFile(t *testing.T) {
	s := newShelf(t)
	librarytest.Import(t, s.Library, librarytest.Run(s.track, "Friend", 0))
	theirs := librarytest.Track(t, t.TempDir(), "theirs", librarytest.Corridor("S.......G"))
	theirs.BuiltIn = s.catalogue().Campaign[0].Track.BuiltIn // a claim that the map belies
	librarytest.Import(t, s.Library, librarytest.Run(theirs, "Friend", 0))

	friends := s.catalogue().Friends
	if len(friends) != 1 || friends[0].Name != "theirs" || friends[0].Track.BuiltIn != "" {
		t.Fatalf("the friends' levels are %+v", friends)
	}
	s.track = friends[0].Track
	s.wantBest(s.finish(4))
	s.wantGhosts(everyGhost, "Best", "Friend")
}

func TestABrokenLevelIsListedWithItsReason(t *testing.T) {
	s := newShelf(t)
	for name, text := range map[string]string{
		"a typo.toml": "\ntitle = 'x'\n" + librarytest.Corridor("SG"), "Draft.TOML": librarytest.Corridor("S."),
		".hidden.toml": "", "notes.txt": "",
	} {
		librarytest.WriteFile(t, filepath.Join(s.LevelsFolder(), name), text)
	}
	own := s.catalogue().Own
	if len(own) != 3 || own[2].Problem != nil || own[2].Track.ID != s.track.ID {
		t.Fatalf("listed %+v", own)
	}
	for i, want := range []string{"a typo.toml:2: ", "goal"} {
		if _, err := os.Stat(own[i].Track.Path); err != nil || own[i].Problem == nil || !strings.Contains(own[i].Problem.Error(), want) {
			t.Errorf("%s has the problem %v, want %q", own[i].Track.Path, own[i].Problem, want)
		}
	}
}

func TestABugReportKeepsItsTrace(t *testing.T) {
	s := newShelf(t)
	path, err := s.SaveReport(s.track, librarytest.Run(s.track, "Player", 0))
	s.must(err)
	report, err := replays.Load(path)
	s.must(err)
	saved, err := s.Load(s.finish(0))
	if err != nil || !report.Traced() || saved.Traced() {
		t.Errorf("the report is traced: %v; the saved run: %v", report.Traced(), err)
	}
}

func TestARunThatDoesNotVerifyIsKeptAsABugReport(t *testing.T) {
	s := newShelf(t)
	broken := *librarytest.Run(s.track, "Player", 0)
	broken.Commands = []domain.Command{librarytest.Move(5, 1000)}
	run, err := s.Save(s.track, &broken)
	var divergence *replays.Divergence
	if kept := s.runs(); !errors.As(err, &divergence) || run.Finished() || len(kept) != 1 || kept[0].Category != records.Report {
		t.Errorf("got %v, and kept %+v", err, kept)
	}
}
