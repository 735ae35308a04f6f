package sound

import (
	"io"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/ghostline-game/ghostline/render/sound/synth"
)

// Sound waits in two buffers of bufferMillis each: oto's and the device's.
// Oto's must not be the smaller, or a device that asks for a whole buffer at
// once gets a gap.
const (
	bufferMillis   = 25
	bytesPerMillis = synth.SampleRate / 1000 * synth.FrameBytes
	chunkBytes     = 4 * bytesPerMillis
)

// openDevice waits for the process's one sound device. It goes to oto directly
// because Ebitengine's audio package ends the game when there is no device.
var openDevice = sync.OnceValues(func() (*oto.Context, error) {
	hushDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      synth.SampleRate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      bufferMillis * time.Millisecond,
		ApplicationName: "Ghostline",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return device, device.Err()
})

// play sends source to the device until it ends or the result is dropped.
func play(device *oto.Context, source io.Reader) *oto.Player {
	output := device.NewPlayer(source)
	output.SetBufferSize(bufferMillis * bytesPerMillis)
	output.Play()
	return output
}
