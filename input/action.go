package input

// Action is something a player can ask for, whatever control they use for it.
// Each has a row in actions.Table, in the same order.
type Action uint8

// The actions of play.
const (
	Left Action = iota
	Right
	Up
	Down
	Jump
	Dash
	Attack
	Frost
	Interact
	UseItem
	NextItem
	Respawn
	Restart
	Pause
	HideGhosts
	Rewind
	Forward
	SaveState
	LoadState
	BugReport
)

// The actions of the replay viewer. It is left with [MenuBack].
const (
	ViewerPlay Action = BugReport + 1 + iota
	ViewerSlower
	ViewerFaster
	ViewerReverse
	ViewerStepBack
	ViewerStepForward
	ViewerJumpBack
	ViewerJumpAhead
	ViewerPreviousRunner
	ViewerNextRunner
	ViewerDetails
	ViewerTakeOver
	ViewerExportClip
	ViewerExportFrame
	ViewerMore
)

// The actions of menus, which cannot be rebound.
const (
	MenuUp Action = ViewerMore + 1 + iota
	MenuDown
	MenuLeft
	MenuRight
	MenuConfirm
	MenuBack
	MenuPreviousTab
	MenuNextTab
	MenuPageUp
	MenuPageDown
	MenuDetails
	MenuDelete
)

const (
	rebindableCount = MenuUp
	actionCount     = MenuDelete + 1
)

// Context is a set of actions that are live at the same time. Two actions
// conflict over a control only within one context.
type Context uint8

// The contexts.
const (
	InPlay Context = iota
	InViewer
	InMenus
)

// Actions lists the context's actions in the order they are shown.
func (c Context) Actions() []Action {
	var list []Action
	for a := range actionCount {
		if a.Context() == c {
			list = append(list, a)
		}
	}
	return list
}

// Rebindable lists the actions of play and then those of the viewer.
func Rebindable() []Action { return append(InPlay.Actions(), InViewer.Actions()...) }

// Context reports where the action is live.
func (a Action) Context() Context {
	switch {
	case a >= MenuUp:
		return InMenus
	case a >= ViewerPlay:
		return InViewer
	}
	return InPlay
}

// String is the action's name in the settings file and in sign placeholders.
func (a Action) String() string { return actionTable[a].Name }

// Title is the action's name on screen.
func (a Action) Title() string { return actionTable[a].Title }

// ActionNamed finds a rebindable action by its [Action.String].
func ActionNamed(name string) (Action, bool) {
	for a := range rebindableCount {
		if a.String() == name {
			return a, true
		}
	}
	return 0, false
}
