package render

import "testing"

func TestAChaserStaysInViewButNeverSeemsClose(t *testing.T) {
	const runner = 1000
	for name, c := range map[string]struct{ front, edge, want int }{
		"in view":          {runner - 50, runner - 300, runner - 50},
		"left behind":      {runner - 192, runner - 150, runner - 110},
		"in a narrow pane": {runner - 192, runner - 60, runner - 96},
	} {
		if got := shownFront(float32(c.front), c.edge, runner); got != float32(c.want) {
			t.Errorf("%s: it is drawn at %v, want %d", name, got, c.want)
		}
	}
}
