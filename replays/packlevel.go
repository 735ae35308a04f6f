package replays

import (
	"fmt"

	"github.com/ghostline-game/ghostline/domain"
)

var (
	courses  = cache[*domain.Course]{limit: maxLevelSize, parse: parseCourse}
	levelIDs = cache[domain.LevelID]{limit: maxLevelSize, parse: parseLevelID}
)

// How many fields a level has. It stops after the last that it needs.
const (
	levelFields = 11 + iota
	withPieces
	withLook
)

func fieldsOf(l *domain.Level) int {
	if l.Look != (domain.Look{}) {
		return withLook
	}
	return levelFields + min(len(l.Fixtures), 1)
}

func packLevel(l *domain.Level) []byte {
	w, fields := newWriter(), fieldsOf(l)
	w.fields(fields)
	w.key("name").text(l.Name)
	w.key("author").text(l.Author)
	w.key("theme").text(l.Theme)
	w.key("seed").word(l.Seed)
	w.key("width").number(l.Width)
	w.key("height").number(l.Height)
	w.key("tiles").bytes(convertAll[byte](l.Tiles))
	w.key("platforms").movers(l.Platforms)
	w.key("saws").movers(l.Saws)
	w.key("signs").list(len(l.Signs))
	for _, sign := range l.Signs {
		w.list(2)
		w.cell(sign.At)
		w.text(sign.Text)
	}
	w.key("medals").ticks([]domain.Tick{l.Medals.Bronze, l.Medals.Silver, l.Medals.Gold, l.Medals.Ace})
	if fields >= withPieces {
		w.key("pieces").fixtures(l.Fixtures)
	}
	if fields >= withLook {
		w.key("look").list(3)
		w.text(l.Look.Light)
		w.text(l.Look.Weather)
		w.text(l.Look.Landmark)
	}
	return pack(w.buffer.Bytes())
}

// courseOf returns known, which may be nil, if a packed level has its identity, and else the level's own Course.
func courseOf(packed []byte, known *domain.Course) (*domain.Course, error) {
	if known != nil {
		if id, err := levelIDs.get(packed); err == nil && id == IdentityOf(known) {
			return known, nil
		}
	}
	return courses.get(packed)
}

func parseCourse(data []byte) (*domain.Course, error) {
	level, err := parseLevel(data)
	if err != nil {
		return nil, err
	}
	return domain.NewCourse(level)
}

func parseLevelID(data []byte) (domain.LevelID, error) {
	level, err := parseLevel(data)
	if err == nil {
		err = level.Validate()
	}
	if err != nil {
		return domain.LevelID{}, err
	}
	return level.ID(), nil
}

func parseLevel(data []byte) (*domain.Level, error) {
	r, l := newReader(data), new(domain.Level)
	r.field = "fields"
	fields := r.length(r.decoder.DecodeMapLen, MaxFileSize)
	if fields > withLook {
		return nil, fmt.Errorf("%w: the level has fields that this build lacks", ErrNewer)
	}
	r.expect(fields, max(fields, levelFields))
	l.Name = r.key("name").text()
	l.Author = r.key("author").text()
	l.Theme = r.key("theme").text()
	l.Seed = r.key("seed").word()
	l.Width = r.key("width").number()
	l.Height = r.key("height").number()
	l.Tiles = convertAll[domain.Tile](r.key("tiles").bytes())
	l.Platforms = r.key("platforms").movers()
	l.Saws = r.key("saws").movers()
	for range r.key("signs").list(domain.MaxSigns) {
		r.tuple(2)
		l.Signs = append(l.Signs, domain.Sign{At: r.cell(), Text: r.text()})
	}
	r.key("medals").tuple(4)
	l.Medals = domain.Medals{Bronze: r.tick(), Silver: r.tick(), Gold: r.tick(), Ace: r.tick()}
	if fields >= withPieces {
		l.Fixtures = r.key("pieces").fixtures()
	}
	if fields >= withLook {
		r.key("look").tuple(3)
		l.Look = domain.Look{Light: r.text(), Weather: r.text(), Landmark: r.text()}
	}
	return l, r.close()
}

func convertAll[To, From ~byte](from []From) []To {
	to := make([]To, len(from))
	for i, b := range from {
		to[i] = To(b)
	}
	return to
}

// A mover has a wire and waits after its path only if it needs them.
const plainMoverFields, moverFields = 3, 5

func (w *writer) movers(movers []domain.Mover) {
	w.list(len(movers))
	for _, m := range movers {
		fields := moverFields
		if m.Plain() {
			fields = plainMoverFields
		}
		w.list(fields)
		w.number(m.Width)
		w.number(m.Speed)
		w.list(len(m.Path))
		for _, c := range m.Path {
			w.cell(c)
		}
		if fields == moverFields {
			w.number(int(m.Wire))
			w.ticks(waitsOf(m))
		}
	}
}

func (r *reader) movers() (movers []domain.Mover) {
	for range r.list(domain.MaxPieces) {
		fields := r.list(moverFields)
		m := domain.Mover{Width: r.number(), Speed: r.number()}
		for range r.list(domain.MaxPathPoints) {
			m.Path = append(m.Path, r.cell())
		}
		if fields != plainMoverFields {
			r.expect(fields, moverFields)
			m.Wire = domain.Wire(r.number())
			for range r.list(domain.MaxPathPoints) {
				m.Waits = append(m.Waits, r.tick())
			}
		}
		movers = append(movers, m)
	}
	return movers
}

// waitsOf is empty for a mover that never waits, however it says so.
func waitsOf(m domain.Mover) []domain.Tick {
	if m.Pauses() {
		return m.Waits
	}
	return nil
}

func (w *writer) cell(c domain.Cell) {
	w.list(2)
	w.number(c.Col)
	w.number(c.Row)
}

func (r *reader) cell() domain.Cell {
	r.tuple(2)
	return domain.Cell{Col: r.number(), Row: r.number()}
}

func (w *writer) ticks(ticks []domain.Tick) {
	w.list(len(ticks))
	for _, tick := range ticks {
		w.number(int(tick))
	}
}

func (r *reader) tick() domain.Tick { return domain.Tick(r.number()) }
