package play

import (
	"context"

	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

// The moments of a result, in ticks since its panel appeared. They follow one
// another so that each is heard, and the menu works throughout.
const (
	trophyAt = 6
	landedAt = trophyAt + ui.StampTicks
	// fanfareAt is for a record or a won race that comes with a medal. Alone, it comes at landedAt.
	fanfareAt = landedAt + 28
	rewardAt  = landedAt + 84
	// storyEndsAt is when the game's ending begins, if this run has earned it and nothing is pressed.
	storyEndsAt = rewardAt + 120
)

// shown is for how many ticks the panel has been up.
func (r *result) shown() int { return r.age - resultDelay }

func (r *report) newMedal() bool { return r.after.Medal() > r.before.Medal() }

func (r *result) won() bool { return r.duel != nil && r.duel.lead > 0 }

func (r *result) record() bool { return r.report.newBest() || r.report.newAllShardsBest() }

// fanfareTick is when a record or a won race is celebrated.
func (r *result) fanfareTick() int {
	if r.report.newMedal() {
		return fanfareAt
	}
	return landedAt
}

// cues are the sounds of this tick.
func (r *result) cues() (cues []sound.Cue) {
	if r.shown() == landedAt && r.report.newMedal() {
		cues = append(cues, sound.Stamp, sound.Medal)
	}
	switch {
	case r.shown() != r.fanfareTick():
	case r.won():
		cues = append(cues, sound.Won)
	case r.record():
		cues = append(cues, sound.NewRecord)
	}
	if r.prize != nil && len(r.prize.earned) > 0 && r.shown() == r.prize.revealAt {
		cues = append(cues, sound.Reward)
	}
	return cues
}

// headline is the best news of a run, in a few words.
func (r *result) headline() (string, canvas.Color) {
	switch report := r.report; {
	case report.newMedal():
		return report.after.Medal().String() + " medal!", describe.MedalIcon(report.after.Medal()).Color()
	case report.newBest() && report.before.Best.Finished():
		return "Personal best!", ui.Good
	case report.newAllShardsBest():
		return "Every shard!", ui.Shard.Color()
	case report.run.Finished():
		return "Finished", ui.Bright
	}
	return "Out of time", ui.Warn
}

// prize is what a run did for the player's rewards.
type prize struct {
	tally    records.Tally
	earned   []records.Reward
	revealAt int
}

// findPrize counts every level's records, which the panel does not wait for. If
// the player has moved on before a new reward is shown, a toast tells of it.
func (p *Scene) findPrize(s *stage.Stage, r *result) {
	track, report := p.track, r.report
	stage.Search(s, func(ctx context.Context) (prize, error) {
		before, after, err := s.Library.TallyAround(ctx, track, report.before, report.after)
		return prize{tally: after, earned: after.EarnedSince(before)}, err
	}, func(found prize, err error) {
		if err != nil {
			return // the game is ending
		}
		found.revealAt, r.prize = max(rewardAt, r.shown()+1), &found
		if r.dismissed {
			r.dismiss(s)
		}
	})
}

// dismiss is called as the player leaves the result. It may be nil.
func (r *result) dismiss(s *stage.Stage) {
	if r == nil {
		return
	}
	if r.dismissed = true; r.prize == nil || len(r.prize.earned) == 0 || r.shown() >= r.prize.revealAt {
		return
	}
	s.Toast(describe.Earned(r.prize.earned))
	r.prize.earned = nil
	s.Sound.Cue(sound.Reward)
}

// offerPrize adds a row at the menu's end, so that no other moves under the player's hand.
func (r *result) offerPrize(s *stage.Stage) {
	row := len(r.menu.Items)
	r.menu.Items = append(r.menu.Items, menu.Button("Wear it", func() {
		for _, reward := range r.prize.earned {
			s.Settings.Costume = reward.On(s.Settings.Costume)
		}
		s.ApplySettings()
		r.menu.Items[row].Label, r.menu.Items[row].Disabled, r.menu.Selected = "Worn", true, 0
	}))
}
