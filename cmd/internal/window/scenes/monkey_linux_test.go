package scenes_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// visitBursts is how many bursts of input one visit to a screen gets.
const visitBursts = 24

// monkey gives the real game random keys, pad and mouse, while its server comes and goes.
type monkey struct {
	*windowtest.Game
	t      *testing.T
	random *rand.Rand
	pad    *windowtest.Pad
	home   string
	server *fickleServer
	// patience, if set, is how long a way may wait for some words before it is given up. Otherwise that fails the test.
	patience time.Duration
}

func newMonkey(t *testing.T, stream uint64) *monkey {
	screentest.NeedDisplay(t)
	m := &monkey{t: t, home: t.TempDir(), server: newFickleServer(t), random: rand.New(rand.NewPCG(*soakSeed, stream))}
	crowdedLevel(m.server.node, librarytest.Track(t, t.TempDir(), "sprint", sprint), 20)
	server, err := client.New(m.server.url)
	hostingtest.Must(t, err)
	account, err := accounts.Open(storage.OnDisk(m.home), server)
	hostingtest.Must(t, err)
	_, err = account.SignUp(t.Context(), "Monkey", "")
	hostingtest.Must(t, err)
	librarytest.WriteFile(t, filepath.Join(m.home, "settings.toml"),
		fmt.Sprintf("name = \"Monkey\"\n[ghosts]\nahead = true\n[online]\nserver = %q\nsend_records = true\n", m.server.url))
	m.stock()
	m.Game = windowtest.StartFenced(t, m.home, m.server.url)
	m.pad = m.PlugPad()
	return m
}

// stock gives the home the levels and runs that the ways to the screens need, and puts back any that have been deleted.
func (m *monkey) stock() {
	lib := library.New(storage.OnDisk(m.home))
	finale, err := campaign.Level("scuttled")
	hostingtest.Must(m.t, err)
	own := librarytest.Track(m.t, lib.LevelsFolder(), "sprint", sprint)
	unpublished := librarytest.Track(m.t, lib.LevelsFolder(), "yard", librarytest.Corridor(".S.......G."))
	for _, run := range []*replays.Replay{
		librarytest.AtPace(m.t, finale, "Monkey", records.Bronze), librarytest.Run(unpublished, "Monkey", 20), librarytest.Run(own, "Monkey", 95),
	} {
		if level := campaign.TrackOf(run); !lib.Listing(m.t.Context(), level).Solo.Best.Finished() {
			librarytest.Save(m.t, lib, level, run)
		}
	}
}

// saveSlowRun makes the newest replay one that the coach has something to say about.
func (m *monkey) saveSlowRun() {
	level := librarytest.Track(m.t, m.t.TempDir(), "sprint", sprint)
	librarytest.Save(m.t, library.New(storage.OnDisk(m.home)), level, librarytest.Run(level, "Monkey", domain.Tick(100+m.random.IntN(200))))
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
			switch m.random.IntN(20) {
			case 0:
				m.server.cutOff()
			case 1:
				m.server.stop()
			case 2, 3, 4, 5:
				m.server.comeBack()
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
		if frame.Sees(titleText) && frame.Sees("Options") {
			return
		}
		exits := []string{"Discard them", "Give it up", "Leave for now", "Leave the editor", "Leave the match", "Leave the room", "Leave the marathon"}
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
