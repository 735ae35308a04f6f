package export

import (
	"context"
	"errors"
	"io"
)

var errNoVideo = errors.New("a browser cannot make an .mp4")

func findFFmpeg() error { return errNoVideo }

func (*Export) encodeVideo(context.Context, io.Writer) error { return errNoVideo }
