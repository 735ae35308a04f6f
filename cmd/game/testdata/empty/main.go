// Command empty opens a window of the game's size and draws one colour in it.
// The start-up benchmark compares the game with it.
package main

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type empty struct{}

func (empty) Update() error              { return nil }
func (empty) Draw(screen *ebiten.Image)  { screen.Fill(color.Black) }
func (empty) Layout(_, _ int) (int, int) { return 640, 360 }

func main() {
	ebiten.SetWindowSize(1280, 720)
	if err := ebiten.RunGame(empty{}); err != nil {
		log.Fatal(err)
	}
}
