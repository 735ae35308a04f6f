// Package actions is the table of what a player can ask for. It is apart from
// package input so that a program with no engine can check the names in a sign.
package actions

import "strings"

// Row names an action, and gives its default controls for a keyboard, a standard pad
// and a raw one, spelt as in the settings file. The first is the one shown in prompts.
type Row struct{ Name, Title, Keys, Standard, Raw string }

// Table has a row for each input.Action, in the same order.
var Table = [...]Row{
	{"left", "Left", "ArrowLeft A", "StickLeft DpadLeft", "Axis0-"},
	{"right", "Right", "ArrowRight D", "StickRight DpadRight", "Axis0+"},
	{"up", "Up", "ArrowUp W", "StickUp DpadUp", "Axis1-"},
	{"down", "Down", "ArrowDown S", "StickDown DpadDown", "Axis1+"},
	{"jump", "Jump", "Space C", "FaceBottom", "Button0"},
	{"dash", "Dash", "X K", "FaceRight R2", "Button1 Button7"},
	{"attack", "Attack", "Z J", "FaceLeft", "Button2"},
	{"frost", "Frost", "V L", "R1", "Button5"},
	{"interact", "Interact", "E", "FaceTop", "Button3"},
	{"item", "Use item", "F", "L2", "Button6"},
	{"next_item", "Next item", "Q", "L1", "Button4"},
	{"respawn", "Respawn", "Y Delete", "L3", ""},
	{"restart", "Restart", "Backspace", "Back", "Button8"},
	{"pause", "Pause", "Escape", "Start", "Button9"},
	{"ghosts", "Hide ghosts", "G", "R3", "Button11"},
	{"rewind", "Rewind", "R", "RightStickLeft", "Button10"},
	{"forward", "Undo rewind", "T", "RightStickRight", ""},
	{"save_state", "Save state", "F5", "RightStickUp", ""},
	{"load_state", "Load state", "F9", "RightStickDown", ""},
	{"bug_report", "Bug report", "F8", "", ""},

	{"play_pause", "Play or pause", "Space K", "FaceBottom", "Button0"},
	{"slower", "Slower", "ArrowDown Minus", "DpadDown StickDown", "Axis1+"},
	{"faster", "Faster", "ArrowUp Equal", "DpadUp StickUp", "Axis1-"},
	{"reverse", "Reverse", "R", "FaceLeft", "Button2"},
	{"step_back", "Step back", "Comma", "L2", "Button6"},
	{"step_forward", "Step forward", "Period", "R2", "Button7"},
	{"jump_back", "Jump back", "ArrowLeft J", "DpadLeft StickLeft", "Axis0-"},
	{"jump_ahead", "Jump ahead", "ArrowRight L", "DpadRight StickRight", "Axis0+"},
	{"previous_runner", "Previous runner", "Q", "L1", "Button4"},
	{"next_runner", "Next runner", "E Tab", "R1", "Button5"},
	{"details", "Hitboxes", "H", "Back", "Button8"},
	{"take_over", "Take over", "T", "FaceTop", "Button3"},
	{"export_clip", "Export clip", "G", "L3", "Button10"},
	{"export_frame", "Export frame", "P", "R3", "Button11"},
	{"more", "More", "M", "RightStickUp", "Button9"},

	{"menu_up", "Up", "ArrowUp W", "DpadUp StickUp", "Axis1-"},
	{"menu_down", "Down", "ArrowDown S", "DpadDown StickDown", "Axis1+"},
	{"menu_left", "Left", "ArrowLeft A", "DpadLeft StickLeft", "Axis0-"},
	{"menu_right", "Right", "ArrowRight D", "DpadRight StickRight", "Axis0+"},
	{"menu_confirm", "Select", "Enter Space NumpadEnter", "FaceBottom", "Button0"},
	{"menu_back", "Back", "Escape", "FaceRight", "Button1"},
	{"menu_previous_tab", "Previous tab", "Q", "L1", "Button4"},
	{"menu_next_tab", "Next tab", "E", "R1", "Button5"},
	{"menu_page_up", "Page up", "PageUp", "L2", "Button6"},
	{"menu_page_down", "Page down", "PageDown", "R2", "Button7"},
	{"menu_details", "Details", "Tab", "FaceTop", "Button3"},
	{"menu_delete", "Delete", "Delete X", "FaceLeft", "Button2"},
}

// Move is the placeholder for all four directions.
const Move = "move"

// Placeholders lists the names that a sign may put in braces.
func Placeholders() []string {
	names := []string{Move}
	for _, row := range Table {
		if !strings.HasPrefix(row.Name, "menu_") {
			names = append(names, row.Name)
		}
	}
	return names
}
