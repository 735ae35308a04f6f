package stage

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
)

// takeOpened treats files that the system asks the game to open as dropped on the window.
func (s *Stage) takeOpened() {
	select {
	case paths := <-s.Opened:
		Go(s, func(context.Context) (drop, error) {
			return readEach(len(paths), func(i int) (Dropped, error) {
				data, err := s.Home.Read(paths[i], MaxDroppedMB<<20)
				return Dropped{filepath.Base(paths[i]), paths[i], data}, err
			})
		}, s.receive)
	default:
	}
}

// ChooseFile has the player choose a file in a browser, and treats it as dropped on the window.
func (s *Stage) ChooseFile() {
	Search(s, func(ctx context.Context) (drop, error) {
		file, err := transfer.ChooseFile(ctx, MaxDroppedMB<<20)
		if errors.Is(err, context.Canceled) {
			return drop{}, nil
		}
		return readEach(1, func(int) (Dropped, error) { return Dropped{Name: file.Name, Data: file.Data}, err })
	}, s.receive)
}
