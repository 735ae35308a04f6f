package edition1

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

var (
	prove   = flag.Bool("prove", false, "have bots prove every form of every section alone")
	measure = flag.String("measure", "", "time every form of every section, and append the lines of times.txt to this file")
)

func allSections() (all shelf) {
	for _, i := range ideas() {
		all = append(all, readShelf(i.file)...)
	}
	return append(all, readShelf("links")...)
}

func (s *section) forms() []form {
	if s.role == opening {
		return []form{mild}
	}
	return []form{mild, wide, hard}
}

// alone is a level of one section between a start and a goal, and the section's first column and width.
// If locked, the shard is the key to a door before the goal.
func alone(t *testing.T, s section, f form, locked bool) (w *domain.World, from, width int) {
	t.Helper()
	legs, at := []leg{{section: s, form: f, approach: "##", shard: true}}, 0
	if s.role != opening {
		legs[0].checkpoint = true
		legs, at = slices.Insert(legs, 0, leg{section: section{rows: []string{"......", "..S...", "######"}}}), 1
	}
	if s.role != finish && s.role != chase {
		end := []string{"......", "......", "....G.", "######"}
		if locked {
			end = []string{"..#...", "..D...", "..D.G.", "######"}
		}
		legs = append(legs, leg{section: section{rows: end}, approach: "##"})
	}
	level, starts := assemble(legs, true)
	if shard := slices.Index(level.Tiles, domain.Shard); locked {
		level.Tiles[shard] = domain.Key
	}
	course, err := domain.NewCourse(level)
	if err != nil {
		t.Fatal(err)
	}
	return domain.NewWorld(course, domain.StandardTuning(), level.Seed, 1), starts[at], s.stamp(f, 1).Width
}

func TestEverySectionIsWellDrawn(t *testing.T) {
	var names []string
	for _, s := range allSections() {
		if slices.Contains(names, s.name) {
			t.Errorf("two sections are called %s", s.name)
		}
		names = append(names, s.name)
		for _, f := range s.forms() {
			w, _, _ := alone(t, s, f, false)
			for _, fault := range looseEnds(w.Course().Level()) {
				t.Errorf("%s, form %d: %s", s.name, f, fault)
			}
			if st := s.stamp(f, 1); strings.Trim(string(st.Tiles[:st.Width])+string(st.Tiles[len(st.Tiles)-st.Width:]), ".#") != "" {
				t.Errorf("%s: the top and bottom rows repeat, so they must be air and solid", s.name)
			}
			if ticks := measured(read("times.txt"), s.name, f); slices.Contains(ticks[:], 0) && !*prove {
				t.Errorf("%s, form %d: it has not been timed", s.name, f)
			}
		}
	}
}

// looseEnds lists the pieces that lack the wall or floor on which they stand.
func looseEnds(level *domain.Level) (faults []string) {
	for i, tile := range level.Tiles {
		base := domain.Cell{Col: i % level.Width, Row: i / level.Width}
		switch tile {
		case domain.SpikeUp, domain.Spring, domain.Walker, domain.Turret, domain.Lever, domain.Fire, domain.Start, domain.Goal:
			base.Row++
		case domain.SpikeDown:
			base.Row--
		case domain.SpikeLeft:
			base.Col++
		case domain.SpikeRight:
			base.Col--
		default:
			continue
		}
		if above := (domain.Cell{Col: base.Col, Row: base.Row - 1}); tile == domain.Walker && level.At(domain.Cell{Col: above.Col + 1, Row: above.Row}) == domain.Solid {
			faults = append(faults, fmt.Sprintf("the walker at %v is walled in", above))
		}
		if on := level.At(base); on != domain.Solid && on != domain.Ice {
			faults = append(faults, fmt.Sprintf("%v rests on %v at %v", tile, on, base))
		}
	}
	return faults
}

func TestEverySectionCanBeFinishedWithItsShardAndTrapsNobody(t *testing.T) {
	for i, s := range allSections() {
		if !*prove && i%25 != 0 {
			continue
		}
		t.Run(s.name, func(t *testing.T) {
			for _, f := range s.forms() {
				w, from, _ := alone(t, s, f, false)
				route := bots.Solve(t.Context(), w, bots.Rookie, bots.Options{FirstRoute: true})
				if !route.Finished {
					t.Fatalf("form %d: the rookie gets only to column %d", f, route.Closest.Col-from)
				}
				if problems := bots.FindProblems(t.Context(), w, route.Commands, route.Ticks); len(problems.Found) > 0 {
					t.Errorf("form %d, from column %d: %v", f, from, problems.Found)
				}
				if slices.Contains(w.Course().Level().Tiles, domain.Shard) {
					if w, _, _ = alone(t, s, f, true); !bots.Solve(t.Context(), w, bots.Racer, bots.Options{FirstRoute: true}).Finished {
						t.Errorf("form %d: no route takes the shard", f)
					}
				}
			}
		})
	}
}

// crossing is the ticks that a run spends between reaching one column and reaching another, or the goal.
func crossing(start *domain.World, commands []domain.Command, from, to int) (ticks int) {
	w, script := start.Clone(), domain.NewScript(commands)
	for r := &w.Runners[0]; r.FinishedAt == 0 && r.X < domain.Fixed(to*16)*domain.Pixel; w.Advance(script) {
		if ticks > 0 || r.X >= domain.Fixed(from*16)*domain.Pixel {
			ticks++
		}
	}
	return ticks
}

// typical is the mean crossing of the human model, without its slowest quarter of runs. It also counts the deaths.
func typical(ctx context.Context, w *domain.World, skill bots.Skill, from, to int) (ticks, deaths int) {
	const runs = 8
	plan, _ := bots.PlanHuman(ctx, w, skill, bots.Options{})
	var times []int
	for seed := uint64(0); plan != nil && seed < runs; seed++ {
		if run := plan.Run(ctx, seed); run.Finished {
			times, deaths = append(times, crossing(w, run.Commands, from, to)), deaths+len(run.Deaths)
		}
	}
	if len(times) < runs {
		return 0, deaths
	}
	slices.Sort(times)
	for _, time := range times[:runs*3/4] {
		ticks += time
	}
	return ticks / (runs * 3 / 4), deaths
}

func TestANewcomerFinishesEverySection(t *testing.T) {
	if *measure == "" {
		t.Skip("it times the sections for an edition's medals; give -measure FILE")
	}
	out, err := os.OpenFile(*measure, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666)
	if err != nil {
		t.Fatal(err)
	}
	defer out.Close()
	for _, s := range allSections() {
		t.Run(s.name, func(t *testing.T) {
			line, deaths := s.name, []int(nil)
			for _, f := range s.forms() {
				w, from, width := alone(t, s, f, false)
				for _, skill := range []bots.Skill{1, 4, 8} {
					ticks, died := typical(t.Context(), w, skill, from, from+width)
					if line, deaths = fmt.Sprint(line, " ", ticks), append(deaths, died); ticks == 0 {
						t.Errorf("form %d: skill %d does not always finish", f, skill)
					}
				}
				line += fmt.Sprint(" ", crossing(w, bots.Solve(t.Context(), w, bots.Racer, bots.Options{}).Commands, from, from+width))
			}
			t.Log(line, "deaths", deaths)
			if _, err := fmt.Fprintln(out, line); err != nil {
				t.Fatal(err)
			}
		})
	}
}
