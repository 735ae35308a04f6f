package replays_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

// probe is testdata/probe, built over a copy of the simulation that counts its
// work and can draw from the global random source, or panic, at a chosen tick.
// A build overlay makes the copy, so the product needs no hook.
type probe string

func buildProbe(t *testing.T) probe {
	scratch, source := t.TempDir(), must(filepath.Abs("../domain"))
	overlay := map[string]string{filepath.Join(source, "planted.go"): must(filepath.Abs("testdata/probe/planted.go.txt"))}
	for file, edit := range map[string][2]string{"step.go": {"Step", "w.planted()"}, "hash.go": {"PartHashes", "Hashes++"}} {
		original, copied := filepath.Join(source, file), filepath.Join(scratch, file)
		text, opening := must(os.ReadFile(original)), regexp.MustCompile(`(?m)^func \(.*\) `+edit[0]+`\(.*\{$`)
		equal(t, "methods named "+edit[0], len(opening.FindAll(text, -1)), 1)
		must(0, os.WriteFile(copied, opening.ReplaceAll(text, []byte("${0} "+edit[1])), 0o600))
		overlay[original] = copied
	}
	list, program := filepath.Join(scratch, "overlay.json"), filepath.Join(scratch, "probe.exe")
	must(0, os.WriteFile(list, must(json.Marshal(map[string]map[string]string{"Replace": overlay})), 0o600))
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-overlay", list, "-o", program, "./testdata/probe").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return probe(program)
}

func (p probe) run(args ...string) string {
	return string(must(exec.Command(string(p), args...).Output()))
}

func (p probe) expect(t *testing.T, opening string, args ...string) {
	t.Helper()
	if out := p.run(args...); !strings.HasPrefix(out, opening) {
		t.Errorf("%v printed %q, want %q first", args, out, opening)
	}
}

func saved(t *testing.T, r *replays.Replay) string {
	path := filepath.Join(t.TempDir(), "run.replay")
	must(0, replays.Save(path, r))
	return path
}

func TestOverAPlantedSimulation(t *testing.T) {
	p := buildProbe(t)
	t.Run("a global random call is named by tick and part", p.testRandomCall)
	t.Run("a bug report from inside a panic reproduces it", p.testPanic)
	t.Run("the work of verifying is linear", p.testLinearWork)
	t.Run("seeking and stepping back take few Steps", p.testSeekWork)
}

func (p probe) testRandomCall(t *testing.T) {
	r := mashed(arena, 4, minute, 1)
	traced, plain := saved(t, r), saved(t, r.Plain())
	p.expect(t, "<nil>", "verify", traced)
	for _, tick := range []domain.Tick{1, 60, 1234, minute} {
		for _, part := range []string{"generator", "runners", "enemies"} {
			p.expect(t, fmt.Sprintf("diverged at tick %d (%v) in %s: expected hash", tick, tick, part), "verify", traced, part, fmt.Sprint(int(tick)))
		}
	}
	p.expect(t, "diverged at tick 1260 (0:21.00) or up to 59 ticks before", "verify", plain, "generator", "1234")
}

func (p probe) testPanic(t *testing.T) {
	r := trembling(arena, minute)
	whole, report := saved(t, r.Plain()), saved(t, r)
	p.expect(t, "planted <nil>", "report", report, "panic", "500")
	const message = "the simulation panics on the step to tick 500 (0:08.33): planted"
	for _, file := range []string{report, whole} {
		p.expect(t, message, "verify", file, "panic", "500")
		p.expect(t, fmt.Sprintf("499 %x %s", racetest.Hashes(r)[499], message), "watch", file, "panic", "500")
	}
	// With the fault mended, the report is a replay like any other.
	equal(t, "the last command's tick", throughFile(t, must(replays.Load(report))).Commands[499].Tick, 499)
}

func (p probe) testLinearWork(t *testing.T) {
	for _, ticks := range []domain.Tick{6 * minute, hour} {
		want := fmt.Sprintf("<nil> %d %d", ticks, ticks/second+1)
		equal(t, "error, Steps and hashes", p.run("count", saved(t, mashed(yard, 1, ticks, 1).Plain())), want)
	}
}

func (p probe) testSeekWork(t *testing.T) {
	var dearest, backwards int
	must(fmt.Sscan(p.run("scrub", saved(t, mashed(arena, 1, hour, 1).Plain())), &dearest, &backwards))
	if dearest > 128 || backwards > 6*hour {
		t.Errorf("a seek took %d Steps, and a step back %d on average", dearest, backwards/hour)
	}
}
