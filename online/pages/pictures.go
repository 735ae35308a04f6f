package pages

import (
	"bytes"
	"image"
	"image/png"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/pages/picture"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/online/server"
)

const (
	// workPerPicture is in the unit of a [league.Budget].
	workPerPicture = 250_000
	// maxKeptPicture is the bytes of the largest file that is remembered.
	maxKeptPicture = 256 << 10
)

var painters = map[string]func(*domain.Level) *image.RGBA{"card.png": picture.Card, "map.png": picture.Map}

// pictures are painted one at a time, so that they never take more than one core from the boards.
type pictures struct {
	kept *lru.Cache[string, []byte]
	turn chan struct{}
}

func newPictures() pictures { return pictures{newCache[[]byte](256), make(chan struct{}, 1)} }

func (p *site) picture(v *visit) error {
	name := v.PathValue("picture")
	if painters[name] == nil {
		return errNothing
	} else if err := v.afford(server.WorkPerRow); err != nil {
		return err
	}
	s, err := p.find(v, protocol.Level(v.PathValue("level")))
	if err != nil {
		return err
	}
	key := string(s.Key) + "/" + name
	file, found := p.pictures.kept.Get(key)
	if !found {
		if file, err = p.paint(v, key, s, painters[name]); err != nil {
			return err
		}
	}
	return v.send(staticFile{"image/png", file}, "private, max-age=3600")
}

func (p *site) paint(v *visit, key string, s *subject, painter func(*domain.Level) *image.RGBA) ([]byte, error) {
	select {
	case p.pictures.turn <- struct{}{}:
		defer func() { <-p.pictures.turn }()
	case <-v.Context().Done():
		return nil, v.Context().Err()
	}
	if file, found := p.pictures.kept.Get(key); found { // by whoever had the turn before
		return file, nil
	} else if err := v.afford(workPerPicture); err != nil {
		return nil, err
	}
	level, err := s.level()
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if err = png.Encode(&file, painter(level)); err == nil && file.Len() <= maxKeptPicture {
		p.pictures.kept.Add(key, file.Bytes())
	}
	return file.Bytes(), err
}
