package scenes_test

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/replays"
)

var (
	soakFor  = flag.Duration("soak", 90*time.Second, "how much game time the soak test plays")
	soakSeed = flag.Uint64("soak.seed", 1, "the seed of the soak test's input")
)

const (
	titleText = "Outrun yourself."
	// visitBursts is how many bursts of input one visit to a screen gets.
	visitBursts = 24
	// soakGrowth is how much higher memory may stand late in a soak than early in it.
	soakGrowth = 1.25
)

// monkey gives the real game random keys, pad and mouse.
type monkey struct {
	*windowtest.Game
	t      *testing.T
	random *rand.Rand
	pad    *windowtest.Pad
	server *hostingtest.Server
	outage bool
}

func TestRandomInputNeverBreaksOrTrapsTheGame(t *testing.T) {
	home := homeWithLevel(t, sprint)
	server := soakServer(t, home)
	m := &monkey{Game: windowtest.Start(t, home), t: t, server: server, random: rand.New(rand.NewPCG(*soakSeed, 0))}
	m.pad = m.PlugPad()
	visits := m.visits()
	var resident []int
	for visit := 0; visit < len(visits) || m.Ticks() < int(soakFor.Seconds())*domain.TicksPerSecond; visit++ {
		m.WaitFor(titleText)
		m.setOutage(false)
		visits[visit%len(visits)]()
		m.rampage()
		m.returnToTitle()
		resident = append(resident, m.residentKB())
	}
	t.Logf("%v of game time, %d visits", domain.Tick(m.Ticks()), len(resident))
	m.Stop()

	// The first quarter fills caches, and a short soak is nothing else.
	if quarter := len(resident) / 4; quarter >= 2*len(visits) && runtime.GOOS == "linux" {
		early, late := median(resident[quarter:2*quarter]), median(resident[3*quarter:])
		t.Logf("resident memory: %d MB in the second quarter, %d MB in the last", early>>10, late>>10)
		if float64(late) > soakGrowth*float64(early) {
			t.Errorf("memory grew from %d KB to %d KB", early, late)
		}
	}
	saved, _ := replays.Find(filepath.Join(home, "runs")) // verifyAll fails if there are none
	t.Logf("%d replays were saved", len(saved))
	verifyAll(t, home)
}

// soakServer is a server with boards and a level, which the home's player has joined.
func soakServer(t *testing.T, home string) *hostingtest.Server {
	// Whatever address the monkey may type leads to this, and never off the machine.
	deadEnd := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(deadEnd.Close)
	for name, value := range map[string]string{"HTTP_PROXY": deadEnd.URL, "HTTPS_PROXY": deadEnd.URL, "NO_PROXY": ""} {
		t.Setenv(name, value)
		t.Setenv(strings.ToLower(name), value)
	}
	server := hostingtest.Start(t)
	crowdedLevel(server, librarytest.Track(t, t.TempDir(), "sprint", sprint), 20)
	account, err := accounts.Open(storage.OnDisk(home), server.Client)
	hostingtest.Must(t, err)
	_, err = account.SignUp(t.Context(), "Monkey", "")
	hostingtest.Must(t, err)
	librarytest.WriteFile(t, filepath.Join(home, "settings.toml"), fmt.Sprintf("[ghosts]\nahead = true\n[online]\nserver = %q\nsend_records = true\n", server.URL))
	return server
}

// setOutage takes the server away, or brings it back.
func (m *monkey) setOutage(outage bool) {
	if outage {
		m.server.Stop()
	} else if m.outage {
		m.server = restart(m.t, m.server)
	}
	m.outage = outage
}

// visits are the ways from the title into each part of the game.
func (m *monkey) visits() []func() {
	click := func(labels ...string) func() {
		return func() {
			for _, label := range labels {
				m.ClickText(label)
				m.Tick(15)
			}
		}
	}
	pickSprint := func() {
		m.ClickText("Your levels")
		m.WaitFor("Sprint")
		m.Tap(ebiten.KeyEnter)
	}
	return []func(){
		func() {
			click("Levels")()
			pickSprint()
			m.pad.Tilt(windowtest.StickX, 1)
			m.Tick(200)
		},
		click("Play"),
		func() {
			click("Race", "Versus", "Bots", "Share the keyboard", "Levels")()
			m.Tap(ebiten.KeyArrowLeft, ebiten.KeyArrowLeft)
			m.WaitFor("Your levels")
			click("Start")()
			m.Tick(300)
		},
		func() {
			click("Profile", "Replays")()
			m.Tap(ebiten.KeyEnter)
		},
		func() {
			click("Profile", "Replays")()
			if m.Tap(ebiten.KeyEnter); m.Frame().Sees("Coach") {
				click("Coach")()
				m.Tick(120)
			}
		},
		click("Race", "Marathon", "Start"),
		click("Race", "Marathon"),
		click("Race", "Online"),
		click("Race", "Online", "Shared levels"),
		func() {
			click("Race", "Online", "Shared levels")()
			m.Tap(ebiten.KeyTab)
		},
		func() {
			click("Race", "Online", "Host")()
			m.nameIfAsked()
			click("Add a bot", "Add it", "Start")()
			m.WaitFor("Round 1")
			m.WaitGone("Round 1")
		},
		func() {
			click("Race", "Online", "Host")()
			m.nameIfAsked()
			click("Mode")()
			m.WaitFor("Time attack")
			click("Start")()
			m.WaitFor("Move to start")
		},
		func() {
			click("Race", "Online", "Host")()
			m.nameIfAsked()
			m.WaitFor("Add a bot")
		},
		click("Profile", "Statistics"),
		click("Daily"),
		click("Editor"),
		click("Levels"),
		click("Profile", "Replays"),
		click("Options"),
		func() { m.Tick(20 * domain.TicksPerSecond) }, // attract mode
	}
}

func (m *monkey) nameIfAsked() {
	if m.Sees("your name?") {
		m.Type("Mo")
		m.Tap(ebiten.KeyEnter)
	}
}

// rampage gives bursts of input until the title is back. Only a burst's first
// press can confirm anything, so that it never quits or saves outside its home.
func (m *monkey) rampage() {
	for range visitBursts {
		switch frame := m.Frame(); {
		case frame.Sees(titleText):
			return
		case frame.Sees("Up one folder"):
			m.Tap(ebiten.KeyEscape)
		default:
			if m.random.IntN(12) == 0 {
				m.setOutage(!m.outage)
			}
			m.confirmSomething()
			for range 6 {
				m.fidget()
				m.Tick(1 + m.random.IntN(6))
			}
			m.letGo()
		}
	}
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func (m *monkey) somewhere() image.Point {
	return image.Pt(m.random.IntN(canvas.Width), m.random.IntN(canvas.Height))
}

func (m *monkey) confirmSomething() {
	switch m.random.IntN(8) {
	case 0:
		m.Click(m.somewhere())
	case 1:
		m.Drag(pick(m.random, ebiten.MouseButtonLeft, ebiten.MouseButtonMiddle), m.somewhere(), m.somewhere(), m.somewhere())
	case 2:
		m.Tap(ebiten.KeyEnter)
	case 3:
		m.Hold(ebiten.KeySpace)
	case 4:
		m.pad.Hold(windowtest.FaceBottom)
	case 5:
		m.pad.Unplug()
		m.pad.Replug()
	}
}

var (
	soakKeys = []ebiten.Key{
		ebiten.KeyArrowRight, ebiten.KeyArrowLeft, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyBackspace,
		ebiten.KeyTab, ebiten.KeyDelete, ebiten.KeyPageUp, ebiten.KeyPageDown, ebiten.KeyComma, ebiten.KeyPeriod,
		ebiten.KeyMinus, ebiten.KeyEqual, ebiten.KeyF1, ebiten.KeyF5, ebiten.KeyF6, ebiten.KeyF8, ebiten.KeyF9,
	}
	soakButtons = []windowtest.Button{
		windowtest.FaceLeft, windowtest.FaceTop, windowtest.L1, windowtest.R1, windowtest.L2, windowtest.R2, windowtest.PadBack,
		windowtest.DpadUp, windowtest.DpadDown, windowtest.DpadLeft, windowtest.DpadRight,
	}
)

func (m *monkey) fidget() {
	letter := ebiten.KeyA + ebiten.Key(m.random.IntN(26))
	switch roll := m.random.IntN(60); {
	case roll < 14:
		m.Hold(pick(m.random, soakKeys...))
	case roll < 20:
		m.Release(soakKeys...)
	case roll < 30:
		m.Tap(letter)
	case roll < 32:
		m.Chord(ebiten.KeyControlLeft, letter)
	case roll < 34:
		m.Type(pick(m.random, "a", "Zoë", "Ωμέγα", "Жук", "\"'\\", "7"))
	case roll < 42:
		m.pad.Tap(pick(m.random, soakButtons...))
	case roll < 52:
		m.pad.Tilt(windowtest.StickX, min(1, 3*m.random.Float64()-1))
		m.pad.Tilt(windowtest.StickY, 2*m.random.Float64()-1)
	case roll < 56:
		m.MoveMouse(m.somewhere())
	case roll < 58:
		m.Wheel(m.random.IntN(7) - 3)
	case roll < 59:
		m.pad.Tap(pick(m.random, windowtest.PadStart, windowtest.FaceRight))
	default:
		m.Tap(ebiten.KeyEscape)
	}
}

// letGo also lets any transition end, so that the next frame can be read.
func (m *monkey) letGo() {
	m.Release(soakKeys...)
	m.Release(ebiten.KeySpace)
	m.pad.Release(windowtest.FaceBottom)
	m.pad.Tilt(windowtest.StickY, 0)
	m.Tick(14)
}

// returnToTitle backs out as a player would, and fails if some screen will not let go.
func (m *monkey) returnToTitle() {
	m.pad.Tilt(windowtest.StickX, 0)
	for range 40 {
		frame := m.Frame()
		if frame.Sees(titleText) {
			return
		}
		exits := []string{"Discard them", "Give it up", "Leave the editor", "Leave the match", "Leave the room"}
		if frame.Sees("Resume") {
			exits = append(exits, "Leave")
		}
		if at := slices.IndexFunc(exits, frame.Sees); at >= 0 {
			m.ClickText(exits[at])
		} else {
			m.Tap(ebiten.KeyEscape)
		}
		m.Tick(30)
	}
	m.t.Fatal("a screen is stuck: 40 tries did not lead back to the title")
}

// residentKB is the game's resident memory, or 0 where there is no /proc.
func (m *monkey) residentKB() (kb int) {
	if status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", m.PID())); err == nil {
		_, rest, _ := strings.Cut(string(status), "VmRSS:")
		if _, err := fmt.Sscan(rest, &kb); err != nil {
			m.t.Fatal(err)
		}
	}
	return kb
}

func median(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }
