package room_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/room"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func TestMain(m *testing.M) { os.Exit(screentest.Main(m)) }

var slow = roomstest.Path{RoundTrip: 150 * time.Millisecond, Jitter: 15 * time.Millisecond}

// visit is the real scene on a simulated network. Each tick of the rig is a frame of the network's time.
type visit struct {
	*stagetest.Rig
	network *roomstest.Network
	machine *roomstest.Machine
}

// enter joins as Ada.
func enter(t testing.TB, n *roomstest.Network) *visit {
	v := &visit{Rig: stagetest.New(t), network: n}
	due := false
	v.machine = n.Plug(slow, func() { due = true })
	v.Settings.Name = "Ada"
	v.Push(stagetest.Blank{})
	v.Push(room.New(v.Stage, room.Venue{
		Dial: v.machine.Dial, Now: v.machine.Clock, Invite: func(code string) string { return wire.Link("https://club.example/", code) },
	}, roomstest.Code))
	v.BeforeTick = func() {
		for due = false; !due; {
			n.Run(time.Millisecond)
		}
	}
	v.Tick(30)
	return v
}

// until ticks as fast as it can, and fails after five minutes of the network's time.
func (v *visit) until(what string, so func() bool) {
	v.T.Helper()
	for end := v.network.Now + 5*time.Minute; !so(); v.Tick(1) {
		if v.network.Now > end {
			v.T.Fatalf("gave up waiting until %s", what)
		}
	}
}

// saved waits for so many runs of a category, and verifies them.
func (v *visit) saved(category string, count int) (runs []*replays.Replay) {
	v.T.Helper()
	var files []string
	v.BeforeTick = nil // the network waits for the disk
	v.Until(category+" runs to be saved", func() bool {
		files, _ = filepath.Glob(filepath.Join(v.Home.Folder, "runs", category, "*", "*"+replays.Extension))
		return len(files) >= count
	})
	for _, file := range files {
		run, err := replays.Load(file)
		if err == nil {
			err = replays.Verify(run)
		}
		if runs = append(runs, run); err != nil || len(files) > count {
			v.T.Fatalf("%s, of %d files: %v", file, len(files), err)
		}
	}
	return runs
}

// corridor takes about two seconds.
func corridor(t *testing.T, name string) *domain.Course {
	air := strings.Repeat(".", 24)
	return racetest.Course(t, name, air+"..G", air+"..G", air+"..G", ".S"+air+"G", "###"+strings.Repeat("#", 24))
}

// friend joins, and in versus holds right from a tick on.
func friend(n *roomstest.Network, name string, from domain.Tick) *roomstest.Machine {
	m := n.Join(wire.Hello{Runner: replays.Runner{Name: name}}, slow)
	m.Walk(from)
	return m
}
