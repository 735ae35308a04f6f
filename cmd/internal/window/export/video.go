//go:build !js

package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound/synth"
)

// The two runs of ffmpeg, since Windows gives a program only one stream to read. The picture is
// doubled, so that the format's half-size colour planes hold each pixel's own colour.
const (
	pictureArgs = "-f rawvideo -pixel_format rgba -video_size %dx%d -framerate %d -i - " +
		"-vf scale=2*iw:2*ih:flags=neighbor:out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 " +
		"-c:v libx264 -preset veryfast -crf 26 picture.mp4"
	soundArgs = "-i picture.mp4 -f f32le -ar %d -ac 2 -i - -c:v copy -c:a aac -b:a 128k -movflags +faststart whole.mp4"
)

func findFFmpeg() error {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		return errors.New("an .mp4 needs the program ffmpeg, which was not found on the PATH; install it from ffmpeg.org or with your package manager, or export a .gif")
	}
	return nil
}

// encodeVideo works in a folder of its own, so ffmpeg never sees a name that the player chose.
func (e *Export) encodeVideo(ctx context.Context, w io.Writer) error {
	folder, err := os.MkdirTemp("", "ghostline-video-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	var sound bytes.Buffer
	err = ffmpeg(ctx, folder, fmt.Sprintf(pictureArgs, canvas.Width, canvas.Height, e.Rate), func(in io.Writer) error {
		return e.eachFrame(ctx, func(f frame) error {
			sound.Write(f.sound)
			_, err := in.Write(f.pixels.Pix)
			return err
		})
	})
	if err != nil {
		return err
	}
	err = ffmpeg(ctx, folder, fmt.Sprintf(soundArgs, synth.SampleRate), func(in io.Writer) error {
		_, err := sound.WriteTo(in)
		return err
	})
	if err != nil {
		return err
	}
	whole, err := os.Open(filepath.Join(folder, "whole.mp4"))
	if err != nil {
		return err
	}
	defer whole.Close()
	_, err = io.Copy(w, whole)
	return err
}

func ffmpeg(ctx context.Context, folder, args string, feed func(io.Writer) error) error {
	var said strings.Builder
	cmd := exec.CommandContext(ctx, "ffmpeg", strings.Fields("-loglevel error "+args)...)
	cmd.Dir, cmd.Stderr = folder, &said
	in, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	fed := cmp.Or(feed(in), in.Close())
	if err := cmd.Wait(); err != nil {
		reason, _, _ := strings.Cut(strings.TrimSpace(said.String()), "\n")
		return fmt.Errorf("ffmpeg failed: %s", cmp.Or(reason, err.Error()))
	}
	return fed
}
