package replays

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// AppendCommands appends a few sorted commands, none before a tick, packed as a
// code packs them. It is for runs that are sent while they are played.
func AppendCommands(dst []byte, from domain.Tick, commands []domain.Command) []byte {
	w := bitWriter{data: dst, used: 8 * len(dst)}
	w.commands(from, commands)
	return w.data
}

// CutCommands reads what AppendCommands wrote, and returns the bytes after it.
// The commands are in order of their ticks, and are otherwise unchecked.
func CutCommands(data []byte, from domain.Tick) (commands []domain.Command, rest []byte, err error) {
	r := bitReader{data: data}
	commands = r.commands(from)
	return commands, data[(r.used+7)/8:], r.err
}

// Since is the commands that the run has played from a tick on.
func (r *Recorder) Since(tick domain.Tick) []domain.Command {
	played := r.past().Commands
	return slices.Clone(played[domain.FirstAt(played, tick):])
}
