package input

import "strings"

// actionTable names every action and gives its default controls for each
// Layout, spelt as in the settings file. The first is the one shown in prompts.
var actionTable = [actionCount]struct{ name, title, keys, standard, raw string }{
	Left:       {"left", "Left", "ArrowLeft A", "StickLeft DpadLeft", "Axis0-"},
	Right:      {"right", "Right", "ArrowRight D", "StickRight DpadRight", "Axis0+"},
	Up:         {"up", "Up", "ArrowUp W", "StickUp DpadUp", "Axis1-"},
	Down:       {"down", "Down", "ArrowDown S", "StickDown DpadDown", "Axis1+"},
	Jump:       {"jump", "Jump", "Space C", "FaceBottom", "Button0"},
	Dash:       {"dash", "Dash", "X K", "FaceRight R2", "Button1 Button7"},
	Attack:     {"attack", "Attack", "Z J", "FaceLeft", "Button2"},
	Frost:      {"frost", "Frost", "V L", "R1", "Button5"},
	Interact:   {"interact", "Interact", "E", "FaceTop", "Button3"},
	UseItem:    {"item", "Use item", "F", "L2", "Button6"},
	NextItem:   {"next_item", "Next item", "Q", "L1", "Button4"},
	Restart:    {"restart", "Restart", "Backspace", "Back", "Button8"},
	Pause:      {"pause", "Pause", "Escape", "Start", "Button9"},
	HideGhosts: {"ghosts", "Hide ghosts", "G", "R3", "Button11"},
	Rewind:     {"rewind", "Rewind", "R", "RightStickLeft", "Button10"},
	Forward:    {"forward", "Undo rewind", "T", "RightStickRight", ""},
	SaveState:  {"save_state", "Save state", "F5", "RightStickUp", ""},
	LoadState:  {"load_state", "Load state", "F9", "RightStickDown", ""},
	BugReport:  {"bug_report", "Bug report", "F8", "", ""},

	ViewerPlay:           {"play_pause", "Play or pause", "Space K", "FaceBottom", "Button0"},
	ViewerSlower:         {"slower", "Slower", "ArrowDown Minus", "DpadDown StickDown", "Axis1+"},
	ViewerFaster:         {"faster", "Faster", "ArrowUp Equal", "DpadUp StickUp", "Axis1-"},
	ViewerReverse:        {"reverse", "Reverse", "R", "FaceLeft", "Button2"},
	ViewerStepBack:       {"step_back", "Step back", "Comma", "L2", "Button6"},
	ViewerStepForward:    {"step_forward", "Step forward", "Period", "R2", "Button7"},
	ViewerJumpBack:       {"jump_back", "Jump back", "ArrowLeft J", "DpadLeft StickLeft", "Axis0-"},
	ViewerJumpAhead:      {"jump_ahead", "Jump ahead", "ArrowRight L", "DpadRight StickRight", "Axis0+"},
	ViewerPreviousRunner: {"previous_runner", "Previous runner", "Q", "L1", "Button4"},
	ViewerNextRunner:     {"next_runner", "Next runner", "E Tab", "R1", "Button5"},
	ViewerDetails:        {"details", "Hitboxes", "H", "Back", "Button8"},
	ViewerTakeOver:       {"take_over", "Take over", "T", "FaceTop", "Button3"},
	ViewerExportClip:     {"export_clip", "Export clip", "G", "L3", "Button10"},
	ViewerExportFrame:    {"export_frame", "Export frame", "P", "R3", "Button11"},

	MenuUp:          {"menu_up", "Up", "ArrowUp W", "DpadUp StickUp", "Axis1-"},
	MenuDown:        {"menu_down", "Down", "ArrowDown S", "DpadDown StickDown", "Axis1+"},
	MenuLeft:        {"menu_left", "Left", "ArrowLeft A", "DpadLeft StickLeft", "Axis0-"},
	MenuRight:       {"menu_right", "Right", "ArrowRight D", "DpadRight StickRight", "Axis0+"},
	MenuConfirm:     {"menu_confirm", "Select", "Enter Space NumpadEnter", "FaceBottom", "Button0"},
	MenuBack:        {"menu_back", "Back", "Escape", "FaceRight", "Button1"},
	MenuPreviousTab: {"menu_previous_tab", "Previous tab", "Q", "L1", "Button4"},
	MenuNextTab:     {"menu_next_tab", "Next tab", "E", "R1", "Button5"},
	MenuPageUp:      {"menu_page_up", "Page up", "PageUp", "L2", "Button6"},
	MenuPageDown:    {"menu_page_down", "Page down", "PageDown", "R2", "Button7"},
	MenuDetails:     {"menu_details", "Details", "Tab", "FaceTop", "Button3"},
	MenuDelete:      {"menu_delete", "Delete", "Delete X", "FaceLeft", "Button2"},
}

// defaultControls is actionTable with its names resolved.
var defaultControls = resolveDefaults()

func resolveDefaults() (controls [layoutCount][actionCount]slots) {
	for a, row := range actionTable {
		for layout, names := range [layoutCount]string{row.keys, row.standard, row.raw} {
			for i, name := range strings.Fields(names) {
				controls[layout][a][i] = mustParse(Layout(layout), name)
			}
		}
	}
	return controls
}

func mustParse(layout Layout, name string) Control {
	control, err := ParseControl(layout, name)
	if err != nil {
		panic(err)
	}
	return control
}
