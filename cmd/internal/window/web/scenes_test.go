package web_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/socket"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

// BenchmarkScenes gives the median frame and the longest task of each scene that grows with
// its input, on a small one and on one ten times as large. It fails at a task over the limit.
func BenchmarkScenes(b *testing.B) {
	for _, part := range []struct {
		name string
		time func(tour)
	}{{"records", tour.records}, {"online", tour.online}, {"room", tour.room}, {"map", tour.largeMap}} {
		for _, scale := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/%dx", part.name, scale), func(b *testing.B) {
				part.time(tour{webtest.NewBrowser(b).NewTab(), b, scale})
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}

// tour is one browser's way through some scenes.
type tour struct {
	*webtest.Tab
	b     *testing.B
	scale int
}

// scene times the way into a scene, and a second of it.
func (t tour) scene(name string, enter func()) {
	task := t.LongestTask(func() {
		enter()
		time.Sleep(time.Second)
	})
	t.Shot(fmt.Sprintf("%s-%dx", name, t.scale))
	t.b.Logf("%s: %v", name, task)
	t.b.ReportMetric(task.Frame.Seconds()*1000, name+"-frame-ms")
	t.b.ReportMetric(task.CPU.Seconds()*1000, name+"-task-ms")
	if task.CPU > longestTask {
		t.b.Errorf("%s: that is over %v", name, longestTask)
	}
}

func (t tour) click(texts ...string) {
	for _, text := range texts {
		t.ClickText(text)
	}
}

// back leaves so many screens.
func (t tour) back(screens int) { t.Tap(slices.Repeat([]ebiten.Key{ebiten.KeyEscape}, screens)...) }

// records has, for each unit of scale, 300 runs, 3 dailies, 10 levels, and 30 s to coach.
// It also has a marathon of each kind. The browser has verified none of them.
func (t tour) records() {
	levels, err := campaign.Levels()
	check(t.b, err)
	home := t.b.TempDir()
	lib := library.New(storage.OnDisk(home))
	librarytest.ManyRuns(t.b, lib, levels, 300*t.scale)
	librarytest.ManyMarathons(t.b, lib, 1)
	librarytest.ManyLevels(t.b, lib, 10*t.scale)
	librarytest.ManyDays(t.b, lib, 3*t.scale)
	hall := hostingtest.Corridor(t.b, "Dawdle", 40)
	librarytest.SaveAt(t.b, lib, hall, dawdle(hall, 30*t.scale), time.Now().Add(time.Minute)) // so that it is listed first
	t.Load(webtest.Serve(t.b).URL)
	store(t.b, t.Tab, home)

	t.scene("title", func() {
		t.Reload()
		for start := time.Now(); !t.Sees("Every level is finished") && time.Since(start) < 5*time.Minute; time.Sleep(3 * time.Second) {
			t.Tap(ebiten.KeyJ) // keeps attract mode away
		}
		t.WaitFor("Every level is finished")
	})
	t.scene("levels", func() {
		t.click("Levels")
		t.WaitFor("45 of 45 finished")
		t.click("Your levels")
		t.WaitFor("level0")
	})
	t.back(1)
	t.scene("daily", func() {
		t.click("Daily")
		t.WaitFor("Next daily")
		t.Tap(ebiten.KeyArrowLeft, ebiten.KeyArrowUp, ebiten.KeyArrowLeft) // each day's level is generated
		time.Sleep(time.Second)
	})
	t.back(1)
	t.scene("statistics", func() {
		t.click("Profile", "Statistics")
		outwait(t.b, t.Tab, "Total of your bests")
	})
	t.back(1)
	t.scene("replays", func() {
		t.click("Replays")
		outwait(t.b, t.Tab, "Dawdle")
	})
	t.scene("coach", func() {
		t.Tap(ebiten.KeyEnter)
		t.click("Coach")
		outwait(t.b, t.Tab, "Practise this")
	})
	t.back(2)
	t.scene("ending", func() {
		t.click("Ending")
		time.Sleep(8 * time.Second)
		t.click("Skip")
		t.WaitFor("Select")
	})
	t.Reload()
	t.scene("marathon", func() {
		t.click("Race", "Marathon", map[int]string{1: "Grove", 10: "Whole game"}[t.scale])
		outwait(t.b, t.Tab, "Leaderboard")
		t.click("Start")
		t.WaitFor("Move to start")
		t.Hold(ebiten.KeyArrowRight)
	})
}

// dawdle hops to and fro for some seconds, and then finishes a corridor.
func dawdle(corridor campaign.Track, seconds int) *replays.Replay {
	var commands []domain.Command
	for second := range domain.Tick(seconds) {
		tick := second * domain.TicksPerSecond
		commands = append(commands, racetest.Move(tick, 1), domain.Command{Tick: tick + 5, Kind: domain.Jump, Arg: domain.Press}, racetest.Move(tick+30, -1))
	}
	return hostingtest.AsPerson(corridor, append(commands, racetest.Move(domain.Tick(seconds)*domain.TicksPerSecond, 1)))
}

// online has, for each unit of scale, a board of 30 runners and 12 shared levels. Each is paged to its end.
func (t tour) online() {
	server := startServer(t.b)
	for i := range 12 * t.scale {
		server.SignUp(fmt.Sprint("Maker ", i)).Share(hostingtest.Walk(hostingtest.Corridor(t.b, fmt.Sprintf("Hall %03d", i), 20+i), 0))
	}
	hall := hostingtest.Corridor(t.b, "Crowded", 12)
	server.SignUp("Slowest").Share(hostingtest.Walk(hall, domain.Tick(30*t.scale)))
	for i := 1; i < 30*t.scale; i++ {
		server.SignUp(fmt.Sprint("Runner ", i)).Send(hostingtest.Walk(hall, domain.Tick(i)))
	}
	pageTo := func(last string) {
		t.WaitUntil(last, func() bool {
			t.Tap(slices.Repeat([]ebiten.Key{ebiten.KeyPageDown}, 4)...)
			return t.Sees(last)
		})
	}
	t.Load(server.URL)
	t.scene("online", func() {
		t.click("Race", "Online", "Go online", "Only look around")
		t.WaitFor("No times yet")
	})
	t.click("Shared levels")
	t.WaitFor("by Slowest")
	t.scene("board", func() {
		t.Tap(ebiten.KeyTab)
		t.WaitFor("Runner 1")
		pageTo("Slowest")
	})
	t.back(1)
	t.scene("shared-levels", func() { pageTo("Hall 000") })
}

// room joins a round of time attack among 25 others for each unit of scale.
func (t tour) room() {
	server, course := startServer(t.b), racetest.Gauntlet(t.b)
	level, err := campaign.Shipped().LevelCode(course, "")
	check(t.b, err)
	crowd := racetest.Crowd(course, 25*t.scale, 20*domain.TicksPerSecond)
	guests := make([]*guest.Guest, len(crowd))
	hello := wire.Hello{Create: &wire.Settings{Rules: wire.Rules{Mode: wire.TimeAttack, Minutes: wire.MaxMinutes, Players: len(crowd) + 1}, Levels: []string{level}}}
	for i, run := range crowd {
		hello.Runner = replays.Runner{Name: run.Player()}
		guests[i] = guest.New(time.Now(), campaign.Shipped(), hello, socket.Dialer(server.URL))
		if guests[i].IgnoreRivals = true; i == 0 {
			t.WaitUntil("a room", func() bool { guests[0].Update(time.Now(), nil); return guests[0].Connected() })
			hello.Code, hello.Create = guests[0].Code, nil
		}
	}
	done := make(chan struct{})
	t.b.Cleanup(func() { <-done })
	go func() {
		defer close(done)
		attack(t.b.Context(), guests, crowd)
	}()
	t.Load(wire.Link(server.URL+"/", hello.Code))
	t.WaitFor("your name?")
	t.Type("Ada")
	t.scene("room", func() {
		t.Tap(ebiten.KeyEnter)
		t.WaitFor("Move to start")
		t.Hold(ebiten.KeyArrowRight)
		time.Sleep(5 * time.Second)
	})
}

// attack has each guest play its run over and over, by the clock, until the context ends.
func attack(ctx context.Context, guests []*guest.Guest, runs []*replays.Replay) {
	tries, scripts := make([]*replays.Recorder, len(guests)), make([]*domain.Script, len(guests))
	for due := time.Now(); ctx.Err() == nil; time.Sleep(time.Until(due)) {
		due = due.Add(time.Second / domain.TicksPerSecond)
		for i, g := range guests {
			if g.Update(time.Now(), nil); !g.Racing() {
				continue
			}
			if tries[i] == nil || tries[i].Over() || tries[i].World().Tick >= runs[i].Result.Ticks {
				tries[i], scripts[i] = replays.NewRecorder(g.Setup()), domain.NewScript(runs[i].Commands)
			}
			tries[i].Step(scripts[i])
			g.Follow(tries[i])
		}
	}
	for _, g := range guests {
		g.Leave()
	}
}

// largeMap plays and edits a level that at a scale of 10 is the largest there can be.
func (t tour) largeMap() {
	course := racetest.Sprawl(t.b, domain.MaxWidth*(t.scale+3)/13, domain.MaxHeight*(t.scale+3)/13)
	run := librarytest.Encode(t.b, racetest.Crowd(course, 1, 60*domain.TicksPerSecond)[0])
	t.Load(webtest.Serve(t.b).URL)
	t.scene("viewer", func() { watch(t.Tab, run) })
	t.scene("play", func() {
		t.click("Take over")
		t.WaitGone("Take over")
		t.Hold(ebiten.KeyArrowRight)
		time.Sleep(time.Second)
		t.Release(ebiten.KeyArrowRight)
	})
	t.Reload()
	t.scene("editor", func() {
		t.DropFile("sprawl.toml", levelfile.Format(course.Level()))
		t.WaitFor("Undo")
		time.Sleep(2 * time.Second)
	})
}
