package hosting_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting"
	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// asProgram makes the test binary the program ghostline, for tests that need a process to kill.
const asProgram = "GHOSTLINE_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(hosting.Ghostline.Run(os.Args[1:], os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

// onEach runs a test on a new database of each kind.
func onEach(t *testing.T, test func(*testing.T, database.Place)) {
	for name, place := range rig.Databases {
		t.Run(name, func(t *testing.T) { test(t, place(t)) })
	}
}

// onServer is onEach with a server started.
func onServer(t *testing.T, test func(*testing.T, *rig.Server), changes ...func(*rig.Options)) {
	onEach(t, func(t *testing.T, place database.Place) { test(t, rig.Start(t, append(changes, rig.At(place))...)) })
}

// atOnce does some jobs side by side, and ends the test if any fails. The jobs must not end it themselves.
func atOnce(t testing.TB, count int, job func(i int) error) {
	t.Helper()
	var jobs errgroup.Group
	for i := range count {
		jobs.Go(func() error { return job(i) })
	}
	rig.Must(t, jobs.Wait())
}

// uploadAs signs a new player up and sends their run, from any goroutine.
func uploadAs(ctx context.Context, server client.Client, name, code string) (protocol.Receipt, error) {
	player := server.As(client.NewSecret())
	if _, err := player.SignUp(ctx, name, ""); err != nil {
		return protocol.Receipt{}, err
	}
	return player.Upload(ctx, protocol.Upload{Code: code})
}

// flagsFor names a database on the command line.
func flagsFor(place database.Place) []string {
	if place.URL != "" {
		return []string{"--database", place.URL}
	}
	return []string{"--data", filepath.Dir(place.File)}
}

// host runs one of the host's commands, which must succeed.
func host(t *testing.T, place database.Place, args ...string) string {
	t.Helper()
	out, err := tryHost(place, args...)
	rig.Must(t, err)
	return out
}

func tryHost(place database.Place, args ...string) (string, error) {
	var out strings.Builder
	if status := hosting.Ghostline.Run(append(args, flagsFor(place)...), &out, &out); status != 0 {
		return "", fmt.Errorf("%v: exit status %d: %s", args, status, &out)
	}
	return out.String(), nil
}

func same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func refused(t testing.TB, what string, err error, want protocol.Reason) {
	t.Helper()
	if protocol.ReasonOf(err) != want {
		t.Errorf("%s: got %v (%q), want a refusal as %q", what, err, protocol.ReasonOf(err), want)
	}
}

// failure is the error of a call.
func failure[T any](_ T, err error) error { return err }

// sure is the result of a call that a test is not about.
func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// listed is a page's ranks and names, as "1 Ada, 2 Bo".
func listed(t testing.TB, c client.Client, q protocol.PageQuery) string {
	t.Helper()
	page, err := c.Page(t.Context(), q)
	rig.Must(t, err)
	var rows []string
	for _, e := range page.Entries {
		rows = append(rows, fmt.Sprint(e.Rank, " ", e.Player))
	}
	return strings.Join(rows, ", ")
}

func top(level protocol.Level) protocol.PageQuery { return protocol.PageQuery{Level: level} }

var firstTools = protocol.PageQuery{Level: firstKey, Board: protocol.Tools}

const firstKey protocol.Level = "first-light"

func firstLight() campaign.Track { return sure(campaign.Level(string(firstKey))) }

func ghost(level, medal string) *replays.Replay {
	return sure(replays.Decode(sure(assets.Ghost(level, medal))))
}
