package hosting_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/need"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it has bots plan runs, which is slow under the race detector")
	}
}

func TestOnlyATrueFinishUnderTheStandardRulesReachesABoard(t *testing.T) {
	skipIfShort(t)
	level := firstLight()
	honest := rig.HumanRun(t, level, 5, 0)
	claimed := func(change func(*replays.Result)) *replays.Replay {
		run := *honest
		change(&run.Result)
		run.Commands = run.Commands[:domain.FirstAt(run.Commands, run.Result.Ticks)]
		return &run
	}
	under := func(change func(*replays.Setup)) *replays.Replay {
		setup := honest.Setup
		change(&setup)
		return replays.Record(setup, honest.Commands, honest.Result.Ticks)
	}
	changed := level.Course.Level().Clone()
	changed.Tiles[0] = map[bool]domain.Tile{true: domain.Solid, false: domain.Air}[changed.Tiles[0] == domain.Air]
	onServer(t, func(t *testing.T, s *rig.Server) {
		mallory := s.SignUp("Mallory")
		for _, c := range []struct {
			name, says string
			run        *replays.Replay
			want       protocol.Reason
		}{
			{"a shorter time", "does not verify", claimed(func(r *replays.Result) { r.Ticks-- }), protocol.FalseRun},
			{"a longer time", "does not verify", claimed(func(r *replays.Result) { r.Ticks++ }), protocol.FalseRun},
			{"another ending", "does not verify", claimed(func(r *replays.Result) { r.Hash++ }), protocol.FalseRun},
			{"past an hour", "limit", claimed(func(r *replays.Result) { r.Ticks = protocol.MaxRunTicks + 1 }), protocol.TooLarge},
			{"no finish", "goal", replays.Record(honest.Setup, honest.Commands, 100), protocol.Ineligible},
			{"a changed map", "map", under(func(s *replays.Setup) { s.Course = sure(domain.NewCourse(changed)) }), protocol.Ineligible},
			{"a changed Tuning", "tuning", under(func(s *replays.Setup) { s.Tuning.RunSpeed++ }), protocol.Ineligible},
			{"an assist", "invincibility", under(func(s *replays.Setup) { s.Tuning.Invincible = 1 }), protocol.Ineligible},
			{"another seed", "seed", under(func(s *replays.Setup) { s.Seed++ }), protocol.Ineligible},
			{"versus", "alone", under(func(s *replays.Setup) { s.Runners = make([]replays.Runner, 2) }), protocol.Ineligible},
		} {
			_, err := mallory.Offer(c.run)
			if refused(t, c.name, err, c.want); !strings.Contains(fmt.Sprint(err), c.says) || !protocol.Final(err) {
				t.Errorf("%s: %v", c.name, err)
			}
		}
		same(t, "the boards", listed(t, s.Client, top(firstKey))+listed(t, s.Client, firstTools), "")

		for _, runner := range []replays.Runner{{Driver: replays.Bot}, {Driver: replays.Script}, {Marks: replays.Rewound}, {Marks: replays.TakenOver}, {Marks: replays.SlowMotion}} {
			same(t, fmt.Sprint(runner), mallory.Send(under(func(s *replays.Setup) { s.Runners = []replays.Runner{runner} })).Board, protocol.Tools)
		}
		same(t, "the people's board", listed(t, s.Client, top(firstKey)), "")
	})
}

// padded adds presses that change nothing: it uses items that the runner lacks, on ticks spread over the run.
func padded(run *replays.Replay, presses int) []domain.Command {
	commands := slices.Clone(run.Commands)
	for i := range presses {
		commands = append(commands, domain.Command{Tick: run.Result.Ticks * domain.Tick(i) / domain.Tick(presses), Kind: domain.UseItem, Arg: domain.Heal})
	}
	slices.SortFunc(commands, domain.Command.Compare)
	return commands
}

// lateCopy is the least delay with which a run still finishes.
func lateCopy(t *testing.T, level campaign.Track, commands []domain.Command) *replays.Replay {
	t.Helper()
	for delay := range domain.Tick(600) {
		if run := rig.AsPerson(level, rig.Delayed(commands, delay+1)); run.Result.Finished {
			return run
		}
	}
	t.Fatal("no delayed copy finishes")
	return nil
}

func TestABotsRunRelabelledAsAPersonsIsRefusedOrHeld(t *testing.T) {
	skipIfShort(t)
	level := firstLight()
	setup := replays.NewSetup(level.Course, level.BuiltIn, replays.Runner{})
	runs := map[string]*replays.Replay{"racer": rig.AsPerson(level, bots.Solve(t.Context(), setup.NewWorld(), bots.Racer, bots.Options{}).Commands)}
	for _, medal := range []string{"ace", "gold", "silver", "bronze"} {
		runs[medal] = rig.AsPerson(level, ghost(level.BuiltIn, medal).Commands)
	}
	onServer(t, func(t *testing.T, s *rig.Server) {
		mallory := s.SignUp("Mallory")
		for bot, run := range runs {
			refused(t, bot, failure(mallory.Offer(run)), protocol.Copy)
			refused(t, bot+", delayed", failure(mallory.Offer(lateCopy(t, level, run.Commands))), protocol.Copy)
			same(t, bot+" with presses added is held", mallory.Send(rig.AsPerson(level, padded(run, 3))).Held, true)
		}
		same(t, "the people's board", listed(t, s.Client, top(firstKey)), "")
		same(t, "the queue", strings.Count(host(t, s.Place, "queue"), "is held as a near match to the"), len(runs))
	})
}

func TestARivalsRunIsRefusedOrHeldForTheHost(t *testing.T) {
	skipIfShort(t)
	level := firstLight()
	original, scripted := rig.HumanRun(t, level, 5, 1), rewound(rig.HumanRun(t, level, 5, 2))
	onServer(t, func(t *testing.T, s *rig.Server) {
		ada, mallory := s.SignUp("Ada"), s.SignUp("Mallory")
		mallory.Send(rig.HumanRun(t, level, 1, 1)) // so that the server already remembers the top
		own := ada.Send(original)
		ada.Send(scripted)
		refused(t, "a copy", failure(mallory.Offer(original)), protocol.Copy)
		refused(t, "a late copy", failure(mallory.Offer(lateCopy(t, level, original.Commands))), protocol.Copy)
		refused(t, "a copy from the tools' board", failure(mallory.Offer(rig.AsPerson(level, scripted.Commands))), protocol.Copy)
		same(t, "one's own run with presses added is held", ada.Send(rig.AsPerson(level, padded(original, 2))).Held, false)

		var held protocol.Receipt
		for _, run := range []*replays.Replay{rig.AsPerson(level, padded(scripted, 1)), lateCopy(t, level, padded(original, 40)), rig.AsPerson(level, padded(original, 5))} {
			held = mallory.Send(run)
			same(t, "held", held.Held, true)
			same(t, "held when sent again", mallory.Send(run), held)
			refused(t, "a held run", failure(s.Client.Run(t.Context(), held.Run)), protocol.NotFound)
		}
		same(t, "the board", listed(t, s.Client, top(firstKey)), "1 Ada, 2 Mallory")
		same(t, "the queue names the original", strings.Count(host(t, s.Place, "queue"), fmt.Sprintf("near match to run %d\n", own.Run)), 2)
		host(t, s.Place, "restore", "run", fmt.Sprint(held.Run))
		same(t, "the board once the host lets it on", listed(t, s.Client, top(firstKey)), "1 Ada, 1 Mallory")

		host(t, s.Place, "hide", "run", fmt.Sprint(own.Run))
		refused(t, "a hidden run again", failure(ada.Offer(original)), protocol.Ineligible)
		same(t, "a hidden run from another player is held", s.SignUp("Eve").Send(original).Held, true)
	})
}

// The bot's runs are a hard case: all follow one plan, and the gold medal's run follows it too.
func TestAThousandRunsOfTheHumanBotAreAllLetOn(t *testing.T) {
	count := map[bool]int{true: 1000, false: 40}[need.Thorough()]
	codes := make([]string, count)
	for i := range codes {
		codes[i] = rig.Code(t, rig.HumanRun(t, firstLight(), []bots.Skill{10, 8, 10, 5}[i%4], uint64(i)))
	}
	onServer(t, func(t *testing.T, s *rig.Server) {
		const callers = 8
		atOnce(t, callers, func(first int) error {
			for i := first; i < count; i += callers {
				if r, err := uploadAs(t.Context(), s.Client, fmt.Sprint("Runner ", i), codes[i]); err != nil || r.Held || r.Board != protocol.People {
					t.Errorf("run %d: %+v, %v", i, r, err)
				}
			}
			return nil
		})
		same(t, "the entries", sure(s.Client.Page(t.Context(), top(firstKey))).Total, count)
	})
}

func TestAMarathonHasBoardsAndTheSameChecks(t *testing.T) {
	skipIfShort(t)
	levels := sure(campaign.Levels())[:2]
	it := replays.Itinerary{ID: "pair", Name: "Pair"}
	for _, level := range levels {
		it.Stops = append(it.Stops, replays.Stop{Course: level.Course, BuiltIn: level.BuiltIn})
	}
	marathon := func(finishes ...*replays.Replay) protocol.Upload {
		m := &replays.Marathon{ID: it.ID, Name: it.Name}
		for _, finish := range finishes {
			m.Levels = append(m.Levels, replays.Tries{replays.Record(finish.Setup, nil, 30).Plain(), finish})
		}
		return protocol.Upload{Marathon: sure(replays.EncodeMarathon(m))}
	}
	one, two := rig.HumanRun(t, levels[0], 5, 1), rig.HumanRun(t, levels[1], 5, 1)
	forged := *two
	forged.Result.Hash++
	onServer(t, func(t *testing.T, s *rig.Server) {
		ada, mallory := s.SignUp("Ada"), s.SignUp("Mallory")
		receipt := sure(ada.Upload(t.Context(), marathon(one, two)))
		same(t, "the time", receipt.Ticks, one.Result.Ticks+two.Result.Ticks+60)
		same(t, "the same again", sure(ada.Upload(t.Context(), marathon(one, two))), receipt)
		stored := sure(replays.DecodeMarathon(sure(s.Client.Run(t.Context(), receipt.Run)).Entry.Marathon))
		rig.Must(t, stored.Verify())
		same(t, "its player", stored.Last().Player(), "Ada")
		for name, c := range map[string]struct {
			upload protocol.Upload
			want   protocol.Reason
		}{
			"a copy":           {marathon(one, two), protocol.Copy},
			"a bot's level":    {marathon(rig.AsPerson(levels[0], ghost("first-light", "gold").Commands), two), protocol.Copy},
			"a false ending":   {marathon(one, &forged), protocol.FalseRun},
			"a level left out": {marathon(one), protocol.Ineligible},
			"another order":    {marathon(two, one), protocol.Ineligible},
			"another map":      {marathon(one, rig.Walk(rig.Corridor(t, "Hall", 1), 0)), protocol.Ineligible},
		} {
			refused(t, name, failure(mallory.Upload(t.Context(), c.upload)), c.want)
		}
		same(t, "presses added is held", sure(mallory.Upload(t.Context(), marathon(rig.AsPerson(levels[0], padded(one, 2)), two))).Held, true)
		same(t, "the board", listed(t, s.Client, top("marathon:pair")), "1 Ada")
	}, func(o *rig.Options) { o.Game.Marathons = []replays.Itinerary{it} })
}
