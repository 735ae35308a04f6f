// Package versus is the couch race: 2 to 4 runners, any mix of keyboard, pads
// and bots, first to three rounds.
package versus

import (
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/levelselect"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/options"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/sound"
)

const usualSkill = 3

// Lobby is where people press to join, and the bots and levels are chosen.
// People have the first seats, and bots the rest.
type Lobby struct {
	people    []*input.Device
	rivals    rivals
	rotations []rotation
	chosen    int // of rotations
	shared    bool
	list      menu.List
}

// NewLobby returns a lobby in which whoever opened it has already joined.
func NewLobby(s *stage.Stage) *Lobby {
	worlds, _ := campaign.Worlds() // if they cannot be read, the catalogue says why
	l := &Lobby{people: []*input.Device{s.Input.Last()}, rivals: rivals{skill: usualSkill}, rotations: rotations(worlds, nil, nil)}
	stage.Go(s, func(ctx context.Context) (library.Catalogue, error) { return s.Library.Catalogue(ctx) }, func(all library.Catalogue, err error) {
		if err != nil {
			s.WarnOf("", err)
		}
		var own, finished []campaign.Track
		for _, listing := range all.Own {
			if listing.Problem == nil {
				own = append(own, listing.Track)
			}
			if listing.Finished {
				finished = append(finished, listing.Track)
			}
		}
		l.rotations = rotations(worlds, own, finished)
	})
	l.refresh(s)
	return l
}

var lobbyBar = menu.Bar{{Action: input.MenuConfirm, Text: "Join, or select"}, {Action: input.MenuBack, Text: "Leave"}}

// Update lets devices join and leave. Those that have joined work the menu.
func (l *Lobby) Update(s *stage.Stage) {
	l.people = slices.DeleteFunc(l.people, func(d *input.Device) bool { return !d.Connected() })
	joiner, leaver := s.Input.PressedBy(input.MenuConfirm), s.Input.PressedBy(input.MenuBack)
	switch {
	case joiner != nil && !l.seated(s, joiner) && len(l.people) < domain.MaxRunners:
		l.people = append(l.people, joiner)
		s.Sound.Cue(sound.Confirm)
	case leaver == s.Input.Keyboard() && l.shared:
		l.shared = false
		l.seatKeyboard(s)
		s.Sound.Cue(sound.Back)
	case slices.Contains(l.people, leaver) && len(l.people) > 1:
		l.people = slices.DeleteFunc(l.people, func(d *input.Device) bool { return d == leaver })
		s.Sound.Cue(sound.Back)
	case lobbyBar.Back(s):
		s.Pop()
	default:
		l.list.Update(s)
	}
	l.refresh(s)
}

func (l *Lobby) seated(s *stage.Stage, device *input.Device) bool {
	return slices.Contains(l.people, device) || l.shared && device == s.Input.Keyboard()
}

// seatKeyboard seats the keyboard, whole or as halves, where it sat before.
func (l *Lobby) seatKeyboard(s *stage.Stage) {
	seats := []*input.Device{s.Input.Keyboard()}
	if halves := s.Input.Halves(); l.shared {
		seats = halves[:]
	}
	keys := func(d *input.Device) bool { return !d.HasButtons() }
	at := slices.IndexFunc(l.people, keys)
	if l.people = slices.DeleteFunc(l.people, keys); at < 0 {
		at = len(l.people)
	}
	l.people = slices.Insert(l.people, at, seats...)
}

func (l *Lobby) refresh(s *stage.Stage) {
	free := domain.MaxRunners - len(l.people)
	l.rivals.count = min(l.rivals.count, free)
	var names []string
	for _, r := range l.rotations {
		names = append(names, r.name)
	}
	start := menu.Button("Start", func() { l.start(s) }).WithHint("Swings and bombs knock rivals back, and frost slows them. Everyone gets their own keys and items.")
	if len(l.people)+l.rivals.count < 2 {
		start.Label, start.Hint = "Start against a bot", "To race a friend, have them join with a pad, or share the keyboard."
	}
	count := menu.Choice("Bots", &l.rivals.count, []string{"None", "One", "Two", "Three", "Four"}[:free+1], nil).WithHint("Bots fill the seats that people leave free.")
	count.Disabled = free == 0
	l.list.Items = append(l.list.Items[:0], start, count,
		menu.Slider("Bot skill", &l.rivals.skill, menu.Span{Min: int(bots.Newcomer), Max: int(bots.Expert), Step: 1}, nil).
			WithHint("Skill 1 runs at about bronze, 4 at silver and 8 at gold. All of them make mistakes."),
		menu.Choice("Levels", &l.chosen, names, nil).WithHint("A world in order, a shuffle of every level, your own levels, or whichever you choose."))
	l.list.Area = menuArea(s)
	if s.Input.Touching() && !l.shared {
		return
	}
	share := menu.Toggle("Share the keyboard", &l.shared, func() { l.seatKeyboard(s) }).WithHint("Two people take a half each. Your own keys stay as they are.")
	share.Disabled = !l.shared && (free == 0 || free == 1 && !l.seated(s, s.Input.Keyboard()))
	if l.list.Items = append(l.list.Items, share); l.shared {
		half := func(label string, i int) menu.Item {
			return menu.Button(label, func() { s.Push(options.NewRebinding(s, input.Halves[i])) })
		}
		l.list.Items = append(l.list.Items, menu.Button("Change the keys", func() {
			menu.Ask(s, "Change the keys", "", half("Left half", 0), half("Right half", 1))
		}).WithHint("If a key goes dead while others are held, the keyboard cannot read them together: try another."))
	}
}

func (l *Lobby) start(s *stage.Stage) {
	l.rivals.count = max(l.rivals.count, 2-len(l.people))
	people, levels := slices.Clone(l.people), l.rotations[l.chosen]
	if len(levels.levels) > 0 {
		first := levels.after(campaign.Track{})
		s.Push(newMatch(s, people, l.rivals, levels, first))
		return
	}
	s.Push(levelselect.NewPicker("Versus", func(s *stage.Stage, track campaign.Track) { s.Replace(newMatch(s, people, l.rivals, levels, track)) }))
}
