package room

import (
	"maps"

	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays"
)

const (
	// cheerTicks is how long a finish is shown before the runner is back at the start.
	cheerTicks = 100
	// lastSeconds are counted aloud.
	lastSeconds = 5
)

// attack is a round of time attack: ordinary solo attempts, among the others' live ghosts.
type attack struct {
	*round
	// run is the attempt, which waits at tick 0 for an input. After its finish, the world on screen is a copy that carries on.
	run *replays.Recorder
	// splits are the attempt's times at checkpoints, and bestSplits those of the one that finished in best.
	splits, bestSplits map[domain.PieceID]domain.Tick
	best               domain.Tick

	table  []wire.Member
	ghosts []render.Ghost
	hidden bool
	left   int // seconds
}

func newAttack(n *round) *attack {
	a := &attack{round: n, splits: map[domain.PieceID]domain.Tick{}}
	a.restart()
	return a
}

func (a *attack) restart() {
	a.run = replays.NewRecorder(a.guest.Setup())
	a.world, a.view.Costumes = a.run.World(), a.run.Setup().Costumes()
	a.view.Reset(a.world)
	a.hands.player().Resume()
	clear(a.splits)
}

// runners are in the order of the table, and then of joining.
func (a *attack) runners() (ids []wire.MemberID) {
	for _, m := range a.table {
		if a.guest.Rivals.Find(m.ID) != nil {
			ids = append(ids, m.ID)
		}
	}
	for _, rival := range a.guest.Rivals {
		if m, _ := a.guest.Member(rival.Member); m.Best == 0 {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

func (a *attack) update(s *stage.Stage, _ guest.Update) {
	g := a.guest
	a.table = g.Table(a.table[:0])
	left := seconds(g.Until(g.Round.End) - max(g.Until(g.Round.Start), 0))
	if g.Round.Phase != wire.Playing {
		left = 0
	}
	if left < a.left && left > 0 && left <= lastSeconds {
		s.Sound.Cue(sound.Countdown)
	}
	if a.left = left; a.over == tableDelay {
		if len(a.table) > 0 && a.table[0].ID == g.You {
			s.Sound.Cue(sound.Won)
		} else {
			s.Sound.Cue(sound.Stamp)
		}
	}
	if a.racing() {
		a.play(s)
	} else {
		a.watch(s)
	}
	a.view.Update(a.world)
}

func (a *attack) play(s *stage.Stage) {
	pressed := func(action input.Action) bool { return a.hands.present && a.prompts(s).Pressed(s, action) }
	if pressed(input.HideGhosts) {
		a.hidden = !a.hidden
	}
	switch w, player := a.run.World(), a.hands.player(); {
	case a.followed != 0, a.guest.Racing() && (pressed(input.Restart) || a.world.Tick > w.Tick+cheerTicks):
		a.followed = 0
		a.restart()
	case a.run.Over():
		a.view.Observe(a.world, a.world.Step(nil))
	case a.guest.Racing() && (w.Tick > 0 || a.hands.present && player.Ready()):
		a.step(s)
	}
	a.guest.Follow(a.run)
}

func (a *attack) step(s *stage.Stage) {
	if a.world.Tick == 0 {
		live.CountAttempt(s, a.track, false)
	}
	w, events := a.world, a.run.Step(&a.hands)
	a.view.Observe(w, events)
	a.hands.player().Feel(events)
	live.Hear(s, w, events, 0)
	for _, e := range events {
		if e.Kind == domain.Split {
			a.splits[e.Piece] = w.Tick
			live.ShowSplit(s, a.view, w.Tick, a.bestSplits[e.Piece])
		}
	}
	if a.run.Over() {
		a.world = w.Clone()
	}
	if time := w.FinishTime(); time > 0 {
		if live.ShowSplit(s, a.view, time, a.best); a.best == 0 || time < a.best {
			a.best, a.bestSplits = time, maps.Clone(a.splits)
		}
		live.KeepRun(s, a.track, a.run.Replay())
	}
}

// watch shows a rival's world in place of the player's.
func (a *attack) watch(s *stage.Stage) {
	if a.guest.Rivals.Find(a.followed) == nil {
		a.followNext(0)
	}
	rival := a.guest.Rivals.Find(a.followed)
	switch {
	case rival == nil:
		if a.run.World().Tick > 0 { // the room takes no more of an attempt that was under way
			a.restart()
		}
	case a.world != rival.World || rival.Jumped:
		m, _ := a.guest.Member(a.followed)
		a.world, a.view.Costumes[0] = rival.World, m.Runner.Costume
		a.view.Reset(a.world)
	default:
		if a.view.Observe(a.world, rival.Events); a.over == 0 {
			live.Hear(s, a.world, rival.Events, 0)
		}
	}
}
