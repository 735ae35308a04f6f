// Package online is the game's side of a server: choosing one, the player there, its
// boards, and publishing. Nothing here holds up a frame, and whatever a server says is untrusted.
package online

import (
	"context"
	"errors"

	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Plain makes a server's name for something one short line.
func Plain(text string) string { return safe.Cut(text, 64) }

// Explain says why a request failed, in a sentence or two.
func Explain(err error) string {
	switch reason := protocol.ReasonOf(err); {
	case reason == protocol.UpdateClient && transfer.InBrowser:
		return "The server runs a later release. Reload the page to update the game. Your records will wait."
	case reason == protocol.UpdateClient:
		return "The server runs a later release. Update the game to use it. Your records will wait."
	case reason == protocol.Unknown:
		return "The server does not know you. Join it again, under Race, Online."
	case errors.Is(err, client.ErrUnreachable):
		return "The server cannot be reached just now."
	}
	return describe.Sentence(err.Error())
}

// waiting is a dialog that stands in for an answer.
type waiting struct {
	title  string
	age    int
	cancel func()
	then   func() // set once the answer is here
}

var (
	waitingBar  = menu.Bar{{Action: input.MenuBack, Text: "Cancel"}}
	waitingBody = ui.DialogBody(240, 2*ui.RowHeight)
)

// Await does some work while the player waits or cancels. A failure is told in a dialog.
func Await[T any](s *stage.Stage, title string, work func(context.Context) (T, error), done func(T)) {
	attempt(s, title, work, func(answer T, err error) {
		if err != nil {
			tellFailure(s, err)
		} else {
			done(answer)
		}
	})
}

func tellFailure(s *stage.Stage, err error) { menu.Tell(s, "That did not work", Explain(err)) }

// attempt is Await for a caller that deals with failure.
func attempt[T any](s *stage.Stage, title string, work func(context.Context) (T, error), done func(T, error)) {
	w := &waiting{title: title}
	w.cancel = stage.Search(s, work, func(answer T, err error) { w.then = func() { done(answer, err) } })
	s.Push(w)
}

// command is Await for a request with no answer.
func command(s *stage.Stage, title string, work func(context.Context) error, done func()) {
	Await(s, title, func(ctx context.Context) (struct{}, error) { return struct{}{}, work(ctx) }, func(struct{}) { done() })
}

func (*waiting) Overlay() {}

func (w *waiting) Leave(*stage.Stage) { w.cancel() }

func (w *waiting) Update(s *stage.Stage) {
	if w.age++; w.then != nil {
		s.Pop()
		w.then()
	} else if waitingBar.Back(s) {
		s.Pop()
	}
}

// Draw leaves a quick answer no dialog to flash.
func (w *waiting) Draw(s *stage.Stage) {
	if w.age > 15 {
		s.UI.Dialog(w.title, waitingBody)
		DrawWaiting(s, waitingBody, nil)
		waitingBar.Draw(s)
	}
}
