package stage

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/render/sound"
)

func newStage() *Stage {
	return New(settings.Default(), func(settings.Settings) error { return nil }, &sound.Player{})
}

// spy is a scene that notes what is asked of it.
type spy struct {
	name     string
	log      *[]string
	onUpdate func(*Stage)
	mayClose func(*Stage) bool
}

func (p *spy) note(what string) { *p.log = append(*p.log, what+" "+p.name) }
func (p *spy) Draw(*Stage)      {}
func (p *spy) Resume(*Stage)    { p.note("resume") }
func (p *spy) Leave(*Stage)     { p.note("leave") }

func (p *spy) Update(s *Stage) {
	p.note("update")
	if p.onUpdate != nil {
		p.onUpdate(s)
	}
}

func (p *spy) MayClose(s *Stage) bool { return p.mayClose == nil || p.mayClose(s) }

type overlaySpy struct{ spy }

func (*overlaySpy) Overlay() {}

func wantLog(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyTheSceneThatEndsUpOnTopResumes(t *testing.T) {
	var log []string
	s := newStage()
	s.Push(&spy{name: "title", log: &log})
	s.Push(&spy{name: "play", log: &log})
	s.Push(&spy{name: "pause", log: &log, onUpdate: func(s *Stage) { s.Pop(); s.Pop() }})
	s.Step()
	s.Step()
	wantLog(t, log, "update pause", "leave pause", "leave play", "resume title", "update title")
}

func TestReplacementUpdatesAtOnceWhileItsTransitionRuns(t *testing.T) {
	var log []string
	s := newStage()
	s.Push(&spy{name: "title", log: &log})
	s.Push(&spy{name: "old", log: &log, onUpdate: func(s *Stage) { s.Replace(&spy{name: "new", log: &log}) }})
	s.Step()
	s.Step()
	wantLog(t, log, "update old", "leave old", "update new")
	if s.transition == 0 {
		t.Error("there is no transition")
	}
}

func TestOverlaysShowOverTheLastFullScene(t *testing.T) {
	s := newStage()
	scenes := []Scene{&spy{}, &spy{}, &overlaySpy{}, &overlaySpy{}}
	for _, scene := range scenes {
		s.Push(scene)
	}
	if !slices.Equal(s.showing(), scenes[1:]) {
		t.Errorf("%d scenes show, want the top 3", len(s.showing()))
	}
}

func TestGuardAsksOnceAndAgainAfterItsQuestionIsCancelled(t *testing.T) {
	var log []string
	s, asked := newStage(), 0
	s.Push(&spy{name: "editor", log: &log, mayClose: func(s *Stage) bool {
		if asked++; asked == 3 {
			return true
		}
		s.Push(&spy{name: "question", log: &log})
		return false
	}})
	s.Push(&spy{name: "playtest", log: &log})
	for range 2 {
		s.Close()
		s.Close()
		s.Pop()
	}
	s.Close()
	wantLog(t, log, "leave question", "leave question", "leave playtest", "leave editor")
}

func TestJobsReportInUpdateUnlessCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage()
		var log []string
		start := func(name string) func() {
			return Go(s, func(context.Context) (string, error) { return name, nil }, func(got string, _ error) { log = append(log, got) })
		}
		start("wanted")
		cancel := start("stale")
		synctest.Wait()
		cancel()
		wantLog(t, log)
		s.Step()
		wantLog(t, log, "wanted")
	})
}

func TestPanicInAJobIsRaisedInUpdate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStage()
		Go(s, func(context.Context) (int, error) { panic("lost in the background") }, nil)
		synctest.Wait()
		defer func() {
			if report, _ := recover().(string); !strings.Contains(report, "lost in the background") {
				t.Errorf("the panic says %q", report)
			}
		}()
		s.Step()
	})
}

func TestFinishStopsSearchesAndReportsSavesThatFailed(t *testing.T) {
	s := newStage()
	s.Warn("seen already")
	s.Step()
	warn := func(_ int, err error) { s.Warn(err.Error()) }
	Go(s, func(ctx context.Context) (int, error) { <-ctx.Done(); return 0, ctx.Err() }, warn)
	Go(s, func(ctx context.Context) (int, error) { <-ctx.Done(); return 0, errors.New("disk full") }, warn)
	if err := s.Finish(); err == nil || err.Error() != "disk full" {
		t.Errorf("got %v", err)
	}
}

func TestQuickChangesShareASaveAndTheLastIsKept(t *testing.T) {
	var saved []int
	s := New(settings.Default(), func(chosen settings.Settings) error {
		saved = append(saved, chosen.MusicVolume)
		return nil
	}, &sound.Player{})
	for volume := range 50 {
		s.Settings.MusicVolume = volume
		s.ApplySettings()
	}
	if err := s.Finish(); err != nil || !slices.Equal(saved, []int{0, 49}) {
		t.Errorf("saved %v with error %v", saved, err)
	}
}

func TestSavingTwiceKeepsAHandEditMadeWhilePlaying(t *testing.T) {
	home := t.TempDir()
	file, _ := settings.Open(storage.OnDisk(home))
	s := New(file.Settings, file.Saver(), &sound.Player{})
	other, _ := settings.Open(storage.OnDisk(home))
	other.Name = "Edited"
	saveErr := other.Save()
	for _, s.Settings.MusicVolume = range []int{10, 20} {
		s.ApplySettings()
	}
	finishErr := s.Finish()
	other, readErr := settings.Open(storage.OnDisk(home))
	if err := errors.Join(saveErr, finishErr, readErr); err != nil || other.Name != "Edited" || other.MusicVolume != 20 {
		t.Errorf("the file has name %q and volume %d, with error %v", other.Name, other.MusicVolume, err)
	}
}

func TestToastsAreFewUniqueAndKeepWarnings(t *testing.T) {
	s := newStage()
	s.Warn("not saved")
	for _, text := range []string{"a", "b", "c", "d", "d"} {
		s.Toast(text)
	}
	var texts []string
	for _, shown := range s.toasts {
		texts = append(texts, shown.text)
	}
	wantLog(t, texts, "not saved", "b", "c", "d")
	for range 2 * toastMaxTicks {
		s.Step()
	}
	if len(s.toasts) != 0 {
		t.Errorf("%d toasts never went", len(s.toasts))
	}
}

// dropOnStage returns the files that arrive, and the warnings.
func dropOnStage(fsys fs.FS) (got []string, err error) {
	s := newStage()
	s.OnDrop = func(_ *Stage, files []Dropped) {
		for _, file := range files {
			got = append(got, file.Name+"="+string(file.Data))
		}
	}
	s.Drop(fsys)
	err = s.Finish()
	return got, err
}

func TestDroppedFilesArriveAndBadOnesAreNamed(t *testing.T) {
	got, err := dropOnStage(fstest.MapFS{
		"a.replay":    {Data: []byte("run")},
		"huge.replay": {Data: make([]byte, MaxDroppedMB<<20+1)},
		"pipe":        {Mode: fs.ModeNamedPipe},
		"runs":        {Mode: fs.ModeDir, ModTime: time.Unix(1, 0)},
		"runs/b":      {},
	})
	wantLog(t, got, "a.replay=run")
	for _, want := range []string{"huge.replay: the file is over the limit of 128 MB", "pipe: this is not", "runs: this is a folder"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the warnings %q lack %q", err, want)
		}
	}
}

func TestFilesDroppedFromTwoFoldersAllArrive(t *testing.T) {
	// Like the engine, a MapFS makes up the folders that lead to its files, with no date.
	got, err := dropOnStage(fstest.MapFS{
		"Desktop/a.replay":         {Data: []byte("mine")},
		"Downloads/chat/a.replay":  {Data: []byte("theirs")},
		"Downloads/whole":          {Mode: fs.ModeDir, ModTime: time.Unix(1, 0)},
		"Downloads/whole/b.replay": {},
	})
	if err == nil || err.Error() != "whole: this is a folder; drop the files in it instead" {
		t.Errorf("the warnings are %v", err)
	}
	wantLog(t, got, "a.replay=mine", "a.replay=theirs")
}

func TestAClosingWindowAbandonsALongSearchButNeverASave(t *testing.T) {
	s, endless, saved := newStage(), make(chan struct{}), false
	defer close(endless)
	Search(s, func(context.Context) (int, error) { <-endless; return 0, nil }, func(int, error) {})
	Do(s, func() error { time.Sleep(20 * time.Millisecond); return nil }, func(error) { saved = true })
	if err := s.finish(0); err != nil || !saved {
		t.Errorf("got %v, and saved is %t", err, saved)
	}
}

func TestTheCloseButtonWorksWhileAGuardsQuestionIsCovered(t *testing.T) {
	var log []string
	s, asked := newStage(), 0
	s.Push(&spy{name: "editor", log: &log, mayClose: func(s *Stage) bool {
		asked++
		s.Push(&spy{name: "question", log: &log})
		return false
	}})
	s.Close()
	s.Push(&spy{name: "a pasted race", log: &log})
	if s.Close(); asked != 2 {
		t.Errorf("the guard was asked %d times, want 2", asked)
	}
}
