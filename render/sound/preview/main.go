// Command preview writes one effect, or one time round a song, to standard
// output as a WAV file, for listening to while editing the sources:
//
//	go run ./render/sound/preview grove > grove.wav
package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"slices"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/render/sound/synth"
)

// effectSeconds is enough for the longest effect and its reverb.
const effectSeconds = 3

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:], os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(args []string, out io.Writer) error {
	if len(args) != 1 {
		return errors.New("usage: preview NAME > FILE.wav")
	}
	library, err := synth.Load(assets.Sound)
	if err != nil {
		return err
	}
	mixer := new(synth.Mixer)
	mixer.SetVolumes(1, 1)
	if song := library.Songs[args[0]]; song != nil {
		mixer.SetSong(song)
		return writeWAV(out, mixer, song.Seconds())
	}
	if effect := library.Effects[args[0]]; effect != nil {
		mixer.Play(effect, 1, 0)
		return writeWAV(out, mixer, effectSeconds)
	}
	return fmt.Errorf("%q is neither a song %v nor an effect %v",
		args[0], slices.Sorted(maps.Keys(library.Songs)), slices.Sorted(maps.Keys(library.Effects)))
}

// wavHeader is all that comes before the samples in a WAV file.
type wavHeader struct {
	riff                [4]byte
	riffBytes           uint32
	waveFormat          [8]byte
	formatBytes         uint32
	encoding, channels  uint16
	frameRate, byteRate uint32
	frameBytes, bits    uint16
	_                   uint16 // the format has no extension
	data                [4]byte
	dataBytes           uint32
}

func writeWAV(out io.Writer, samples io.Reader, seconds float64) error {
	const floatEncoding = 3
	size := uint32(seconds*synth.SampleRate) * synth.FrameBytes
	header := wavHeader{
		riff: [4]byte([]byte("RIFF")), riffBytes: 38 + size,
		waveFormat: [8]byte([]byte("WAVEfmt ")), formatBytes: 18,
		encoding: floatEncoding, channels: 2,
		frameRate: synth.SampleRate, byteRate: synth.SampleRate * synth.FrameBytes,
		frameBytes: synth.FrameBytes, bits: 32,
		data: [4]byte([]byte("data")), dataBytes: size,
	}
	if err := binary.Write(out, binary.LittleEndian, header); err != nil {
		return err
	}
	_, err := io.CopyN(out, samples, int64(size))
	return err
}
