package stage

import (
	"context"
	"path/filepath"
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
