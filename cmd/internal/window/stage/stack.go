package stage

import (
	"iter"
	"slices"
)

// transitionTicks is how long a new scene takes to be uncovered. The scene
// takes input from the first of them.
const transitionTicks = 12

// Top returns the scene that is being updated, or nil when there is none.
func (s *Stage) Top() Scene {
	if len(s.scenes) == 0 {
		return nil
	}
	return s.scenes[len(s.scenes)-1]
}

// Bookmark returns a test of whether the scene that is now on top is there still, or again.
// A job asks it before it interrupts the player.
func (s *Stage) Bookmark() (stillThere func() bool) {
	marks := slices.Clone(s.pushedAs)
	return func() bool { return len(marks) > 0 && slices.Equal(s.pushedAs, marks) }
}

// Scenes yields the stack, from the bottom.
func (s *Stage) Scenes() iter.Seq[Scene] { return slices.Values(s.scenes) }

// Push puts a scene on top of the present one. Its first Update is in the next
// tick, so it never sees the press that opened it.
func (s *Stage) Push(scene Scene) {
	s.pushes++
	s.scenes, s.pushedAs = append(s.scenes, scene), append(s.pushedAs, s.pushes)
	s.uncovered = false
	s.startTransition(scene)
}

// Pop removes the top scene. The game ends when a tick leaves no scene.
func (s *Stage) Pop() {
	top := s.Top()
	if top == nil {
		return
	}
	s.scenes = slices.Delete(s.scenes, len(s.scenes)-1, len(s.scenes))
	s.pushedAs, s.uncovered = s.pushedAs[:len(s.scenes)], true
	if len(s.scenes) < s.question {
		s.question = 0
	}
	s.startTransition(top)
	if leaver, ok := top.(Leaver); ok {
		leaver.Leave(s)
	}
}

// Replace puts a scene in the place of the top one.
func (s *Stage) Replace(scene Scene) {
	s.Pop()
	s.Push(scene)
}

// Quit removes every scene, top first and without asking, which ends the game.
func (s *Stage) Quit() {
	for len(s.scenes) > 0 {
		s.Pop()
	}
}

// Close is Quit unless a Guard objects. It is what the window's close button does.
func (s *Stage) Close() {
	if s.question == len(s.scenes) {
		return
	}
	for _, scene := range slices.Backward(slices.Clone(s.scenes)) {
		before := len(s.scenes)
		if guard, ok := scene.(Guard); ok && !guard.MayClose(s) {
			if len(s.scenes) > before {
				s.question = len(s.scenes)
			}
			return
		}
	}
	s.Quit()
}

// CloseFrom goes on closing once the player has agreed to a Guard's question. A Guard beneath it may still object.
func (s *Stage) CloseFrom(guard Scene) {
	for slices.Contains(s.scenes, guard) {
		s.Pop()
	}
	s.Close()
}

// AtStake reports whether any scene is [Staked] and has something to lose.
func (s *Stage) AtStake() bool {
	return slices.ContainsFunc(s.scenes, func(scene Scene) bool {
		staked, ok := scene.(Staked)
		return ok && staked.AtStake()
	})
}

// Uncover closes the overlays above a scene, unless another screen hides it. It reports whether the scene is then on top.
func (s *Stage) Uncover(scene Scene) bool {
	for s.showing()[0] == scene && s.Top() != scene {
		s.Pop()
	}
	return s.Top() == scene
}

// updateScenes gives every scene at most one call, however the stack changes meanwhile.
func (s *Stage) updateScenes() {
	depth := len(s.scenes)
	for i := 0; i < len(s.scenes)-1; i++ {
		if ongoing, ok := s.scenes[i].(Ongoing); ok {
			ongoing.Continue(s)
		}
	}
	if depth > 0 && len(s.scenes) == depth {
		s.Top().Update(s)
	}
}

func (s *Stage) resume() {
	if !s.uncovered {
		return
	}
	s.uncovered = false
	if resumer, ok := s.Top().(Resumer); ok {
		resumer.Resume(s)
	}
}

// showing returns the top scene that fills the screen and the overlays above it.
func (s *Stage) showing() []Scene {
	first := max(len(s.scenes)-1, 0)
	for first > 0 && isOverlay(s.scenes[first]) {
		first--
	}
	return s.scenes[first:]
}

func isOverlay(scene Scene) bool {
	_, ok := scene.(Overlay)
	return ok
}

func (s *Stage) startTransition(changed Scene) {
	if s.Ticks > 0 && !isOverlay(changed) {
		s.transition = transitionTicks
	}
}

func (s *Stage) drawTransition() {
	if s.transition == 0 {
		return
	}
	progress := 1 - float32(s.transition)/(transitionTicks+2)
	if s.Settings.Flashes {
		s.UI.Wipe(progress)
	} else {
		s.UI.Fade(progress)
	}
}
