package league

import (
	"cmp"
	"encoding/base64"
	"slices"

	"github.com/ghostline-game/ghostline/online/likeness"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// A marathon has no code, so its file is stored in the place of one, as base 64.

func spellMarathon(m *replays.Marathon) (string, error) {
	file, err := replays.EncodeMarathon(m)
	if err != nil {
		return "", protocol.Refuse(protocol.TooLarge, "%v", err)
	}
	return base64.StdEncoding.EncodeToString(file), nil
}

func marathonFile(stored string) []byte {
	file, _ := base64.StdEncoding.DecodeString(stored) // what is damaged fails its checksum
	return file
}

func (l *League) proveMarathon(name string, file []byte, budget Budget) (proof, error) {
	// A small file can unpack to the longest marathon, so that is paid for first.
	const workToUnpack = 1_000_000
	if err := budget.spend(workToUnpack); err != nil {
		return proof{}, err
	}
	m, err := replays.DecodeMarathon(file)
	if err != nil {
		return proof{}, unreadable(err)
	}
	c := l.byKey[protocol.Marathon.Key(m.ID)]
	if c == nil {
		return proof{}, protocol.Refuse(protocol.Ineligible, "this server has no marathon %.40q", m.ID)
	}
	for _, tries := range m.Levels {
		level, own := l.shippedVersion(tries.Finish().Course)
		if level == nil {
			return proof{}, protocol.Refuse(protocol.Ineligible, "the marathon has a level that is not built in, or whose map was changed")
		}
		if err := l.checkSetup(&tries.Finish().Setup); err != nil {
			return proof{}, err
		}
		for _, try := range tries {
			try.MoveTo(own, level.BuiltIn)
			try.Build = replays.Build()
			sign(try, name)
		}
	}
	m.Name = c.itinerary.Name
	if err := budget.spend(int(m.Time())); err != nil {
		return proof{}, err
	}
	if _, otherLevels := m.On(*c.itinerary); otherLevels != nil && !l.predates(m) {
		return proof{}, protocol.Refuse(protocol.Ineligible, "%v", otherLevels)
	}
	if err := m.Verify(); err != nil {
		return proof{}, protocol.Refuse(protocol.FalseRun, "the marathon does not verify: %v", err)
	}
	return l.carryMarathon(c, m)
}

// predates reports whether a marathon on the game's own levels has an earlier version of one.
func (l *League) predates(m *replays.Marathon) bool {
	return slices.ContainsFunc(m.Levels, func(tries replays.Tries) bool { return l.byCourse[tries.Finish().Course] == nil })
}

// carryMarathon is carryRun for a marathon.
func (l *League) carryMarathon(c *contest, made *replays.Marathon) (p proof, err error) {
	today := l.game.Rules.RetryMarathon(made, *c.itinerary)
	if today == nil {
		return p, errNoLongerFinishes
	}
	p = proof{contest: c, ticks: today.Time(), tools: slices.ContainsFunc(made.Runs(), usedTools), timing: marathonTiming(today)}
	for i, tries := range today.Levels {
		p.legs = append(p.legs, legOf(l.byCourse[c.itinerary.Stops[i].Course], tries.Finish()))
	}
	var originalErr error
	if p.code, err = spellMarathon(today); !slices.Equal(today.Runs(), made.Runs()) {
		p.original, originalErr = spellMarathon(made)
	}
	return p, cmp.Or(err, originalErr)
}

func marathonTiming(m *replays.Marathon) (timing likeness.Timing) {
	for _, tries := range m.Levels {
		timing = timing.Then(tries.Finish().Commands, tries.Finish().Result.Ticks)
	}
	return timing
}
