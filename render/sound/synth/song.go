package synth

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	beatsPerBar = 4
	softGain    = 0.5 // of a drum hit written as o
)

// Song is a loop of notes.
type Song struct {
	notes  []timedNote // in order of start
	blocks int
}

type timedNote struct {
	note
	start int // in blocks
}

// Seconds returns the length of one time round the loop.
func (s *Song) Seconds() float64 { return float64(s.blocks) * blockSeconds }

// part is some bars for one instrument.
type part struct {
	instrument *Patch
	notes      []writtenNote
	held       int // how many of the last notes a - would lengthen
	bars       int
}

// writtenNote is timed in bars from the start of its part.
type writtenNote struct{ start, length, semitones, gain float64 }

// score is a song while it is being read.
type score struct {
	instruments map[string]*Patch
	parts       map[string]*part
	open        *part // the part that takes the next line of bars
	tempo       float64
	bars        int
	song        Song
}

// ParseSong reads a song for the given instruments. Errors name the file and line.
func ParseSong(file, text string, instruments map[string]*Patch) (*Song, error) {
	s := score{instruments: instruments, parts: map[string]*part{}}
	if err := eachLine(file, text, s.read); err != nil {
		return nil, err
	}
	if s.bars == 0 {
		return nil, fmt.Errorf(`%s: the song has no "play" line`, file)
	}
	slices.SortStableFunc(s.song.notes, func(a, b timedNote) int { return cmp.Compare(a.start, b.start) })
	s.song.blocks = s.blocksIn(float64(s.bars))
	return &s.song, nil
}

func (s *score) blocksIn(bars float64) int { return blocksIn(bars * beatsPerBar * 60 / s.tempo) }

func (s *score) read(words []string) error {
	switch words[0] {
	case "tempo":
		if s.tempo != 0 {
			return errors.New("the tempo is set twice")
		}
		return setting{&s.tempo, 30, 300}.set("tempo", strings.Join(words[1:], " "))
	case "part":
		return s.openPart(words[1:])
	case "|":
		if s.open == nil {
			return errors.New(`bars need a "part NAME INSTRUMENT" line above them`)
		}
		return s.open.readBars(words[1:])
	case "play":
		s.open = nil
		return s.play(words[1:])
	}
	return fmt.Errorf("a line starts with tempo, part, play or |, not %q", words[0])
}

func (s *score) openPart(words []string) error {
	switch {
	case len(words) != 2:
		return errors.New(`write a part as "part NAME INSTRUMENT"`)
	case s.parts[words[0]] != nil:
		return fmt.Errorf("part %q is defined twice", words[0])
	case s.instruments[words[1]] == nil:
		return fmt.Errorf("unknown instrument %q", words[1])
	}
	s.open = &part{instrument: s.instruments[words[1]]}
	s.parts[words[0]] = s.open
	return nil
}

// play appends a section as long as its longest part. The shorter ones repeat.
func (s *score) play(names []string) error {
	if s.tempo == 0 || len(names) == 0 {
		return errors.New("play needs a tempo above it and at least one part")
	}
	bars := 0
	for _, name := range names {
		if s.parts[name] == nil || s.parts[name].bars == 0 {
			return fmt.Errorf("there are no bars above for part %q", name)
		}
		bars = max(bars, s.parts[name].bars)
	}
	for _, name := range names {
		p := s.parts[name]
		if bars%p.bars != 0 {
			return fmt.Errorf("the %d bars of %q do not fit evenly into the section's %d", p.bars, name, bars)
		}
		for bar := 0; bar < bars; bar += p.bars {
			for _, n := range p.notes {
				s.song.notes = append(s.song.notes, timedNote{
					note:  note{patch: p.instrument, semitones: n.semitones, gain: n.gain, length: s.blocksIn(n.length)},
					start: s.blocksIn(float64(s.bars+bar) + n.start),
				})
			}
		}
	}
	s.bars += bars
	return nil
}

// readBars reads bars that each end with |. A bar's words share its time equally.
func (p *part) readBars(words []string) error {
	for len(words) > 0 {
		steps := slices.Index(words, "|")
		if steps < 0 {
			return errors.New("the last bar must end with |")
		}
		// Other counts are nearly always a miscounted bar.
		if !slices.Contains([]int{1, 2, 3, 4, 6, 8, 12, 16, 24, 32}, steps) {
			return fmt.Errorf("bar %d has %d steps: use 1, 2, 3, 4, 6, 8, 12, 16, 24 or 32", p.bars+1, steps)
		}
		length := 1 / float64(steps)
		for i, word := range words[:steps] {
			if err := p.readStep(word, writtenNote{start: float64(p.bars) + float64(i)*length, length: length, gain: 1}); err != nil {
				return err
			}
		}
		p.bars++
		words = words[steps+1:]
	}
	return nil
}

func (p *part) readStep(word string, n writtenNote) error {
	before := len(p.notes)
	switch word {
	case "-":
		if p.held == 0 {
			return errors.New("- has no note before it to hold")
		}
		for i := before - p.held; i < before; i++ {
			p.notes[i].length += n.length
		}
		return nil
	case ".":
	case "o":
		n.gain = softGain
		fallthrough
	case "x":
		p.notes = append(p.notes, n)
	default:
		for name := range strings.SplitSeq(word, "+") {
			var err error
			if n.semitones, err = parseNote(name); err != nil {
				return err
			}
			p.notes = append(p.notes, n)
		}
	}
	p.held = len(p.notes) - before
	return nil
}
