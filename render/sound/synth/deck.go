package synth

// fadeSeconds is how long one song takes to give way to another.
const fadeSeconds = 0.9

// deck plays one song round and round. Notes ring on across the end of the
// loop, so it has no seam.
type deck struct {
	song      *Song
	now, next int // the block within the loop, and the first note yet to start
	choir     choir
	fade      fader
}

func (d *deck) mix(out *bus) {
	if d.fade.silent() {
		return
	}
	for notes := d.song.notes; d.next < len(notes) && notes[d.next].start <= d.now; d.next++ {
		d.choir.play(notes[d.next].note)
	}
	if d.now++; d.now == d.song.blocks {
		d.now, d.next = 0, 0
	}
	var sound bus
	d.choir.mix(&sound)
	d.fade.apply(&sound, fadeSeconds)
	out.add(&sound)
}

// jukebox cross-fades between songs on two decks.
type jukebox struct {
	decks  [2]deck
	wanted *Song
}

func (j *jukebox) mix(out *bus) {
	j.cue()
	for i := range j.decks {
		j.decks[i].mix(out)
	}
}

// cue fades the wanted song in and any other out. A song that is still audible
// carries on from where it is; a new one waits until a deck has fallen silent.
func (j *jukebox) cue() {
	var free *deck
	playing := j.wanted == nil
	for i := range j.decks {
		d := &j.decks[i]
		switch {
		case d.fade.silent():
			free = d
		case d.song == j.wanted:
			d.fade.target, playing = 1, true
		default:
			d.fade.target = 0
		}
	}
	if !playing && free != nil {
		*free = deck{song: j.wanted, fade: fader{target: 1}}
	}
}
