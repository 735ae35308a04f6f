package bots_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

var everyLevel = flag.Bool("every-level", false, "coach runs of every built-in level, and not of a sample")

func coachedLevels(t *testing.T) (ids []string) {
	if !*everyLevel {
		return []string{"first-light", "belfry", "interlock", "glissade", "dune-sea", "cast-off"}
	}
	paths, _ := filepath.Glob(builtIn + "/*.toml")
	for _, path := range paths {
		ids = append(ids, strings.TrimSuffix(filepath.Base(path), ".toml")[3:])
	}
	if len(ids) == 0 {
		t.Fatal("there are no levels")
	}
	return ids
}

func medalGhost(t testing.TB, id, medal string) *replays.Replay {
	t.Helper()
	data, err := os.ReadFile("../assets/ghosts/" + id + "." + medal + ".replay")
	if err != nil {
		t.Fatal(err)
	}
	ghost, err := replays.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return ghost
}

func worldAt(from *domain.World, commands []domain.Command, tick domain.Tick) *domain.World {
	w := from.Clone()
	for script := domain.NewScript(commands); w.Tick < tick; {
		w.Advance(script)
	}
	return w
}

// coached returns a run's findings, after checking all that each of them claims.
func coached(t *testing.T, w *domain.World, commands []domain.Command, end domain.Tick, skill bots.Skill) []bots.Finding {
	t.Helper()
	findings, err := bots.Coach(t.Context(), w, commands, end, skill)
	if err != nil || len(findings) > 3 {
		t.Fatalf("%d findings, and the error %v", len(findings), err)
	}
	for i, f := range findings {
		own := domain.FirstAt(commands, f.From)
		was, could := worldAt(w, commands, f.To).Runners[0], worldAt(w, f.Commands, f.End()).Runners[0]
		way := could.Feet().Sub(was.Feet())
		switch {
		case f.Gain <= 0 || f.End() <= f.From || f.To > end || i > 0 && f.Gain > findings[i-1].Gain || f.At < f.From || f.At > f.To:
			t.Errorf("finding %d is from %v to %v, at %v, and gains %v", i, f.From, f.To, f.At, f.Gain)
		case !slices.Equal(f.Commands[:domain.FirstAt(f.Commands, f.From)], commands[:own]):
			t.Errorf("finding %d leaves the run before %v", i, f.From)
		case was.FinishedAt != 0 && could.FinishedAt != f.End():
			t.Errorf("finding %d finishes at %v, not %v", i, could.FinishedAt, f.End())
		case was.FinishedAt == 0 && (!could.Active() || max(way.X, -way.X, way.Y, -way.Y) > 5*domain.Pixel || could.Health < was.Health ||
			could.Checkpoint != was.Checkpoint || could.Inventory.Keys < was.Inventory.Keys || could.Inventory.Bombs < was.Inventory.Bombs || could.DashSpent && !was.DashSpent):
			t.Errorf("finding %d ends as\n%+v\nand the run was\n%+v", i, could, was)
		case slices.ContainsFunc(findings[:i], func(o bots.Finding) bool { return o.From < f.To && f.From < o.To }):
			t.Errorf("finding %d overlaps another", i)
		}
		for j := own + 1; j < len(f.Commands); j++ {
			if c := f.Commands[j]; c.X%domain.FullTilt != 0 || c.Tick != f.Commands[j-1].Tick && c.Tick < f.Commands[j-1].Tick+8 {
				t.Errorf("finding %d needs more than a hand at %v", i, c.Tick)
			}
		}
	}
	return findings
}

// mistake is what to do in place of a good run's play, given the way that it was going.
type mistake struct {
	cause bots.Cause
	ticks domain.Tick
	do    func(way domain.Axis) []domain.Command
}

var mistakes = []mistake{
	{bots.Stop, 150, func(domain.Axis) []domain.Command { return []domain.Command{{Kind: domain.Move}} }},
	{bots.LongerRoute, 75, func(way domain.Axis) []domain.Command { return []domain.Command{{Kind: domain.Move, X: -way}} }},
	// They carry on with no more jumps, into whatever comes.
	{bots.Death, 60, func(way domain.Axis) []domain.Command { return []domain.Command{{Kind: domain.Move, X: way}} }},
}

// plant makes a mistake at the first tick from which it goes as meant, and has a bot finish from there.
func plant(t *testing.T, good *replays.Replay, m mistake) (commands []domain.Command, at, end domain.Tick) {
	w := good.NewWorld()
	for script := domain.NewScript(good.Commands); w.Tick < good.Result.Ticks; w.Advance(script) {
		before := w.Runners[0]
		if w.Tick < good.Result.Ticks/4 || before.Footing != domain.OnGround || before.StickX == 0 || before.JumpHeld || before.Chase.On {
			continue
		}
		commands = slices.Clone(good.Commands[:domain.FirstAt(good.Commands, w.Tick)])
		for _, c := range m.do(before.StickX) {
			c.Tick = w.Tick
			commands = append(commands, c)
		}
		then := worldAt(w, commands, w.Tick+m.ticks)
		after := &then.Runners[0]
		moved := after.Feet().Sub(before.Feet())
		asMeant := after.Deaths == before.Deaths && after.Health == before.Health && after.Footing == domain.OnGround && max(moved.Y, -moved.Y) < 2*domain.TileSize
		switch m.cause {
		case bots.LongerRoute:
			asMeant = asMeant && max(moved.X, -moved.X) > 9*domain.TileSize
		case bots.Death:
			asMeant = after.Dead() && before.Health == w.Tuning().MaxHealth && after.Deaths == 1
		}
		if !asMeant {
			continue
		}
		plan, _ := bots.PlanHuman(t.Context(), then, bots.Expert, bots.Options{})
		for seed := uint64(0); plan != nil && seed < 8; seed++ {
			if rest := plan.Run(t.Context(), seed); rest.Finished && len(rest.Deaths) == 0 {
				return append(commands, rest.Commands...), w.Tick, rest.Ticks
			}
		}
		break
	}
	return nil, 0, 0
}

func TestTheTopFindingCoversAPlantedMistakeAndNamesIt(t *testing.T) {
	t.Parallel()
	for _, m := range mistakes {
		t.Run(string(m.cause), func(t *testing.T) {
			t.Parallel()
			planted, missed := 0, 0
			for _, id := range coachedLevels(t) {
				gold := medalGhost(t, id, "gold")
				commands, at, end := plant(t, gold, m)
				if commands == nil {
					continue
				}
				planted++
				findings := coached(t, gold.NewWorld(), commands, end, 8)
				if len(findings) == 0 {
					t.Errorf("%s: nothing was found", id)
				} else if f := findings[0]; f.Cause != m.cause || f.From > at+m.ticks/2 || f.To < at+m.ticks || f.Gain < m.ticks*2/3 {
					missed++
					t.Logf("%s: with the mistake at %v, the top finding is from %v to %v and gains %v: %s", id, at, f.From, f.To, f.Gain, f.Words)
				}
			}
			// Over the whole campaign, some gold runs have more to win elsewhere than the mistake costs.
			if t.Logf("planted on %d levels, and not on top in %d", planted, missed); planted < 3 || missed > 0 && !*everyLevel || missed*4 > planted {
				t.Fail()
			}
		})
	}
}

func TestEveryGainIsRealOnTheMedalsRunsAndAceHasLittleToWin(t *testing.T) {
	t.Parallel()
	for _, id := range coachedLevels(t) {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			for medal, skill := range map[string]bots.Skill{"bronze": 4, "silver": 8, "ace": bots.Expert} {
				run, total := medalGhost(t, id, medal), domain.Tick(0)
				for _, f := range coached(t, run.NewWorld(), run.Commands, run.Result.Ticks, skill) {
					total += f.Gain
				}
				if medal == "ace" && total > run.Result.Ticks/20 || medal != "ace" && total < 30 {
					t.Errorf("%s can win %v of %v", medal, total, run.Result.Ticks)
				}
			}
		})
	}
}

func TestTheCoachNamesABumpAndAMissedDashJump(t *testing.T) {
	air, right := strings.Repeat(".", 60), domain.Command{Kind: domain.Move, X: domain.FullTilt}
	jump := domain.Command{Tick: 200, Kind: domain.Jump, Arg: domain.Press}
	var dashes []domain.Command
	for tick := domain.Tick(8); tick < 200; tick += 31 {
		dashes = append(dashes, domain.Command{Tick: tick, Kind: domain.UseAbility, Arg: domain.Dash})
	}
	for want, run := range map[bots.Cause]struct {
		floor    string
		commands []domain.Command
	}{
		bots.Bump:           {".S............#" + air[:44] + "G", []domain.Command{right, jump}},
		bots.MissedDashJump: {".S" + air[:57] + "G", append([]domain.Command{right}, dashes...)},
	} {
		w := start(drawn(t, air[1:]+"G", air[1:]+"G", air[1:]+"G", air[1:]+"G", air[1:]+"G", air[1:]+"G", run.floor, strings.Repeat("#", 60)), 1)
		end := worldAt(w, run.commands, 1000).FinishTime()
		if findings := coached(t, w, run.commands, end, bots.Expert); len(findings) == 0 || findings[0].Cause != want {
			t.Errorf("got %+v, want %s", findings, want)
		}
	}
}

func TestBurningIsOneHitAndBeingCarriedIsAStop(t *testing.T) {
	air, right := strings.Repeat(".", 60), domain.Command{Kind: domain.Move, X: domain.FullTilt}
	rows := func(floor string) string {
		return "map = '''\n" + strings.Repeat(air+"G\n", 5) + floor + "G\n" + strings.Repeat("#", 61) + "\n'''\n"
	}
	belt := start(parse(t, "belt.toml", rows(".S"+air[2:])+"[[piece]]\nkind = 'conveyor'\nat = [5, 6]\nwidth = 50\nspeed = 90\n"), 1)
	carried := []domain.Command{right, {Tick: 40, Kind: domain.Move}, {Tick: 400, Kind: domain.Move, X: domain.FullTilt}}
	if f := coached(t, belt, carried, worldAt(belt, carried, 1000).FinishTime(), 1); len(f) == 0 || f[0].Cause != bots.Stop {
		t.Errorf("on the belt: %+v", f)
	}
	fire := start(parse(t, "fire.toml", rows(".S.......~"+air[10:])), 1)
	burnt := []domain.Command{right}
	for _, f := range coached(t, fire, burnt, worldAt(fire, burnt, 1000).FinishTime(), 8) {
		if f.Cause == bots.Bump && !strings.Contains(f.Words, "You were hit,") {
			t.Errorf("after one fire: %s", f.Words)
		}
	}
}

func TestTheCoachPitchesItsAdviceOneMedalHigher(t *testing.T) {
	medals := domain.Medals{Bronze: 900, Silver: 700, Gold: 500, Ace: 300}
	for time, want := range map[domain.Tick]bots.Skill{0: 1, 901: 1, 900: 4, 700: 8, 500: 10, 200: 10} {
		if got := bots.SkillAbove(medals, time); got != want {
			t.Errorf("a time of %v gets skill %d, want %d", time, got, want)
		}
	}
}

// BenchmarkCoach gives the slowest of the bronze, silver and gold runs of the built-in levels, scaled to 30 s.
func BenchmarkCoach(b *testing.B) {
	paths, _ := filepath.Glob("../assets/ghosts/*.replay")
	var worst float64
	for b.Loop() {
		for _, path := range paths {
			parts := strings.Split(filepath.Base(path), ".")
			if skill := map[string]bots.Skill{"bronze": 4, "silver": 8, "gold": 10}[parts[1]]; skill > 0 {
				run, began := medalGhost(b, parts[0], parts[1]), b.Elapsed()
				if _, err := bots.Coach(b.Context(), run.NewWorld(), run.Commands, run.Result.Ticks, skill); err != nil {
					b.Fatal(err)
				}
				worst = max(worst, (b.Elapsed()-began).Seconds()*30*domain.TicksPerSecond/float64(run.Result.Ticks))
			}
		}
	}
	b.ReportMetric(worst, "worst-s/30s")
}
