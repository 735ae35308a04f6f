package input_test

import (
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/input/actions"
)

func TestEveryActionIsInStepWithItsRow(t *testing.T) {
	for action, name := range map[input.Action]string{
		input.Left: "left", input.Right: "right", input.Up: "up", input.Down: "down",
		input.Jump: "jump", input.Dash: "dash", input.Attack: "attack", input.Frost: "frost",
		input.Interact: "interact", input.UseItem: "item", input.NextItem: "next_item", input.Restart: "restart",
		input.Pause: "pause", input.HideGhosts: "ghosts", input.Rewind: "rewind", input.Forward: "forward",
		input.SaveState: "save_state", input.LoadState: "load_state", input.BugReport: "bug_report", input.ViewerPlay: "play_pause",
		input.ViewerSlower: "slower", input.ViewerFaster: "faster", input.ViewerReverse: "reverse", input.ViewerStepBack: "step_back",
		input.ViewerStepForward: "step_forward", input.ViewerJumpBack: "jump_back", input.ViewerJumpAhead: "jump_ahead", input.ViewerPreviousRunner: "previous_runner",
		input.ViewerNextRunner: "next_runner", input.ViewerDetails: "details", input.ViewerTakeOver: "take_over", input.ViewerExportClip: "export_clip",
		input.ViewerExportFrame: "export_frame", input.MenuUp: "menu_up", input.MenuDown: "menu_down", input.MenuLeft: "menu_left",
		input.MenuRight: "menu_right", input.MenuConfirm: "menu_confirm", input.MenuBack: "menu_back", input.MenuPreviousTab: "menu_previous_tab",
		input.MenuNextTab: "menu_next_tab", input.MenuPageUp: "menu_page_up", input.MenuPageDown: "menu_page_down", input.MenuDetails: "menu_details",
		input.MenuDelete: "menu_delete", input.ViewerMore: "more",
	} {
		if action.String() != name {
			t.Errorf("%s has the row of %s", name, action)
		}
	}
}

func TestThePlaceholdersAreTheNamesThatASignCanShow(t *testing.T) {
	devices := input.NewDevices()
	for _, row := range actions.Table {
		if _, shown := devices.LabelNamed(row.Name); shown != slices.Contains(actions.Placeholders(), row.Name) {
			t.Errorf("%s: shown is %t", row.Name, shown)
		}
	}
}
