package wire

import (
	"encoding/binary"
	"math"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/replays"
)

// Ping asks a room the time. It comes back with the Answer filled in.
type Ping struct{ Asked, Answer time.Duration }

// Bytes is the message.
func (p Ping) Bytes() []byte {
	return binary.AppendUvarint(binary.AppendUvarint([]byte{byte(KindPing)}, uint64(p.Asked)), uint64(p.Answer))
}

// ReadPing reads a message of KindPing.
func ReadPing(message []byte) (Ping, error) {
	const longest = math.MaxInt64 / 8 // sums of a few cannot overflow
	r := newReader(KindPing, message)
	p := Ping{time.Duration(r.number(longest)), time.Duration(r.number(longest))}
	return p, r.close()
}

// Input is a peer's, with the Number of its Round, since one may end while it is on its way.
type Input struct {
	Round int
	rollback.Input
}

// Bytes is the message.
func (in Input) Bytes() []byte {
	return appendCommands(appendTick(binary.AppendUvarint([]byte{byte(KindInput)}, uint64(in.Round)), in.Through), in.Commands)
}

// ReadInput reads a message of KindInput.
func ReadInput(message []byte) (in Input, err error) {
	r := newReader(KindInput, message)
	in.Round, in.Through, in.Commands = int(r.number(math.MaxInt32)), r.tick(), r.commands()
	return in, r.close()
}

// NewsBytes is the message for some News.
func NewsBytes(news rollback.News) []byte {
	data := appendTick(appendTick(append(make([]byte, 0, 32), byte(KindNews)), news.Heard), news.Confirmed)
	data = binary.AppendUvarint(data, withFlag(uint64(news.Hash), news.Ended))
	for _, tick := range news.Left {
		data = appendTick(data, tick)
	}
	return appendCommands(data, news.Placed)
}

// ReadNews reads a message of KindNews.
func ReadNews(message []byte) (news rollback.News, err error) {
	r := newReader(KindNews, message)
	news.Heard, news.Confirmed = r.tick(), r.tick()
	hash, ended := r.flagged(math.MaxUint32)
	news.Hash, news.Ended = uint32(hash), ended
	for i := range news.Left {
		news.Left[i] = r.tick()
	}
	news.Placed = r.commands()
	return news, r.close()
}

// Stretches are in order of their members.
type Stretches struct {
	Round int
	List  []Stretch
}

// Bytes is the message.
func (s Stretches) Bytes() []byte {
	data, last := binary.AppendUvarint([]byte{byte(KindStretches)}, uint64(s.Round)), MemberID(0)
	for _, stretch := range s.List {
		data = binary.AppendUvarint(data, withFlag(uint64(stretch.Member-last), stretch.Restart))
		data, last = replays.AppendCommands(appendTick(data, stretch.Ticks), 0, stretch.Commands), stretch.Member
	}
	return data
}

// ReadStretches reads a message of KindStretches.
func ReadStretches(message []byte) (s Stretches, err error) {
	r, last := newReader(KindStretches, message), MemberID(0)
	for s.Round = int(r.number(math.MaxInt32)); len(r.rest) > 0 && !r.failed && len(s.List) < MaxMembers; {
		gap, restart := r.flagged(uint64(math.MaxInt32 - last))
		last += MemberID(gap)
		s.List = append(s.List, Stretch{last, restart, r.tick(), r.commandsFrom(0)})
	}
	return s, r.close()
}

func withFlag(value uint64, flag bool) uint64 {
	if flag {
		return value<<1 | 1
	}
	return value << 1
}

func appendTick(data []byte, tick domain.Tick) []byte {
	return binary.AppendUvarint(data, uint64(tick))
}

// appendCommands ends a message. Having none costs nothing.
func appendCommands(data []byte, commands []domain.Command) []byte {
	if len(commands) == 0 {
		return data
	}
	return replays.AppendCommands(appendTick(data, commands[0].Tick), commands[0].Tick, commands)
}

// reader gives zeros once it has failed.
type reader struct {
	rest   []byte
	failed bool
}

func newReader(kind Kind, message []byte) reader {
	return reader{message[min(len(message), 1):], KindOf(message) != kind}
}

func (r *reader) number(limit uint64) uint64 {
	value, size := binary.Uvarint(r.rest)
	if r.failed = r.failed || size <= 0 || value > limit; r.failed {
		return 0
	}
	r.rest = r.rest[size:]
	return value
}

func (r *reader) flagged(limit uint64) (value uint64, flag bool) {
	both := r.number(withFlag(limit, true))
	return both >> 1, both&1 == 1
}

func (r *reader) tick() domain.Tick { return domain.Tick(r.number(uint64(domain.MaxTicks))) }

func (r *reader) commands() []domain.Command {
	if len(r.rest) == 0 {
		return nil
	}
	return r.commandsFrom(r.tick())
}

func (r *reader) commandsFrom(tick domain.Tick) []domain.Command {
	commands, rest, err := replays.CutCommands(r.rest, tick)
	r.rest, r.failed = rest, r.failed || err != nil
	return commands
}

func (r *reader) close() error {
	if r.failed || len(r.rest) > 0 {
		return ErrMalformed
	}
	return nil
}
