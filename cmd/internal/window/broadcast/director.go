package broadcast

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/race"
)

const (
	// The camera changes to a rival who is clearly ahead, and not too often.
	clearLead, shortestShot, longShot = 18, 90, 240
	// contenders is how far down the standings the director looks for a fight.
	contenders = 8
	// framed is how many rivals the camera tries to keep in the picture.
	framed = 2
	// The winner has the camera from homeStretch ticks before the goal until celebration after it.
	homeStretch, celebration = 100, 75
)

// direct chooses whom the camera follows, and whom it frames with them.
func (b *Broadcast) direct() {
	r, next := b.Race, b.Pinned
	if next == nil {
		next = b.subject()
	}
	if b.view.Actor = next.Actor; next != r.Followed {
		r.Followed, b.cut = next, r.Tick()
		b.dress()
		b.view.Forget(next.World())
	}
	b.view.Rivals = b.view.Rivals[:0]
	if b.Wide || b.Pinned != nil && !b.InCompany || !r.Contested() {
		b.view.Wide = b.Wide
		return
	}
	for _, e := range r.Standings[:min(len(r.Standings), contenders)] {
		near := b.view.Together(&e.Runner, &next.Runner) || b.view.Shows(&e.Runner)
		if e != next && e.Status <= race.Running && near && len(b.view.Rivals) < framed {
			b.view.Rivals = append(b.view.Rivals, &e.Runner)
		}
	}
	if len(r.Standings) > contenders {
		b.framePack()
	}
	if len(b.view.Rivals) == 0 { // the camera keeps its manner while they are alone
		b.view.Rivals = append(b.view.Rivals, &next.Runner)
	}
}

// framePack makes room for the first quarter of a large field. One runner stands for it
// for as long as they are in sight, since the place itself changes hands all the time.
func (b *Broadcast) framePack() {
	r := b.Race
	near := func(e *race.Entrant) bool { return b.view.Together(&e.Runner, &r.Followed.Runner) }
	if b.pack == nil || b.pack.Status != race.Running || !near(b.pack) && !b.view.Shows(&b.pack.Runner) {
		if b.pack = r.Standings[len(r.Standings)/4]; !near(b.pack) {
			b.pack = nil
			return
		}
	}
	b.view.Rivals = append(b.view.Rivals, &b.pack.Runner)
}

// subject is the front of the foremost fight, or the leader if everyone runs alone.
// Whoever has the camera keeps it until they are clearly beaten.
func (b *Broadcast) subject() *race.Entrant {
	r, now := b.Race, b.Race.Followed
	best, field := r.Leader(), r.Standings[:min(len(r.Standings), contenders)]
	toGoal := best.Time - best.Skip() - r.Tick()
	if best.Time == 0 || toGoal > homeStretch || toGoal < -celebration {
		running := func(e *race.Entrant) bool { return e.Status == race.Running }
		fighting := func(e *race.Entrant) bool {
			return running(e) && slices.ContainsFunc(field, func(rival *race.Entrant) bool {
				return rival != e && running(rival) && b.view.Together(&e.Runner, &rival.Runner)
			})
		}
		if i := slices.IndexFunc(field, fighting); i >= 0 {
			best = field[i]
		} else if i := slices.IndexFunc(field, running); i >= 0 && best.Status == race.Finished {
			best = field[i]
		}
	}
	if now.Status == race.Finished && toGoal < -celebration && r.Tick()+now.Skip()-now.Time < celebration {
		return now
	}
	// A change of subject within the picture is a glide. Any other is a cut, and those are kept further apart.
	shot := domain.Tick(shortestShot)
	if !b.view.Shows(&best.Runner) && (toGoal > homeStretch || best.Time == 0) {
		shot = longShot
	}
	beaten := apart(now.Gap, best.Gap) >= clearLead && (apart(r.Tick(), b.cut) >= shot || now.Runner.Dead())
	if beaten || now.Status != best.Status || now.Status == race.Finished && now.Place > 1 {
		return best
	}
	return now
}

// InPicture counts the living runners whom the picture shows.
func (b *Broadcast) InPicture() (count int) {
	for _, e := range b.Race.Entrants {
		if e.Status <= race.Running && !e.Runner.Dead() && b.view.Shows(&e.Runner) {
			count++
		}
	}
	return count
}
