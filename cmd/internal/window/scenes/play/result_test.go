package play

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestMain(m *testing.M) { os.Exit(screentest.Main(m)) }

// pacer is the level of the campaign at an index, and the run of a medal's bot on it.
func (r *rig) pacer(index int, medal records.Medal) (campaign.Track, *replays.Replay) {
	levels, err := campaign.Levels()
	if err != nil {
		r.T.Fatal(err)
	}
	data, err := assets.Ghost(levels[index].BuiltIn, medal.Word())
	if err != nil {
		r.T.Fatal(err)
	}
	run, err := replays.Decode(data)
	if err != nil {
		r.T.Fatal(err)
	}
	return levels[index], run
}

// earn plays a medal's run as the player, and waits until its result is known in full.
func (r *rig) earn(index int, medal records.Medal, rivals ...library.Ghost) {
	track, run := r.pacer(index, medal)
	r.playOut(track, run, rivals...)
}

func (r *rig) playOut(track campaign.Track, run *replays.Replay, rivals ...library.Ghost) {
	r.open(New(r.Stage, track, nav.Links{}, rivals...))
	r.scene.controller, r.scene.waiting = domain.NewScript(run.Commands), false
	r.Tick(int(run.Result.Ticks) - 1)
	r.Until("the result", func() bool { return r.scene.result != nil && r.scene.result.prize != nil })
}

// heard plays a result through, and lists its sounds.
func (r *rig) heard() (cues []sound.Cue) {
	result := *r.scene.result
	for result.age = resultDelay; result.shown() <= result.prize.revealAt; result.age++ {
		cues = append(cues, result.cues()...)
	}
	r.Tick(result.age + 160)
	return cues
}

func TestOnePressOnTheResultAsksTheCoach(t *testing.T) {
	r := newRig(t)
	var asked *replays.Replay
	r.open(New(r.Stage, r.track, nav.Links{Coach: func(_ *stage.Stage, run *replays.Replay) { asked = run }}))
	r.finish()
	r.Until("the result", r.scene.result.showing)
	if r.Tap(ebiten.KeyTab); asked == nil || asked != r.scene.result.replay {
		t.Error("Tab did not hand the run to the coach")
	}
}

func TestAMedalARecordAWonRaceAndARewardEachHaveTheirMoment(t *testing.T) {
	r := newRig(t)
	_, slow := r.pacer(0, records.Bronze)
	slow.Runners = []replays.Runner{{Name: "Ada", Costume: domain.Costume{Colors: domain.Rose}}}
	friend, _ := library.NewGhost(slow)
	for i, try := range []struct {
		level  int
		medal  records.Medal
		rivals []library.Ghost
		cues   []sound.Cue
		texts  []string
	}{
		{0, records.Silver, nil, []sound.Cue{sound.Stamp, sound.Medal, sound.NewRecord}, []string{"Silver medal!", "to find for Gold", "Next look", "Moss colours"}},
		{0, records.Bronze, nil, nil, []string{"Finished", "behind your best", "to find for Gold"}},
		{0, records.Silver, []library.Ghost{friend}, []sound.Cue{sound.Won}, []string{"You beat Ada by"}},
		{1, records.Ace, nil, []sound.Cue{sound.Stamp, sound.Medal, sound.NewRecord, sound.Reward}, []string{"Ace medal!", "All won", "2 new looks!", "Wear it"}},
	} {
		r.earn(try.level, try.medal, try.rivals...)
		if got := r.heard(); !slices.Equal(got, try.cues) {
			t.Errorf("try %d sounds %v, want %v", i, got, try.cues)
		}
		r.Expect(fmt.Sprint("result-", i), try.texts...)
	}
	r.Tap(ebiten.KeyArrowUp, ebiten.KeyEnter, ebiten.KeyEnter)
	want := domain.Costume{Colors: domain.Moss, Trail: domain.Ribbon}
	if worn := r.scene.run.Setup().Runners[0].Costume; worn != want || r.scene.view.Costumes[0] != want {
		t.Errorf("the next run is in %v, want %v", worn, want)
	}
}

func TestTheLongestResultMenuShowsEveryRow(t *testing.T) {
	r := newRig(t)
	r.earn(1, records.Ace)
	list := &r.scene.result.menu
	list.Items = append(list.Items, menu.Button("Online board", nil)) // as with a server
	r.heard()
	r.Expect("result-longest", "Race again", "Online board", "Wear it")
}

func TestARestartCutsTheMomentsShortAndTheRewardIsStillTold(t *testing.T) {
	r := newRig(t)
	track, run := r.pacer(1, records.Bronze)
	librarytest.Save(t, r.Library, track, replays.Record(librarytest.Setup(track, "Player"), run.Commands, run.Result.Ticks))
	r.earn(0, records.Gold)
	r.scene.result.age = resultDelay + landedAt // however long the counting took
	r.Frame().Shot(t, "result-stamped")
	if r.Tap(ebiten.KeyBackspace); r.scene.result != nil {
		t.Fatal("the restart had to wait")
	}
	r.Expect("reward-toast", "Earned: Moss colours")
}

func TestTheLadderRisesWithEveryFasterTimeAndMeetsEachMedal(t *testing.T) {
	for _, times := range []domain.Medals{{Bronze: 900, Silver: 700, Gold: 600, Ace: 500}, {Bronze: 900, Gold: 600}, {Bronze: 1, Silver: 1, Gold: 1, Ace: 1}} {
		last := float32(0)
		for time := domain.Tick(2000); time > 0; time-- {
			place := placeOnLadder(times, time)
			if place < last || place > 1 || place == last && records.MedalFor(times, time) > records.MedalFor(times, time+1) {
				t.Fatalf("with %v, %d ticks stand at %v, and one more at %v", times, time, place, last)
			}
			last = place
		}
	}
}

func TestARewoundRunWithAssistsIsSetAgainstTheAssistedBest(t *testing.T) {
	r := newRig(t)
	r.Settings.Assists.Invincible = true
	r.open(New(r.Stage, r.track, nav.Links{}))
	r.finish()
	r.Until("the result", r.scene.result.showing)
	best := r.scene.result.report.run
	r.holdFor(ebiten.KeyR, 30)
	r.finish()
	r.Until("the next result", r.scene.result.showing)
	if got := r.scene.result.report; got.counts() || got.before.Best.Path != best.Path || got.after.Attempts != 1 {
		t.Errorf("it is set against a best of %v, after %d attempts", got.before.Best.Time, got.after.Attempts)
	}
}

func TestTheResultOfATakenOverRoundIsThePlayersAndNotTheWinners(t *testing.T) {
	r := newRig(t)
	respawn := domain.Command{Tick: 5, Actor: 1, Kind: domain.UseAbility, Arg: domain.Respawn}
	round := racetest.Run(r.track.Course, "Ada,Bo", 200, racetest.Move(0, 1), respawn)
	r.open(NewTakeOver(r.Stage, nav.Links{}, round, 150, 1))
	r.finish()
	r.Until("the result", r.scene.result.showing)
	if run := r.scene.result.report.run; run.Time != r.scene.result.replay.Result.Times[1] || run.Deaths != 1 || run.Splits[0].Tick < 150 {
		t.Errorf("it shows a time of %v, %d deaths and the splits %v", run.Time, run.Deaths, run.Splits)
	}
	r.wantSaved(records.Versus)
}
