package versus

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/replays/records"
)

// duel opens a match in a corridor, between the keyboard and a pad.
func duel(t *testing.T) (*stagetest.Rig, *match) {
	r := stagetest.New(t)
	r.Tick(1)
	track := librarytest.Track(t, r.Home.Folder, "hall", librarytest.Corridor(".S.....G."))
	m := newMatch(r.Stage, slices.Clone(r.Input.All()), rivals{}, rotation{}, track)
	r.Push(m)
	return r, m
}

func TestARoundThatSomebodyHasWonCannotBeRestartedAway(t *testing.T) {
	r, m := duel(t)
	release := r.Hold(ebiten.KeyArrowRight)
	r.Until("a winner", m.Tally.Finished)
	release()

	r.Tap(ebiten.KeyEscape, ebiten.KeyArrowDown, ebiten.KeyEnter)
	if !m.Tally.Finished() {
		t.Error("the round was restarted")
	}
	if err := r.Finish(); err != nil {
		t.Error(err)
	}
	runs, err := r.Library.Runs(t.Context())
	if kept := len(runs) > 0 && runs[0].Category == records.Versus && runs[0].Finished(); err != nil || !kept {
		t.Errorf("the saved runs are %+v (%v), want the round", runs, err)
	}
}

func TestRespawnInThePauseMenuIsForWhoeverChoosesIt(t *testing.T) {
	r, m := duel(t)
	r.Until("the start", func() bool { return m.Tally.Tick > 5 })
	r.Tap(ebiten.KeyEscape, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyEnter)
	r.Tick(60)
	if runners := m.Tally.Runners; runners[0].Deaths != 1 || runners[1].Deaths != 0 {
		t.Errorf("the keyboard died %d times and the pad %d", runners[0].Deaths, runners[1].Deaths)
	}
}

// sharing opens the lobby, shares the keyboard, and returns to Start.
func sharing(t *testing.T) (*stagetest.Rig, *Lobby) {
	r := stagetest.New(t)
	r.Tick(1)
	l := NewLobby(r.Stage)
	r.Push(l)
	r.Tap(ebiten.KeyArrowUp, ebiten.KeyEnter, ebiten.KeyArrowDown, ebiten.KeyArrowDown)
	return r, l
}

func TestTwoAtOneKeyboardEachWorkOnlyTheirOwnRunner(t *testing.T) {
	r, _ := sharing(t)
	r.Expect("lobby-shared", "Keyboard, left half", "Keyboard, right half", "Respawn")
	solo := r.Settings.Input.Bindings.Scheme(input.Model{})
	jump := input.Halves[0].DefaultScheme()
	if err := solo.Set(input.Pause, jump.Controls(input.Jump)); err != nil {
		t.Fatal(err)
	}
	r.Settings.Input.Bindings = r.Settings.Input.Bindings.With(input.Model{}, solo)
	r.ApplySettings()

	r.Tap(ebiten.KeyEnter)
	m := r.Top().(*match)
	r.Until("the start", func() bool { return m.Tally.Tick > 10 })
	left, right := &m.Tally.Runners[0], &m.Tally.Runners[1]
	start := right.X
	release := r.Hold(ebiten.KeyT, ebiten.KeyArrowRight)
	if r.Tick(12); left.Grounded() || left.X != start || !right.Grounded() || right.X <= start || r.Top() != stage.Scene(m) {
		t.Errorf("T and Right, on %T, left the runners as %+v and %+v", r.Top(), left, right)
	}
	release()
	r.Tick(60)
	r.Expect("two-panes", "1st", "2nd")
	if place := m.positions.Place(m.Tally, 1); place != 1 {
		t.Errorf("the runner who has set off is in place %d", place)
	}
	r.Tap(ebiten.KeyEscape)
	r.Expect("shared-pause", "Paused")
}

func TestBackGivesASharedKeyboardToOnePersonAgain(t *testing.T) {
	r, l := sharing(t)
	r.TapPad(ebiten.StandardGamepadButtonRightBottom)
	if r.Tap(ebiten.KeyEscape); !slices.Equal(l.people, r.Input.All()) || r.Top() != stage.Scene(l) {
		t.Errorf("%d people are seated, want the keyboard and then the pad", len(l.people))
	}
}

func TestARotationHasEveryLevelBeforeAnyComesAgain(t *testing.T) {
	worlds, err := campaign.Worlds()
	if err != nil {
		t.Fatal(err)
	}
	own := worlds[0].Levels[:2]
	for _, levels := range rotations(worlds, own, nil) {
		var last campaign.Track
		for range 20 {
			seen := map[domain.LevelID]bool{}
			for range levels.levels {
				next := levels.after(last)
				if seen[next.ID] || next.ID == last.ID {
					t.Fatalf("%s repeats %s", levels.name, next.BuiltIn)
				}
				seen[next.ID], last = true, next
			}
		}
	}
}

func TestARoundRunAsGhostsSetsNoRecordAndTheNextIsOnTheNextLevel(t *testing.T) {
	r := stagetest.New(t)
	r.Tick(1)
	trap := librarytest.Track(t, r.Home.Folder, "trap", librarytest.Corridor(".S..L..:..G."))
	hall := librarytest.Track(t, r.Home.Folder, "hall", librarytest.Corridor(".S.....G."))
	m := newMatch(r.Stage, slices.Clone(r.Input.All()), rivals{count: 1, skill: 5}, rotation{levels: []campaign.Track{hall}}, trap)
	r.Push(m)
	r.Expect("as-ghosts", "as ghosts")
	release := r.Hold(ebiten.KeyArrowRight)
	r.Until("the table", func() bool { return m.result.shown() })
	release()
	if times := m.Result().Times; times[0] == 0 || times[1] != 0 || times[2] == 0 {
		t.Errorf("the times are %v, want one for the keyboard and one for the bot", times)
	}
	if r.Tap(ebiten.KeyEnter); m.track.ID != hall.ID || m.Apart() || m.number != 2 {
		t.Errorf("round %d is on %s", m.number, m.track.Path)
	}
	if err := r.Finish(); err != nil {
		t.Error(err)
	}
	if runs, err := r.Library.Runs(t.Context()); err != nil || len(runs) != 1 || runs[0].Category != records.Imported {
		t.Errorf("the saved runs are %+v (%v), want the keyboard's as a friend's", runs, err)
	}
}

func TestTheKeysOfAHalfDoNotEndAPause(t *testing.T) {
	r := stagetest.New(t)
	r.Tick(1)
	solo := r.Settings.Input.Bindings.Scheme(input.Model{})
	left := input.Halves[0].DefaultScheme()
	if err := solo.Set(input.Pause, left.Controls(input.Jump)); err != nil {
		t.Fatal(err)
	}
	r.Settings.Input.Bindings = r.Settings.Input.Bindings.With(input.Model{}, solo)
	r.ApplySettings()
	halves, track := r.Input.Halves(), librarytest.Track(t, r.Home.Folder, "hall", librarytest.Corridor(".S.....G."))
	m := newMatch(r.Stage, append(halves[:], r.Input.All()[1]), rivals{}, rotation{}, track)
	r.Push(m)
	r.Tick(countdownTicks + 5)
	for _, key := range []ebiten.Key{ebiten.KeyY, ebiten.KeyT} { // respawn and pause, to one person
		r.TapPad(ebiten.StandardGamepadButtonCenterRight)
		if r.Tap(key); r.Top() == stage.Scene(m) {
			t.Fatalf("the left half's %s ended the pause", key)
		}
		if r.TapPad(ebiten.StandardGamepadButtonCenterRight); r.Top() != stage.Scene(m) {
			t.Fatal("Start did not end the pause")
		}
	}
}
