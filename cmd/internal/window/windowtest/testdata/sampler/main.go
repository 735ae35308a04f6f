// Sampler is a small program on the real stage, with one of everything that the
// harness can drive.
package main

import (
	"context"
	"fmt"
	"image"
	"os"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

type page struct {
	list   menu.List
	name   string
	volume int
}

func newPage(s *stage.Stage) *page {
	p := &page{name: "Zoë"}
	rename := menu.Entry{Amend: true, Title: "Your name", Hint: "Shown on your ghosts.", Check: settings.CheckName, Done: func(name string) { p.name = name }}
	p.list.Area = image.Rect(ui.Margin, ui.Content.Min.Y, 320, ui.Content.Max.Y)
	p.list.Items = []menu.Item{
		menu.Button("Rename", func() { menu.AskText(s, rename) }),
		menu.Button("Rumble", func() { s.Input.Rumble(s.Input.Last(), 0.5, time.Second) }),
		menu.Button("Crash", func() { panic("the crash that was asked for") }),
		menu.Button("Quit", func() { menu.Confirm(s, "Leave?", "The run so far will be lost.", "Leave now", s.Quit) }),
		menu.Slider("Volume", &p.volume, menu.Span{Max: 100, Step: 10, Unit: "%"}, nil),
		menu.Toggle("Fullscreen", &s.Settings.Fullscreen, s.ApplySettings),
	}
	for i := range 100 {
		p.list.Items = append(p.list.Items, menu.Button(fmt.Sprint("Row ", i), nil))
	}
	return p
}

func (p *page) Update(s *stage.Stage) { p.list.Update(s) }

func (p *page) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	s.UI.Header("Sampler", "Hello, "+p.name)
	p.list.Draw(s)
	menu.SelectOrBack.Draw(s)
}

func (*page) Leave(s *stage.Stage) {
	stage.Go(s, func(context.Context) (string, error) {
		time.Sleep(20 * time.Millisecond)
		return "saved on leaving", nil
	}, func(report string, _ error) { fmt.Println(report) })
}

func (*page) Rescue(*stage.Stage) { fmt.Println("rescued") }

func main() {
	s := stage.New(settings.Default(), func(settings.Settings) error { return nil }, &sound.Player{})
	s.Push(newPage(s))
	if err := s.Run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
}
