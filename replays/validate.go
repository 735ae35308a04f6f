package replays

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/ghostline-game/ghostline/domain"
)

// Limits on files, beyond those that domain sets on levels and runs.
const (
	MaxFileSize  = 16 << 20  // bytes of a .replay
	MaxJSONSize  = 200 << 20 // bytes of a command list, or of a replay as JSON
	MaxPlaybacks = 1024      // ghosts at once

	maxLevelSize    = 2 << 20  // bytes, unpacked
	maxTuningSize   = 16 << 10 // bytes, unpacked
	maxTuningValues = 1024
)

// Validate reports why the replay could not be a recorded run. It does not
// simulate: that is [Verify].
func (r *Replay) Validate() error {
	if err := r.Tuning.Validate(); err != nil {
		return err
	}
	return r.validateRun()
}

// validateRun is Validate without the Tuning, which Decode checks once for all
// the files that share it.
func (r *Replay) validateRun() error {
	for _, check := range []func(*Replay) error{validateHeader, validateResult, validateCommands, validateHashes} {
		if err := check(r); err != nil {
			return err
		}
	}
	return nil
}

func validateVersion(version int) error {
	switch {
	case version > Version:
		return fmt.Errorf("%w: its format is %d and this build reads up to %d", ErrNewer, version, Version)
	case version < 1:
		return fmt.Errorf("there is no format %d", version)
	}
	return nil
}

func validateHeader(r *Replay) error {
	if r.Course == nil {
		return errors.New("there is no level")
	}
	if least := versionFor(&r.Setup); r.Version >= 1 && r.Version < least {
		return fmt.Errorf("a costume, or a level with a look, pieces, waits or wires, needs format %d, not %d", least, r.Version)
	}
	err := cmp.Or(validateVersion(r.Version), validateRunnerCount(len(r.Runners)),
		validateName("the build", r.Build), validateName("the level id", r.BuiltIn))
	for _, runner := range r.Runners {
		if runner.Driver > Script {
			return fmt.Errorf("%v is unknown", runner.Driver)
		}
		err = cmp.Or(err, validateName("a runner's name", runner.Name))
	}
	return err
}

func validateRunnerCount(count int) error {
	if count < 1 || count > domain.MaxRunners {
		return fmt.Errorf("there are %d runners; the limit is 1 to %d", count, domain.MaxRunners)
	}
	return nil
}

func validateName(what, name string) error {
	if !utf8.ValidString(name) {
		return fmt.Errorf("%s is not valid UTF-8", what)
	}
	if length := utf8.RuneCountInString(name); length > domain.MaxNameLength {
		return fmt.Errorf("%s has %d characters; the limit is %d", what, length, domain.MaxNameLength)
	}
	return nil
}

func validateTicks(what string, ticks domain.Tick) error {
	if ticks < 0 || ticks > domain.MaxTicks {
		return fmt.Errorf("%s is %d ticks; the limit is 0 to %d (6 hours)", what, ticks, domain.MaxTicks)
	}
	return nil
}

func validateResult(r *Replay) error {
	for actor, time := range r.Result.Times {
		if time != 0 && actor >= len(r.Runners) {
			return fmt.Errorf("there is a time for actor %d, who is not in the run", actor)
		}
		if err := validateTicks("a time", time); err != nil {
			return err
		}
	}
	return validateTicks("the run", r.Result.Ticks)
}

func validateCommandCount(count int) error {
	if count > domain.MaxCommands {
		return fmt.Errorf("there are %d commands; the limit is %d", count, domain.MaxCommands)
	}
	return nil
}

func validateCommands(r *Replay) error {
	end := r.Result.Ticks
	if r.Result.Interrupted {
		end++
	}
	for i := range r.Commands {
		c := &r.Commands[i]
		switch err := c.Validate(); {
		case err != nil:
			return fmt.Errorf("command %d: %w", i+1, err)
		case int(c.Actor) >= len(r.Runners):
			return fmt.Errorf("the command at tick %d is for actor %d, who is not in the run", c.Tick, c.Actor)
		case c.Tick >= end:
			return fmt.Errorf("the command at tick %d is past the end of a run of %d ticks", c.Tick, r.Result.Ticks)
		case i > 0 && r.Commands[i-1].Tick >= c.Tick && r.Commands[i-1].Compare(*c) >= 0:
			return fmt.Errorf("the %v command of actor %d at tick %d is doubled or out of order", c.Kind, c.Actor, c.Tick)
		}
	}
	return validateCommandCount(len(r.Commands))
}

func validateHashes(r *Replay) error {
	ticks := int(r.Result.Ticks)
	switch {
	case len(r.Hashes) != ticks/HashEvery:
		return fmt.Errorf("a run of %d ticks has %d stored hashes, not %d", ticks, ticks/HashEvery, len(r.Hashes))
	case r.Traced() && len(r.Trace) != ticks+1:
		return fmt.Errorf("a run of %d ticks has %d trace entries, not %d", ticks, ticks+1, len(r.Trace))
	case slices.ContainsFunc(r.Hashes, func(hash uint32) bool { return hash>>(8*shortHashSize) != 0 }):
		return fmt.Errorf("a stored hash is longer than %d bits", 8*shortHashSize)
	}
	for tick, entry := range r.Trace {
		if !entry.valid() {
			return fmt.Errorf("the trace entry of tick %d is malformed", tick)
		}
	}
	return nil
}
