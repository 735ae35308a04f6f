package stage

import "github.com/ghostline-game/ghostline/input"

// Scene is one screen of the game. A scene may be drawn before its first Update.
type Scene interface {
	Update(s *Stage)
	Draw(s *Stage)
}

// Overlay is a scene drawn over the one beneath it, such as a dialog. It comes
// and goes with no transition.
type Overlay interface {
	Scene
	// Overlay only marks the type.
	Overlay()
}

// Docked is a scene with controls above the prompt bar that toasts must not cover.
type Docked interface {
	// DockTop is the y of their upper edge.
	DockTop() int
}

// Controlled is a scene that says which rebindable actions are live in it. A toast's
// offer keeps clear of their controls.
type Controlled interface {
	Controls() input.Context
}

// Resumer is a scene that wants to know when it is on top again.
type Resumer interface {
	// Resume is called at the end of the tick in which the scenes above went.
	Resume(s *Stage)
}

// Ongoing is a scene that cannot stop while others are above it, such as a live race.
type Ongoing interface {
	// Continue is called in place of Update while the scene is not on top. It must leave the input alone.
	Continue(s *Stage)
}

// Leaver is a scene with something to save or stop.
type Leaver interface {
	// Leave is called when the scene is taken off the stack for any reason: Pop,
	// Replace, Quit, the window closing, SIGTERM or Ctrl-C. The game waits for
	// jobs started here before it exits.
	Leave(s *Stage)
}

// Guard is a scene that may need to ask before the window closes. SIGTERM and
// Ctrl-C ask nothing.
type Guard interface {
	// MayClose returns false to keep the window open. The scene then asks the
	// player, and calls CloseFrom if they agree. Pressing the close button again
	// while its question is on top does not call MayClose again.
	MayClose(s *Stage) bool
}

// Staked is a scene whose progress is kept nowhere, so that a browser should ask before its page closes.
type Staked interface {
	// AtStake reports whether there is any such progress now.
	AtStake() bool
}

// Rescuer is a scene that can save something when the game crashes.
type Rescuer interface {
	// Rescue is called, instead of Leave, while a panic passes through Update
	// or Draw. It must finish its work before it returns.
	Rescue(s *Stage)
}
