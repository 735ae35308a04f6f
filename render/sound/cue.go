package sound

// Cue is an interface sound. Its value is its name in assets/sound/effects.txt.
type Cue string

// The interface sounds.
const (
	MenuMove    Cue = "menu-move"
	Confirm     Cue = "confirm"
	Back        Cue = "back"
	Error       Cue = "error"
	Countdown   Cue = "countdown"
	Go          Cue = "go"
	Medal       Cue = "medal"
	NewRecord   Cue = "new-record"
	Stamp       Cue = "stamp"
	Won         Cue = "won"
	Reward      Cue = "reward"
	SplitAhead  Cue = "split-ahead"
	SplitBehind Cue = "split-behind"
	Rewind      Cue = "rewind"
	EditorPlace Cue = "editor-place"
	EditorErase Cue = "editor-erase"
	EditorUndo  Cue = "editor-undo"
)
