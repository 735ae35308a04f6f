package sound

import (
	"io"
	"runtime"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/ghostline-game/ghostline/render/sound/synth"
)

const (
	bytesPerMillis = synth.SampleRate / 1000 * synth.FrameBytes
	chunkBytes     = 4 * bytesPerMillis
)

// deviceBuffer is how much sound the system is asked to hold. PulseAudio grows
// it to twice this for a device with large blocks. On macOS and in browsers oto
// states that less than its own default is too little.
func deviceBuffer() time.Duration {
	if runtime.GOOS == "darwin" || runtime.GOOS == "js" {
		return 0
	}
	return 32 * time.Millisecond
}

// openDevice waits for the process's one sound device. It goes to oto directly
// because Ebitengine's audio package ends the game when there is no device.
var openDevice = sync.OnceValues(func() (*oto.Context, error) {
	hushDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      synth.SampleRate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      deviceBuffer(),
		ApplicationName: "Ghostline",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	pauseWhileHidden(device)
	return device, device.Err()
})

// play sends source to the device until it ends.
func play(device *oto.Context, source io.Reader) *oto.Player {
	f := &feed{source: source}
	f.output = device.NewPlayer(f)
	f.output.Play()
	return f.output
}

// feed is a source that keeps its oto player's buffer at the size of a reserve.
// Oto calls Read whenever the buffer holds less than that.
type feed struct {
	source  io.Reader
	output  *oto.Player
	reserve reserve
}

func (f *feed) Read(buffer []byte) (int, error) {
	n, err := f.source.Read(buffer)
	f.output.SetBufferSize(f.reserve.refill(f.output.BufferedSize(), n))
	return n, err
}
