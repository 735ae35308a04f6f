package play

import (
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/online"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/share"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// resultDelay lets the finish be seen, and keeps a last jump from pressing a button.
const resultDelay = 40

// result is the end of a try.
type result struct {
	replay *replays.Replay
	duel   *duel
	// afterwards is a copy of the world, which carries on behind the panel.
	afterwards *domain.World
	age        int

	// report is nil until the run has been saved, or has failed to be.
	report   *report
	menu     menu.List
	rank     online.Rank
	firstRow int // of the splits
	// prize is nil until the rewards have been counted.
	prize     *prize
	dismissed bool
}

// report is a run set against the player's standing.
type report struct {
	run           records.Run
	before, after records.Standing
	saveError     error
	// endsStory is set for the player's first finish of the last world's finale.
	endsStory bool
	// streak is set for a daily.
	streak *streak
}

// counts reports whether the run can set a record or earn a medal.
func (r *report) counts() bool {
	return r.run.Finished() && !slices.Contains(r.run.Flags, records.EarlierRules) && (r.run.Category == records.Solo || r.run.Category == records.Assisted)
}

func (r *report) newBest() bool {
	return r.counts() && (!r.before.Best.Finished() || r.run.Time < r.before.Best.Time)
}

func (r *report) newAllShardsBest() bool {
	return r.counts() && r.run.AllShards && (!r.before.AllShardsBest.Finished() || r.run.Time < r.before.AllShardsBest.Time)
}

func (r *result) showing() bool { return r != nil && r.age >= resultDelay && r.report != nil }

// finish ends the try and saves it in the background.
func (p *Scene) finish(s *stage.Stage) {
	r := &result{replay: p.run.Replay(), afterwards: p.run.World().Clone()}
	r.duel = p.duelOf(r.replay)
	r.menu = p.resultMenu(s, r)
	p.result, p.ending = r, r
	if p.tested != nil {
		p.tested(r.replay)
		return
	}
	track, actor, assisted := p.track, p.view.Actor, s.Settings.Assists.On()
	stage.Go(s, func(ctx context.Context) (*report, error) {
		return keep(ctx, s.Library, track, r.replay, actor, assisted), nil
	}, func(saved *report, _ error) {
		r.report, p.storyOver = saved, p.storyOver || saved.endsStory
		p.findPrize(s, r)
		if saved.saveError != nil {
			s.WarnOf("", saved.saveError)
		}
		if p.rivals.ranked {
			p.rivals.load(s, track)
		}
	})
}

// keep saves a run, and finds how it compares with those before it. One that can
// set no record is compared with the runs that the player raced, with assists or without.
func keep(ctx context.Context, lib *library.Library, track campaign.Track, replay *replays.Replay, actor domain.Actor, assisted bool) *report {
	r := new(report)
	first := track.EndsStory() && !lib.Listing(ctx, track).Finished
	r.run, r.saveError = lib.Save(track, replay)
	r.endsStory = first && r.run.Own && r.run.Finished()
	if len(replay.Runners) > 1 {
		r.run = asRunBy(actor, r.run, replay)
	}
	compared := r.run
	if !r.counts() {
		compared.Category = records.OwnCategory(assisted)
	}
	// This fails only when the game is ending, and then nobody sees the report.
	r.before, _ = lib.StandingBefore(ctx, track, compared)
	r.after = r.before.With(r.run)
	if track.Daily != 0 {
		r.streak = streakAfter(ctx, lib, track.Daily)
	}
	return r
}

// asRunBy gives a round one runner's figures in place of the winner's.
func asRunBy(actor domain.Actor, round records.Run, replay *replays.Replay) records.Run {
	summary, _ := replays.Summarize(replay) // saving has told of any divergence
	own := summary.Runners[actor]
	round.Time, round.Splits, round.Deaths = own.Time, own.Splits, len(own.Deaths)
	return round
}

// resultMenu puts first what a player most likely wants: another try, or to tell a friend that they have won.
func (p *Scene) resultMenu(s *stage.Stage, r *result) menu.List {
	runs := []*replays.Replay{r.replay}
	again := menu.Button("Race again", func() { p.restart(s) })
	watch := menu.Button("Watch", func() { p.to.Watch(s, runs) })
	send := menu.Button("Share", func() { share.Run(s, library.Ghost{Replay: r.replay}) })
	var next []menu.Item
	if level, ok := p.track.Next(); ok {
		next = append(next, menu.Button("Next level", func() { s.Replace(New(s, level, p.to)) }))
	}
	var coach []menu.Item
	if len(r.replay.Runners) == 1 {
		coach = append(coach, menu.Button("Coach", func() { p.to.Coach(s, r.replay) }))
	}
	items := slices.Concat([]menu.Item{again}, next, []menu.Item{watch, send}, coach)
	if r.duel != nil {
		runs = append(runs, r.duel.rival.Replay)
		watch.Label, send.Label = "Watch the race", "Send your answer"
		if items = slices.Concat([]menu.Item{again, send, watch}, next, coach); r.duel.lead >= 0 {
			items[0], items[1] = send, again
		}
	}
	return menu.List{Area: resultMenuArea, Tiles: resultTiles, Items: append(items, menu.Button("Leave", s.Pop))}
}

var resultShortcuts = menu.Bar{
	{Action: input.MenuConfirm, Text: "Select"}, {Action: input.Restart, Text: "Race again"},
	{Action: input.MenuDetails, Text: "Coach"}, {Action: input.MenuBack, Text: "Leave"},
}

// resultBar is empty for a finger, which has the same choices as large tiles.
func resultBar(s *stage.Stage) menu.Bar {
	if s.Input.Touching() {
		return nil
	}
	return resultShortcuts
}

func (p *Scene) updateResult(s *stage.Stage) {
	r := p.result
	if r.age < resultDelay || r.report != nil {
		r.age++
	}
	if r.afterwards.Tick < domain.MaxTicks {
		p.view.Observe(r.afterwards, r.afterwards.Step(nil))
	}
	if r.report != nil && r.report.run.Finished() {
		r.rank.Update(s, &r.menu, p.to, accounts.Key(p.track))
	}
	if r.showing() {
		for _, cue := range r.cues() {
			if s.Sound.Cue(cue); cue == sound.Reward {
				r.offerPrize(s)
			}
		}
	}
	switch {
	case p.storyOver && r.showing() && (r.shown() >= storyEndsAt || s.Input.AnyPressed()):
		p.storyOver = false
		p.to.Ending(s)
	case !usingMenu(s) && resultBar(s).Pressed(s, input.Restart):
		p.restart(s)
	case !usingMenu(s) && p.practise(s):
	case p.tested != nil && r.age >= resultDelay:
		s.Pop()
	case !r.showing():
	case resultBar(s).Back(s):
		s.Pop()
	case resultBar(s).Pressed(s, input.MenuDetails):
		p.to.Coach(s, r.replay)
	default:
		r.scrollSplits(s)
		r.menu.Update(s)
	}
}

// usingMenu gives the menu the first claim on a control that play has too.
func usingMenu(s *stage.Stage) bool {
	return slices.ContainsFunc([]input.Action{input.MenuConfirm, input.MenuUp, input.MenuDown}, s.Input.Held)
}
