package sound

import (
	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/sound/synth"
)

// Recording is a Player with no device, whose time passes a tick at a time.
type Recording struct{ Player }

// NewRecording returns one at some volumes, each from 0 to 1.
func NewRecording(music, effects float64) *Recording {
	library, err := synth.Load(assets.Sound)
	if err != nil {
		panic("sound: the embedded sounds are damaged: " + err.Error())
	}
	r := &Recording{Player{music: music, effects: effects}}
	r.start(library)
	return r
}

// AppendTick appends the sound of the next tick, as [synth.Mixer.Read] gives it.
func (r *Recording) AppendTick(sound []byte) []byte {
	var tick [synth.SampleRate / domain.TicksPerSecond * synth.FrameBytes]byte
	r.mu.Lock()
	defer r.mu.Unlock()
	_, _ = r.mixer.Read(tick[:]) // it never fails
	return append(sound, tick[:]...)
}
