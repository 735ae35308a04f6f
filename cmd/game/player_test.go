package main

import (
	"fmt"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
	"github.com/ghostline-game/ghostline/replays/records"
)

// BenchmarkPlayerCommands times the tools for records, levels, marathons and boards, at sizes ten times apart.
// The server's time is left out.
func BenchmarkPlayerCommands(b *testing.B) {
	levels, err := campaign.Levels()
	hostingtest.Must(b, err)
	w := newWorkshop(b)
	w.time(b, "daily", 0, "daily")
	w.time(b, "levels", 0, "levels")
	for _, scale := range []int{1, 10} {
		w.folder = b.TempDir()
		lib := library.New(storage.OnDisk(w.folder))
		librarytest.ManyRuns(b, lib, levels, 1000*scale)
		librarytest.ManyMarathons(b, lib, 10*scale)
		w.time(b, fmt.Sprintf("records/%d-runs", 1000*scale), 0, "records")
		w.time(b, fmt.Sprintf("records/%d-of-each-marathon", 10*scale), 0, "records", "--marathons")

		width, height := domain.MaxWidth*(scale+3)/13, domain.MaxHeight*(scale+3)/13
		w.write(b, "sprawl.toml", levelfile.Format(racetest.Sprawl(b, width, height).Level()))
		w.time(b, fmt.Sprintf("share/%d-tiles", width*height), 0, "share", "sprawl.toml")

		server, hall := hostingtest.Start(b), hostingtest.Corridor(b, "Hall", 20)
		listing := server.SignUp("Maker").Share(hostingtest.Walk(hall, 0))
		for i := 1; i < 100*scale; i++ {
			server.SignUp(fmt.Sprint("Runner ", i)).Send(hostingtest.Walk(hall, domain.Tick(i)))
		}
		w.time(b, fmt.Sprintf("board/%d-rows", 100*scale), 0, "board", string(listing.Level), "--server", server.URL, "--rows", fmt.Sprint(100*scale))
		for i := range 10 * scale {
			w.write(b, fmt.Sprintf("sent/%d.replay", i), librarytest.Encode(b, hostingtest.HumanRun(b, levels[0], 5, uint64(i))))
		}
		w.time(b, fmt.Sprintf("submit/%d-runs", 10*scale), 0, "submit", "sent", "--server", server.URL)
	}
	itineraries := campaign.Marathons()
	for _, i := range []int{0, len(itineraries) - 1} {
		m := librarytest.Marathon(b, itineraries[i], "Player", records.Silver, 30)
		w.write(b, "run.marathon", librarytest.EncodeMarathon(b, m))
		w.time(b, fmt.Sprintf("verify/marathon-of-%d", len(m.Levels)), m.Time(), "verify", "run.marathon")
	}
}
