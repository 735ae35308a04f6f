package stage

import (
	"context"
	"errors"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

// Clipboard is the system's clipboard. Its functions are called from jobs.
type Clipboard struct {
	Copy  func(text string) error
	Paste func(context.Context) (string, error)
}

// PasteOwner is a scene in which Ctrl+V may mean something of its own.
type PasteOwner interface {
	OwnsPaste() bool
}

// Chord reports whether the key with a letter on it was pressed with Ctrl or Command.
// AltGr also counts as Ctrl, but types something.
func (s *Stage) Chord(letter ebiten.Key) bool {
	in := s.Input
	return (in.KeyHeld(ebiten.KeyControl) || in.KeyHeld(ebiten.KeyMeta)) && len(in.Typed()) == 0 && in.KeyPressed(in.KeyFor(letter))
}

// Paste reads the clipboard in the background and passes on its text, or warns that it cannot.
func (s *Stage) Paste(use func(text string)) {
	Search(s, s.Clipboard.Paste, func(text string, err error) {
		if err == nil {
			use(text)
		} else if !errors.Is(err, context.Canceled) {
			s.Warn("Cannot paste: " + err.Error())
		}
	})
}

// takeText gives OnText what is pasted outside a scene that owns that, and the
// link that a page is opened at or taken to.
func (s *Stage) takeText() {
	if s.OnText == nil {
		return
	}
	if link, fresh := transfer.Link(); fresh && LeadsSomewhere(link) {
		s.OnText(link)
	}
	if owner, ok := s.Top().(PasteOwner); s.Chord(ebiten.KeyV) && (!ok || !owner.OwnsPaste()) {
		s.Paste(s.OnText)
	}
}

// LeadsSomewhere reports whether a page's address is more than the game's own.
func LeadsSomewhere(address string) bool {
	link, ok := client.ParseLink(address)
	return replays.HasCode(address) || wire.IsLink(address) || ok && !link.Bare()
}

// LinkInFile returns the link to a room, a published level or a server's run that a note or a shortcut holds, or "".
func LinkInFile(data []byte) (string, error) {
	const mostAddresses = 200
	text, plain := replays.TextInFile(data)
	links := slices.DeleteFunc(replays.FindAddresses(text, mostAddresses), func(a string) bool { return !LeadsSomewhere(a) })
	switch links = slices.Compact(links); {
	case len(links) > 1:
		return "", errors.New("there is more than one link; open them one at a time")
	case len(links) == 1:
		return links[0], nil
	case plain && wire.IsLink(text):
		return text, nil
	}
	return "", nil
}
