package campaign_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

// release2 is the frozen samples in a file, by name: see the note beside them.
func release2(t *testing.T, file string, count int) map[string]string {
	text, err := os.ReadFile("testdata/v2/" + file)
	samples := map[string]string{}
	for line := range strings.Lines(string(text)) {
		name, sample, _ := strings.Cut(strings.TrimSpace(line), " ")
		samples[name] = sample
	}
	if err != nil || len(samples) != count {
		t.Fatalf("%d samples, %v", len(samples), err)
	}
	return samples
}

func TestCodesOfRelease2StillOpenAsTheSameLevelsAndRuns(t *testing.T) {
	want := map[string]string{
		"assisted":       "Château \"Zéro\" [] edd38c1c; tuning 9463de54 11, seed 18446744073709551615, times [184]; Zoë person [] {courier none}",
		"built-in-level": "End of the Line [end-of-the-line] cbb629c3",
		"custom-tuning":  "First Light [first-light] 7f9c4dbc; tuning 0f1ec684 00, seed 1, times [1120]; human bot [] {courier none}",
		"daily-run":      "Slingshot Pier [] 6c29a6ac of 2026-12-25; tuning 8bf98607 00, seed 20261225, times [1021]; racer bot [] {courier none}",
		"daily":          "Slingshot Pier [] 6c29a6ac of 2026-12-25",
		"level":          "Zoë's Workshop [] 7f54c669",
		"link":           "First Light [first-light] 7f9c4dbc; tuning 8bf98607 00, seed 1, times [1120]; Zoë person [] {eclipse rainbow}",
		"marked":         "Château \"Zéro\" [] edd38c1c; tuning 9463de54 00, seed 42, times [0]; Zoë person [rewind take-over slow-motion] {courier none}",
		"run-of-1.0.0":   "First Light [first-light] 7f9c4dbc; tuning 9463de54 00, seed 1, times [724]; racer bot [] {courier none}",
		"run-with-level": "Zoë's Workshop [] 7f54c669; tuning 8bf98607 00, seed 7, times [354]; script script [] {courier none}",
		"run":            "First Light [first-light] 7f9c4dbc; tuning 8bf98607 00, seed 1, times [1120]; Zoë person [] {eclipse rainbow}",
		"versus":         "Zoë's Workshop [] 7f54c669; tuning 8bf98607 00, seed 7, times [120 178]; racer bot [] {courier none}; human bot [] {courier none}",
	}
	for name, code := range release2(t, "codes.txt", len(want)) {
		shared, err := campaign.Shipped().ReadCode(t.Context(), code)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		got := fmt.Sprintf("%s [%s] %.8s", shared.Course.Level().Name, shared.BuiltIn, shared.Course.Level().ID())
		if day := campaign.NewTrack(shared.Course).Daily; day != 0 {
			got += " of " + day.String()
		}
		if r := shared.Run; r != nil {
			got += fmt.Sprintf("; tuning %s %d%d, seed %d, times %d", replays.TuningID(r.Tuning), r.Tuning.Invincible, r.Tuning.EndlessDashes, r.Seed, r.Result.Times[:len(r.Runners)])
			for _, runner := range r.Runners {
				got += fmt.Sprintf("; %s %v %v %v", runner.Name, runner.Driver, runner.Marks.Names(), runner.Costume)
			}
		}
		if got != want[name] {
			t.Errorf("%s is %q, want %q", name, got, want[name])
		}
	}
}

func TestLinksOfRelease2StillLeadToTheSamePlaces(t *testing.T) {
	want := map[string]string{
		"short":      "https://example.org/club: level:k3f9x2a, run 0, watch false",
		"race":       "https://example.org/club: , run 1234, watch false",
		"watch":      "https://example.org/club: , run 1234, watch true",
		"room":       "https://example.org/club/: room A7K2M9Q",
		"invitation": "http://192.168.1.20:47600: room A7K2M9Q",
	}
	for name, text := range release2(t, "links.txt", len(want)) {
		link, _ := client.ParseLink(text)
		got := fmt.Sprintf("%s: %s, run %d, watch %t", link.Server, link.Level, link.Run, link.Watch)
		if code, site, _ := wire.ParseCode(text); wire.IsLink(text) {
			got = site + ": room " + code
		}
		if got != want[name] {
			t.Errorf("%s leads to %q, want %q", name, got, want[name])
		}
	}
}
