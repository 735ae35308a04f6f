//go:build unix

package library_test

import (
	"bufio"
	"context"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

const (
	roleVariable = "GHOSTLINE_TEST_ROLE"
	rivalSaves   = 15
	nobody       = 65534
)

// anotherCopy is this test binary playing a role on the shelf's library.
func (s *shelf) anotherCopy(role string) *exec.Cmd {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), roleVariable+"="+role, "GHOSTLINE_HOME="+s.home)
	cmd.Stderr = os.Stderr
	return cmd
}

func TestMain(m *testing.M) {
	if role := os.Getenv(roleVariable); role == "" {
		m.Run()
	} else if err := playRole(role); err != nil {
		fmt.Print(err)
		os.Exit(3)
	}
}

// playRole saves runs under some hardship, and prints the path of each that it is told is safe.
func playRole(role string) error {
	lib := library.New(storage.OnDisk(os.Getenv("GHOSTLINE_HOME")))
	level, err := librarytest.ReadLevel(filepath.Join(lib.LevelsFolder(), "hall.toml"))
	switch {
	case err != nil:
	case role == "full disk": // a real write that stops partway, with no need to mount anything
		err = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 100, Max: 100})
	case role == "read-only" && os.Getuid() == 0: // root may write anywhere
		err = syscall.Setuid(nobody)
	}
	if err != nil {
		panic(err)
	}
	track := level
	for i := 0; i < rivalSaves || role == "killed"; i++ {
		// Names that differ only in case or punctuation compete for one shared file.
		replay := librarytest.Run(track, role+strings.Repeat("!", i%rivalSaves), 0)
		run, err := lib.Save(track, replay)
		if err != nil {
			return err
		}
		fmt.Println(run.Path)
		data, _ := replays.Encode(replay) // it has just been saved
		if _, err := lib.Share(library.ShareName(replay), data); err != nil {
			return err
		}
		if _, err := lib.Standing(context.Background(), track, false); err != nil {
			return err
		}
	}
	return nil
}

// wantIntact checks that every promised run is there and that no file is half written.
func (s *shelf) wantIntact(promised ...string) {
	s.t.Helper()
	s.reopen()
	runs := s.runs()
	for _, path := range promised {
		if !slices.ContainsFunc(runs, func(r records.Run) bool { return r.Path == path && r.Finished() }) {
			s.t.Errorf("%s is lost", path)
		}
	}
	s.must(s.Problems())
	for _, path := range s.shared() {
		_, err := replays.Load(path)
		s.must(err)
	}
}

func (s *shelf) shared() []string {
	paths, err := filepath.Glob(filepath.Join(s.home, "shared", "*.replay"))
	s.must(err)
	return paths
}

func TestAKillAtAnyMomentLosesNoEarlierRun(t *testing.T) {
	s, random := newShelf(t), rand.New(rand.NewPCG(3, 4))
	promised := []string{s.finish(9).Path}
	for range 20 {
		game := s.anotherCopy("killed")
		out, err := game.StdoutPipe()
		s.must(err)
		s.must(game.Start())
		lines := bufio.NewScanner(out)
		for first := true; lines.Scan(); first = false {
			if promised = append(promised, lines.Text()); first {
				time.Sleep(time.Duration(random.IntN(10_000)) * time.Microsecond)
				s.must(game.Process.Kill())
			}
		}
		if err := game.Wait(); game.ProcessState.Exited() {
			t.Fatalf("the game ended before it was killed: %v", err)
		}
		s.wantIntact(promised...)
	}
}

// wantRefusal has another copy fail to save, and checks that it says why and harms nothing.
func (s *shelf) wantRefusal(role, cause string, earlier records.Run) {
	s.t.Helper()
	out, _ := s.anotherCopy(role).Output()
	if told := string(out); !strings.HasPrefix(told, "the run was not saved: "+cause) || !strings.Contains(told, s.home) {
		s.t.Errorf("the player is told %q", told)
	}
	s.wantIntact(earlier.Path)
	s.wantBest(earlier)
	if left, _ := os.ReadDir(filepath.Dir(earlier.Path)); len(left) != 1 {
		s.t.Errorf("the folder holds %v", left)
	}
}

func TestAFullDiskIsToldAndLosesNoEarlierRun(t *testing.T) {
	s := newShelf(t)
	s.wantRefusal("full disk", syscall.EFBIG.Error(), s.finish(9))
}

func TestAReadOnlyFolderIsToldAndLosesNoEarlierRun(t *testing.T) {
	s := newShelf(t)
	earlier := s.finish(9)
	setFolders := func(mode fs.FileMode) {
		s.must(filepath.WalkDir(filepath.Dir(s.home), func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				return err
			}
			return os.Chmod(path, mode)
		}))
	}
	setFolders(0o555)
	defer setFolders(0o755)
	s.wantRefusal("read-only", syscall.EACCES.Error(), earlier)
}

func TestTwoCopiesOfTheGameKeepEachOthersRuns(t *testing.T) {
	s := newShelf(t)
	s.finish(9)
	s.standing(false)
	var outs [2]strings.Builder
	games := []*exec.Cmd{s.anotherCopy("twin"), s.anotherCopy("TWIN")}
	for i, game := range games {
		game.Stdout = &outs[i]
		s.must(game.Start())
	}
	for _, game := range games {
		s.must(game.Wait())
	}
	if finishes, shared := s.standing(false).Finishes, len(s.shared()); finishes != 1+2*rivalSaves || shared != 2*rivalSaves {
		t.Errorf("this copy sees %d finishes and %d shared files", finishes, shared)
	}
	s.wantIntact(strings.Split(strings.TrimSpace(outs[0].String()+outs[1].String()), "\n")...)
}
