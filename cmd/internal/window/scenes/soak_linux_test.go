package scenes_test

import (
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest/fence"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

var (
	soakFor  = flag.Duration("soak", 30*time.Second, "how much game time the soak test plays")
	soakSeed = flag.Uint64("soak.seed", 1, "the seed of the random input")
)

const (
	// soakGrowth is how much higher memory may stand late in a soak than early in it.
	soakGrowth = 1.25
	// longSoak is how many rounds of all the screens make a soak long enough to judge memory by.
	longSoak = 4
)

// Jobs and rooms go by the real clock, so a seed does not fix what random input does. Each
// screen therefore has a game and a server of its own, and no earlier input can bar the way to it.
func TestRandomInputBreaksNoScreen(t *testing.T) {
	for i, s := range screens() {
		t.Run(s.name, func(t *testing.T) {
			m := newMonkey(t, uint64(i))
			m.reach(s)
			m.Shot("soak-" + strings.ReplaceAll(s.name, " ", "-"))
			m.rampage()
			m.returnToTitle()
			m.Stop()
			verifyAll(t, m.home)
		})
	}
}

// One game goes round the screens with all that earlier input has done to it, which may bar a way for a time.
func TestRandomInputNeverWearsTheGameOut(t *testing.T) {
	m, all := newMonkey(t, 1<<32), screens()
	m.patience = 10 * time.Second
	var resident []int
	reached := make([][]int, len(all)) // the visits that came to each screen
	for visit := 0; m.Ticks() < int(soakFor.Seconds())*domain.TicksPerSecond; visit++ {
		m.server.comeBack()
		m.stock()
		i := visit % len(all)
		if missing := m.reach(all[i]); missing == "" {
			reached[i] = append(reached[i], visit)
		} else {
			t.Logf("visit %d, to %s, stopped at %q", visit, all[i].name, missing)
			m.Shot(fmt.Sprint("soak-stopped-", visit))
		}
		m.rampage()
		m.returnToTitle()
		resident = append(resident, m.residentKB())
	}
	passed, dropped := m.server.passed.Load(), m.server.dropped.Load()
	t.Logf("%v of game time and %d visits; %d requests reached the server and %d met an outage", domain.Tick(m.Ticks()), len(resident), passed, dropped)
	m.Stop()
	saved, _ := replays.Find(filepath.Join(m.home, "runs")) // verifyAll fails if there are none
	t.Logf("%d replays were saved", len(saved))
	verifyAll(t, m.home)
	if len(resident) < longSoak*len(all) {
		if *soakFor >= time.Hour {
			t.Errorf("an hour held fewer than %d rounds of the screens", longSoak)
		}
		return
	}

	quarter := len(resident) / 4 // the first fills caches
	early, late := median(resident[quarter:2*quarter]), median(resident[3*quarter:])
	t.Logf("resident memory: %d MB in the second quarter, %d MB in the last", early>>10, late>>10)
	if float64(late) > soakGrowth*float64(early) {
		t.Errorf("memory grew from %d KB to %d KB", early, late)
	}
	for i, visits := range reached {
		if len(visits) == 0 || slices.Max(visits) < 2*quarter {
			t.Errorf("%s was not reached in the second half, but only on the visits %v", all[i].name, visits)
		}
	}
	if passed == 0 || dropped == 0 {
		t.Error("the game did not find its server both there and away")
	}
}

// Deleting one digit of the server's address is enough to spell another program's.
func TestTheSoaksGameContactsNoOtherAddressThatIsTyped(t *testing.T) {
	var requests atomic.Int32
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	defer other.Close()
	g := windowtest.StartFenced(t, t.TempDir(), hostingtest.Start(t).URL)
	m := &monkey{Game: g}
	m.reach(screen{way: click("Race", "Online")})
	for _, address := range []string{other.URL, strings.Replace(other.URL, "127.0.0.1", "localhost", 1)} {
		typing := do(func(m *monkey) { m.Type(address) })
		m.reach(screen{way: slices.Concat(click("Choose a server"), typing, tap(ebiten.KeyEnter), see(fence.Refusal), click("Cancel"))})
	}
	invitation := do(func(m *monkey) { m.Type(strings.TrimPrefix(other.URL, "http://") + "/H234567") })
	name := do(func(m *monkey) { m.Type("Mo") })
	m.reach(screen{way: slices.Concat(click("Join a room"), invitation, tap(ebiten.KeyEnter), see("Join this room?"), tap(ebiten.KeyEnter),
		see("your name?"), name, tap(ebiten.KeyEnter), see("Cannot reach the room"))})
	if requests.Load() != 0 {
		t.Errorf("it had %d requests", requests.Load())
	}
}

func (m *monkey) residentKB() (kb int) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", m.PID()))
	hostingtest.Must(m.t, err)
	_, rest, _ := strings.Cut(string(status), "VmRSS:")
	_, err = fmt.Sscan(rest, &kb)
	hostingtest.Must(m.t, err)
	return kb
}

func median(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }
