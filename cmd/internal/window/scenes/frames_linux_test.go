package scenes_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/attract"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/calendar"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/coach"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/editor"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/levelselect"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/online"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/viewer"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
	"github.com/ghostline-game/ghostline/replays/records"
)

// BenchmarkScene times Update plus Draw of each scene, and its longest frame on the way in. Where
// there is a choice of level, it is the campaign's last. Package room has the scenes of live play.
func BenchmarkScene(b *testing.B) {
	levels, err := campaign.Levels()
	hostingtest.Must(b, err)
	last := levels[len(levels)-1]
	timeScene(b, "options", func(s session) { s.time(func() { s.ClickText("Options") }) })
	timeScene(b, "versus-3-bots", func(s session) {
		s.time(func() {
			s.ClickText("Race", "Versus")
			s.tap(ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyArrowUp, ebiten.KeyEnter)
			s.WaitFor("4th")
		})
	})
	timeScene(b, "attract", func(s session) { s.time(func() { s.open("Moss bot", func() { s.Push(attract.New()) }) }) })
	timeScene(b, "editor", func(s session) { s.edit(editor.BuiltIn(last.BuiltIn)) })
	icefall, err := campaign.Level("icefall") // of the built-in levels, it takes longest to draw
	hostingtest.Must(b, err)
	timeScene(b, "play-icefall", func(s session) {
		run := librarytest.AtPace(b, icefall, "Player", records.Gold)
		s.time(func() {
			s.open("Rewind", func() { s.game.Viewer().TakeOver(run, 18*domain.TicksPerSecond, 0) })
		})
	})
	timeScene(b, "play", func(s session) { s.race(last, 1) })
	for _, scale := range []int{1, 10} {
		b.Run(fmt.Sprint(scale, "x"), func(b *testing.B) {
			timeLargeLevels(b, scale, last)
			timeRecords(b, scale, levels)
			timeOnline(b, scale)
		})
	}
}

// timeLargeLevels has the largest map, the most ghosts and a run of 5 minutes at a scale of 10.
func timeLargeLevels(b *testing.B, scale int, level campaign.Track) {
	sprawl := campaign.NewTrack(racetest.Sprawl(b, domain.MaxWidth*(scale+3)/13, domain.MaxHeight*(scale+3)/13))
	timeScene(b, "play-ghosts", func(s session) { s.race(level, replays.MaxPlaybacks*scale/10) })
	timeScene(b, "play-large-map", func(s session) { s.race(sprawl, 1) })
	timeScene(b, "editor-large-map", func(s session) { s.edit(editor.Copy(sprawl.Course.Level())) })
	timeScene(b, "viewer-large-map", func(s session) {
		runs := racetest.Crowd(sprawl.Course, 4, 60*domain.TicksPerSecond)
		s.time(func() { s.open("Ghost 1", func() { s.Push(viewer.New(viewer.Config{}, runs...)) }) })
	})
	timeScene(b, "coach", func(s session) {
		run := racetest.Crowd(racetest.Gauntlet(b), 1, domain.Tick(scale)*30*domain.TicksPerSecond)[0]
		s.time(func() { s.open("Practise this", func() { s.Push(coach.New(s.Stage, run)) }) })
	})
}

// timeRecords has, for each unit of scale, 1,000 runs of which half are of the first
// level, 100 days of the daily, 10 marathons of each kind and 30 of the player's own levels.
func timeRecords(b *testing.B, scale int, levels []campaign.Track) {
	today, home := daily.Date(0), storage.OnDisk(b.TempDir())
	fill := sync.OnceFunc(func() {
		lib := library.New(home)
		librarytest.ManyRuns(b, lib, levels[:1], 500*scale)
		librarytest.ManyRuns(b, lib, levels[1:], 500*scale)
		librarytest.ManyMarathons(b, lib, 10*scale)
		librarytest.ManyLevels(b, lib, 30*scale)
		today = librarytest.ManyDays(b, lib, 100*scale)
	})
	veteran := func(name string, enter func(s session)) {
		timeScene(b, name, func(s session) {
			fill()
			s.Quit()
			s.Home, s.Library = home, library.New(home)
			s.game.PushTitle()
			s.WaitFor("Every level is finished")
			s.time(func() { enter(s) })
		})
	}
	through := func(name, shown string, rows ...string) {
		veteran(name, func(s session) {
			s.ClickText(rows...)
			s.WaitFor(shown)
		})
	}
	veteran("title", func(s session) { s.Tick(1) })
	through("levels", "45 of 45 finished", "Levels")
	through("own-levels", "level0", "Levels", "Your levels")
	through("marathons", "Leaderboard", "Race", "Marathon")
	through("statistics", "Total of your bests", "Profile", "Statistics")
	through("looks", "Back", "Profile", "Looks")
	through("replays-sorted", "Level ↑", "Profile", "Replays", "Solo", "Back", "Level")
	veteran("level-page", func(s session) {
		s.ClickText("Levels")
		s.tap(ebiten.KeyTab)
		s.WaitFor("finishes")
		s.tap(ebiten.KeyArrowRight, ebiten.KeyArrowUp) // to the end of the leaderboard
	})
	veteran("daily", func(s session) {
		s.open("-day streak", func() { s.Push(calendar.New(nav.Links{}, func() time.Time { return time.Unix(today.Start(), 0) })) })
	})
	veteran("ending", func(s session) {
		s.ClickText("Profile", "Ending")
		s.Tick(5 * domain.TicksPerSecond)
		s.Until("the memories", func() bool { return s.Frame().Sees(levels[0].Title()) || s.Frame().Sees("Grove") })
	})
	veteran("ending-page", func(s session) {
		s.ClickText("Profile", "Ending", "Skip")
		s.WaitFor("Select")
	})
	veteran("result", func(s session) {
		run := librarytest.AtPace(b, levels[0], "Player", records.Gold)
		s.open("Your best", func() { s.game.Play(levels[0]) })
		s.perform(run)
		s.WaitFor("Coach")
	})
}

// timeOnline has, for each unit of scale, a board of 50 runners and 24 shared levels. Each is paged to its end.
func timeOnline(b *testing.B, scale int) {
	paging := func(s session, last string, scene stage.Scene) {
		s.time(func() {
			s.open("runner", func() { s.Push(scene) })
			s.Until(last, func() bool {
				s.Tap(slices.Repeat([]ebiten.Key{ebiten.KeyPageDown}, 4)...)
				return s.Frame().Sees(last)
			})
		})
	}
	timeScene(b, "board", func(s session) {
		server := hostingtest.Start(s.b)
		listing := crowdedLevel(server, hostingtest.Corridor(b, "Hall", 20), 50*scale)
		signUp(s.Rig, server)
		paging(s, "Maker", online.NewBoard(s.Stage, nav.Links{}, listing.Level))
	})
	timeScene(b, "shared-levels", func(s session) {
		server := hostingtest.Start(s.b)
		for i := range 24 * scale {
			server.SignUp(fmt.Sprint("Maker ", i)).Share(hostingtest.Walk(hostingtest.Corridor(b, fmt.Sprintf("Hall %03d", i), 20+i), 0))
		}
		signUp(s.Rig, server)
		paging(s, "Hall 000", levelselect.NewShared(nav.Links{}))
	})
}

// session is a game at its title, in the benchmark of one scene.
type session struct {
	*stagetest.Rig
	b    *testing.B
	game *scenes.Game
}

func timeScene(b *testing.B, name string, run func(session)) {
	b.Run(name, func(b *testing.B) {
		r := stagetest.New(b)
		s := session{r, b, scenes.New(r.Stage)}
		s.game.PushTitle()
		s.WaitFor("Next up")
		defer func() { s.Frame().Shot(b, strings.ReplaceAll(b.Name(), "/", "-")) }()
		run(s)
	})
}

// time times the way in, and then the scene that it leads to.
func (s session) time(enter func()) {
	s.TimeFrames(s.b, func() {
		enter()
		s.settle()
	}, nil)
}

// settle gives a scene's background jobs time to deliver.
func (s session) settle() {
	for range 30 {
		time.Sleep(10 * time.Millisecond)
		s.Tick(1)
	}
}

func (s session) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		s.settle()
		s.Tap(key)
	}
}

// open does something inside an Update, as a menu would, and waits for a text.
func (s session) open(shown string, do func()) {
	stage.Do(s.Stage, func() error { return nil }, func(error) { do() })
	s.WaitFor(shown)
}

func (s session) edit(source editor.Source) {
	s.time(func() { s.open("Undo", func() { editor.Start(s.Stage, source) }) })
}

// race holds right among some ghosts.
func (s session) race(level campaign.Track, crowd int) {
	var ghosts []library.Ghost
	for _, run := range racetest.Crowd(level.Course, crowd, 60*domain.TicksPerSecond) {
		ghost, err := library.NewGhost(run)
		hostingtest.Must(s.b, err)
		ghosts = append(ghosts, ghost)
	}
	s.time(func() {
		s.open(level.Title(), func() { s.game.Play(level, ghosts...) })
		s.settle()
		s.Hold(ebiten.KeyArrowRight)
	})
}

// perform presses the keys of a run that needs no stick.
func (s session) perform(run *replays.Replay) {
	keyHands(func(key ebiten.Key, down bool) { s.Hardware.Keys[key] = input.Switch{Down: down, Struck: down} }).perform(s.Tick, run.Commands, run.Result.Ticks)
}
