package scenes_test

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
)

// screen is a part of the game that the soak covers, and the way to it from the title.
// The way ends by seeing words that prove the arrival.
type screen struct {
	name string
	way  []step
}

// step does something, and returns the words that it waited for in vain, if any.
type step func(m *monkey) (missing string)

func screens() []screen {
	way := func(name string, steps ...[]step) screen { return screen{name, slices.Concat(steps...)} }
	const enter, tab = ebiten.KeyEnter, ebiten.KeyTab
	yourLevels := slices.Concat(click("Levels", "Your levels"), see("Sprint", "yard"))
	newestRun := slices.Concat(do((*monkey).saveSlowRun), click("Profile", "Replays"), see("Sprint"), tap(enter))
	online := slices.Concat(click("Race", "Online"), []step{(*monkey).goOnline})
	shared := slices.Concat(online, click("Shared levels"), see("by Maker"))
	lobby := slices.Concat(online, click("Make a room"), see("you, maker"))
	return []screen{
		way("a level of one's own", yourLevels, tap(enter), see("Move to start"), runRight, see("Attempts")),
		way("play", click("Play"), see("Move to start")),
		way("versus", click("Race", "Versus", "Bots", "Share the keyboard", "Levels"), tap(ebiten.KeyArrowLeft, ebiten.KeyArrowLeft),
			see("Your levels"), click("Start"), see("Round 1"), wait(300)),
		way("viewer", newestRun, click("Watch"), see("Take over")),
		way("coach", newestRun, click("Coach"), see("Practise this")),
		way("share", newestRun, click("Share"), see("Ready to share")),
		way("marathons", click("Race", "Marathon"), see("on one clock")),
		way("a marathon", click("Race", "Marathon"), see("Finish once"), tap(enter), see("Restart the level")),
		way("a marathon's board", online, tap(ebiten.KeyEscape), click("Marathon"), see("Finish once"), click("Online board"), see("Around you")),
		way("online", online, see("Today's daily", "Send my records")),
		way("an outage", online, do(func(m *monkey) { m.server.stop() }), click("Shared levels"), see("cannot be reached")),
		way("shared levels", shared),
		way("a board", shared, tap(tab), see("Around you", "Race the next rank")),
		way("publishing", yourLevels, tap(ebiten.KeyArrowRight, tab), click("Edit", "File", "Publish…"), see("Publish this level?")),
		way("a room's lobby", lobby),
		way("a room's versus", lobby, click("Add a bot", "Add it"), see("2 players"), begin, see("Round 1"), gone("Round 1")),
		way("a room's time attack", lobby, click("Mode"), see("Minutes"), begin, see("Restart")),
		way("hosting", online, click("Host"), see("you, maker", "Copy the invitation")),
		way("statistics", click("Profile", "Statistics"), see("Worlds")),
		way("looks", click("Profile", "Looks"), see("Wear")),
		way("ending", do(func(m *monkey) { m.MoveMouse(m.WaitFor("Play").Min) }), see("Next up"), click("Profile", "Ending"), see("Skip")),
		way("daily", click("Daily"), see("Next daily in")),
		way("editor", click("Editor"), see("Untitled")),
		way("levels", click("Levels"), see("Your levels")),
		way("replays", click("Profile", "Replays"), see("Watch, race or share")),
		way("options", click("Options"), see("Sound")),
		way("attract", wait(20*domain.TicksPerSecond), gone(titleText)),
	}
}

var (
	// runRight uses two devices, since random input may have rebound either.
	runRight = do(func(m *monkey) {
		m.pad.Tilt(windowtest.StickX, 1)
		m.Hold(ebiten.KeyArrowRight)
	})
	begin = slices.Concat(gone("Waiting to start"), click("Start"))
)

// reach follows a screen's way, and returns the words that did not show, if any.
func (m *monkey) reach(s screen) (missing string) {
	for _, step := range s.way {
		if missing = step(m); missing != "" {
			return missing
		}
	}
	return ""
}

// await gives a text the monkey's patience to show or to go, and returns it if it does not.
func (m *monkey) await(text string, shown bool) (missing string) {
	start, ticks := time.Now(), m.Ticks()
	m.WaitUntil(text, func() bool {
		if m.Sees(text) == shown {
			return true
		}
		if m.patience > 0 && time.Since(start) > m.patience && m.Ticks()-ticks > int(m.patience.Seconds())*domain.TicksPerSecond {
			missing = text
		}
		return missing != ""
	})
	return missing
}

// goOnline chooses the server again, if random input has left it.
func (m *monkey) goOnline() (missing string) {
	if missing = m.await("Make a room", true); missing != "" || !m.Sees("Choose a server") {
		return missing
	}
	address := do(func(m *monkey) { m.Type(m.server.url) })
	missing = m.reach(screen{way: slices.Concat(click("Choose a server"), address, tap(ebiten.KeyEnter), gone("paste the address"), wait(60))})
	if !m.Sees("Today's daily") { // a question about joining or sending lies over it
		m.Tap(ebiten.KeyEscape)
	}
	return missing
}

func each(texts []string, do func(m *monkey, text string) (missing string)) (steps []step) {
	for _, text := range texts {
		steps = append(steps, func(m *monkey) string { return do(m, text) })
	}
	return steps
}

func see(texts ...string) []step {
	return each(texts, func(m *monkey, text string) string { return m.await(text, true) })
}

func gone(texts ...string) []step {
	return each(texts, func(m *monkey, text string) string { return m.await(text, false) })
}

func click(labels ...string) []step {
	return each(labels, func(m *monkey, label string) (missing string) {
		if missing = m.await(label, true); missing == "" {
			m.ClickText(label)
			m.Tick(15)
		}
		return missing
	})
}

func do(act func(m *monkey)) []step {
	return []step{func(m *monkey) string {
		act(m)
		return ""
	}}
}

func tap(keys ...ebiten.Key) []step {
	return do(func(m *monkey) {
		m.Tap(keys...)
		m.Tick(15)
	})
}

func wait(ticks int) []step { return do(func(m *monkey) { m.Tick(ticks) }) }
