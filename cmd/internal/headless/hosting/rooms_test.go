package hosting_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
)

func TestTwoBotsJoinARoomAndSaveTheSameRound(t *testing.T) {
	server, s := hostingtest.Start(t), toolstest.New(t, tools.Ghostline.Run)
	type row struct {
		Code, Link string
		Finished   bool
	}
	room := toolstest.JSONLines[row](s, s.Run(0, "room --level flat.toml --players 2 --json --server "+server.URL).Stdout)[0]
	var both sync.WaitGroup
	for _, line := range []string{room.Link + " --bot racer -o a.replay", strings.ToLower(room.Code) + " --bot human -o b.replay --server " + server.URL} {
		both.Go(func() {
			var out strings.Builder
			if status := tools.Ghostline.Run(strings.Fields("join --json "+line), &out, &out); status != 0 || !strings.Contains(out.String(), `"finished":true`) {
				t.Errorf("join %s: exit status %d\n%s", line, status, &out)
			}
		})
	}
	both.Wait()
	s.Run(0, "verify a.replay")
	if s.Read("a.replay") != s.Read("b.replay") {
		t.Error("the replays differ")
	}
}

func TestRoomAndJoinNameWhatIsWrong(t *testing.T) {
	server, s := hostingtest.Start(t), toolstest.New(t, tools.Ghostline.Run)
	for line, want := range map[string]string{
		"room --level first-light --players 5": "2 to 4 players, not 5",
		"room --level first-lihgt":             "no such level",
		"join A000000":                         "no room with that code",
		"join A00":                             "not a room's code",
	} {
		s.Has(s.Run(2, line+" --server "+server.URL).Stderr, want)
	}
	server.Stop()
	s.Has(s.Run(2, "join A000000 --server "+server.URL).Stderr, "cannot reach the room")
}
