package levelfile

import (
	"fmt"

	"github.com/ghostline-game/ghostline/domain"
)

// looseWires finds each wire that has switches and nothing to drive, or the reverse.
func looseWires(l *domain.Level) (loose []*domain.LevelError) {
	var switches, loads [domain.MaxWires + 1]*domain.LevelError
	note := func(ends *[domain.MaxWires + 1]*domain.LevelError, wire domain.Wire, section domain.Section, index int) {
		if ends[wire] == nil {
			ends[wire] = &domain.LevelError{Section: section, Index: index, Key: "wire"}
		}
	}
	for i, f := range l.Fixtures {
		if f.Kind == domain.WiredLever || f.Kind == domain.Plate {
			note(&switches, f.Wire, domain.InPiece, i)
		} else {
			note(&loads, f.Wire, domain.InPiece, i)
		}
	}
	for i, m := range l.Platforms {
		note(&loads, m.Wire, domain.InPlatform, i)
	}
	for i, m := range l.Saws {
		note(&loads, m.Wire, domain.InSaw, i)
	}
	for wire := domain.Wire(1); wire <= domain.MaxWires; wire++ {
		if end := switches[wire]; end != nil && loads[wire] == nil {
			end.Cause, loose = fmt.Sprintf("no gate, platform or saw is on the %v wire, so this does nothing", wire), append(loose, end)
		} else if end = loads[wire]; end != nil && switches[wire] == nil {
			end.Cause, loose = fmt.Sprintf("no lever or plate is on the %v wire, so this never moves", wire), append(loose, end)
		}
	}
	return loose
}
