// Package sound plays the game's music and effects.
//
// It only reads Events, and nothing it does reaches the simulation. With no
// sound device every call succeeds and nothing is heard.
package sound

import (
	"io"
	"log"
	"sync"

	"github.com/ebitengine/oto/v3"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/render/sound/synth"
)

// Player is the game's sound output. Its methods are safe for concurrent use
// and never wait for the device. The zero Player is silent.
type Player struct {
	mu             sync.Mutex
	music, effects float64
	song           string
	closed         bool

	// These are nil until the device is ready, and for good if there is none.
	library *synth.Library
	mixer   *synth.Mixer
	output  *oto.Player // oto stops a player that nothing refers to
}

// Open returns a Player at full volume at once, and looks for a device in the
// background. Music and volumes set in the meantime apply when it is found.
func Open() *Player {
	p := &Player{music: 1, effects: 1}
	go p.connect()
	return p
}

func (p *Player) connect() {
	device, err := openDevice()
	if err != nil {
		return
	}
	library, err := synth.Load(assets.Sound)
	if err != nil {
		log.Printf("sound is off: %v", err)
		return
	}
	p.start(library)
	output := play(device, stream{p})
	p.mu.Lock()
	defer p.mu.Unlock()
	p.output = output
}

func (p *Player) start(library *synth.Library) {
	p.change(func() { p.library, p.mixer = library, new(synth.Mixer) })
}

// change makes an edit under the lock and passes the result on to the mixer.
func (p *Player) change(edit func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	edit()
	if p.mixer != nil {
		p.mixer.SetVolumes(p.music, p.effects)
		p.mixer.SetSong(p.library.Songs[p.song])
	}
}

// Close stops all sound for good. Later calls on the Player do nothing.
func (p *Player) Close() { p.change(func() { p.closed = true }) }

// SetVolumes sets the volumes of music and effects, each from 0 to 1.
func (p *Player) SetVolumes(music, effects float64) {
	p.change(func() { p.music, p.effects = music, effects })
}

// Music cross-fades to the named loop: "title", or a level's theme. A loop that
// is playing already carries on. A name with no loop, such as "", fades to silence.
func (p *Player) Music(name string) { p.change(func() { p.song = name }) }

// Cue plays an interface sound.
func (p *Player) Cue(cue Cue) { p.play(0, string(cue), 1, 0) }

// Undo stops the sound of an Event that did not happen after all.
func (p *Player) Undo(id int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.mixer != nil {
		p.mixer.Stop(id)
	}
}

func (p *Player) play(id int, effect string, gain, pan float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.mixer == nil {
		return
	}
	if patch := p.library.Effects[effect]; patch != nil {
		p.mixer.PlayAs(id, patch, gain, pan)
	}
}

// stream is the Player as the device sees it.
type stream struct{ player *Player }

// Read mixes at most one chunk, so the game never waits long for the lock.
func (s stream) Read(buffer []byte) (int, error) {
	s.player.mu.Lock()
	defer s.player.mu.Unlock()
	if s.player.closed {
		return 0, io.EOF
	}
	return s.player.mixer.Read(buffer[:min(len(buffer), chunkBytes)])
}
