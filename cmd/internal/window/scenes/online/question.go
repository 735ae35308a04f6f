package online

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
)

// question is a dialog about one server. It closes if a link leads to another, which its answers would act on.
type question struct {
	stage.Scene
	server string
}

// ask is [menu.Ask] about the chosen server.
func ask(s *stage.Stage, title, text string, answers ...menu.Item) {
	menu.Ask(s, title, text, answers...)
	s.Replace(&question{s.Top(), s.Server()})
}

// confirm is [menu.Confirm] about the chosen server.
func confirm(s *stage.Stage, title, text, verb string, do func()) {
	menu.Confirm(s, title, text, verb, do)
	s.Replace(&question{s.Top(), s.Server()})
}

func (*question) Overlay() {}

func (q *question) Update(s *stage.Stage) {
	if s.Server() != q.server {
		s.Pop()
	} else {
		q.Scene.Update(s)
	}
}
