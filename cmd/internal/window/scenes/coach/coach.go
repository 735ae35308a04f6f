// Package coach is the screen that shows where a run lost time. It plays each
// stretch in a loop, the player's way beside the coach's, and leads to practising it.
package coach

import (
	"context"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/play"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays"
)

// Scene is the coach's lessons on one run.
type Scene struct {
	run     *replays.Replay
	cancel  func()
	thought bool // the lessons are in
	lessons []library.Lesson
	chosen  int
	slow    bool
	showing *comparison
}

// New starts the coach on a run, in the background.
func New(s *stage.Stage, run *replays.Replay) *Scene {
	sc, lib := &Scene{run: run}, s.Library
	sc.cancel = stage.Search(s, func(ctx context.Context) ([]library.Lesson, error) { return lib.Coach(ctx, run) },
		func(lessons []library.Lesson, err error) {
			if err != nil {
				s.WarnOf("Cannot coach this run: ", err)
			}
			sc.lessons, sc.thought = lessons, err == nil
			if sc.cancel = nil; len(lessons) > 0 {
				sc.show(s, 0)
			}
		})
	return sc
}

func (sc *Scene) show(s *stage.Stage, index int) {
	sc.chosen, sc.showing = index, newComparison(s, sc.run, &sc.lessons[index])
}

// practiseAction is not confirm for a finger, to which a bar shows no button for that.
func practiseAction(s *stage.Stage) input.Action {
	if s.Input.Touching() {
		return input.ViewerTakeOver
	}
	return input.MenuConfirm
}

func (sc *Scene) bar(s *stage.Stage) menu.Bar {
	if sc.showing == nil {
		return menu.Bar{menu.Back}
	}
	speed := "Slow motion"
	if sc.slow {
		speed = "Full speed"
	}
	return menu.Bar{{Action: practiseAction(s), Text: "Practise this"}, {Action: input.MenuRight, Text: "Next"}, {Action: input.MenuDetails, Text: speed}, menu.Back}
}

// Update chooses among the lessons, and plays the chosen one.
func (sc *Scene) Update(s *stage.Stage) {
	bar, count, mouse := sc.bar(s), len(sc.lessons), s.Input.Mouse()
	if bar.Back(s) || sc.cancel == nil && !sc.thought {
		s.Pop()
		return
	}
	if sc.showing == nil {
		return
	}
	next, practise := sc.chosen, s.Input.Pressed(input.MenuConfirm) || bar.Clicked(s, practiseAction(s))
	switch {
	case bar.Pressed(s, input.MenuRight), s.Input.Pressed(input.MenuDown):
		next = (next + 1) % count
	case s.Input.Pressed(input.MenuLeft), s.Input.Pressed(input.MenuUp):
		next = (next + count - 1) % count
	case bar.Pressed(s, input.MenuDetails):
		sc.slow = !sc.slow
	}
	for i := range count {
		if mouse.Left.Pressed && mouse.At.In(cardArea(i, count)) {
			next, practise = i, i == sc.chosen
		}
	}
	if next != sc.chosen {
		s.Sound.Cue(sound.MenuMove)
		sc.show(s, next)
	}
	if sc.showing.update(s, sc.slow); practise {
		s.Sound.Cue(sound.Confirm)
		s.Push(play.NewDrill(s, sc.run, &sc.lessons[sc.chosen]))
	}
}

// Leave stops the coach, if it is still at work.
func (sc *Scene) Leave(*stage.Stage) {
	stage.Cancel(sc.cancel)
}
