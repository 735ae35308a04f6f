package domain_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

// blankState has two zero entries in every list.
func blankState() *domain.State {
	s := &domain.State{}
	for _, field := range reflect.ValueOf(s).Elem().Fields() {
		if field.Kind() == reflect.Slice {
			field.Set(reflect.MakeSlice(field.Type(), 2, 2))
		}
	}
	return s
}

// eachChange flips each bit of each value beneath v in turn, and puts it back
// after the visit. It fails on a type whose width depends on the machine.
func eachChange(t *testing.T, name string, v reflect.Value, visit func(name string)) {
	switch v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			eachChange(t, name+"."+field.Name, value, visit)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			eachChange(t, fmt.Sprintf("%s[%d]", name, i), v.Index(i), visit)
		}
	case reflect.Bool:
		v.SetBool(!v.Bool())
		visit(name)
		v.SetBool(!v.Bool())
	case reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		old := v.Int()
		for bit := range v.Type().Bits() {
			v.SetInt(old ^ 1<<bit)
			visit(fmt.Sprintf("%s bit %d", name, bit))
		}
		v.SetInt(old)
	case reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		old := v.Uint()
		for bit := range v.Type().Bits() {
			v.SetUint(old ^ 1<<bit)
			visit(fmt.Sprintf("%s bit %d", name, bit))
		}
		v.SetUint(old)
	default:
		t.Errorf("%s is a %s; state holds only fixed-width integers", name, v.Kind())
	}
}

func TestEveryBitOfTheStateGivesAHashOfItsOwn(t *testing.T) {
	for _, s := range []*domain.State{blankState(), &busyRun(t).play(300).State} {
		seen := map[uint64]string{s.Hash(): "no change"}
		eachChange(t, "State", reflect.ValueOf(s).Elem(), func(name string) {
			if other, clash := seen[s.Hash()]; clash {
				t.Errorf("%s hashes like %s", name, other)
			}
			seen[s.Hash()] = name
		})
	}
}

func TestTheLengthOfEachListChangesTheHash(t *testing.T) {
	for name, shorten := range map[string]func(*domain.State){
		"runners": func(s *domain.State) { s.Runners = s.Runners[1:] },
		"enemies": func(s *domain.State) { s.Enemies = s.Enemies[1:] },
		"shots":   func(s *domain.State) { s.Shots = s.Shots[1:] },
		"timers":  func(s *domain.State) { s.Timers = s.Timers[1:] },
	} {
		s := blankState()
		shorten(s)
		expect(t, s.Hash() != blankState().Hash(), "one fewer of the %s hashes the same", name)
	}
}

func TestAChangeShowsInItsOwnPartOnly(t *testing.T) {
	s := blankState()
	blank := s.PartHashes()
	eachChange(t, "", reflect.ValueOf(s).Elem(), func(name string) {
		for part, hash := range s.PartHashes() {
			own := strings.HasPrefix(strings.ToLower(name), "."+domain.Part(part).String())
			if domain.Part(part) == domain.PiecesPart {
				own = strings.HasPrefix(name, ".Timers") || strings.HasPrefix(name, ".Marks") || name == ".Flipped" ||
					strings.HasPrefix(name, ".Circuits") || strings.HasPrefix(name, ".Drives")
			}
			expect(t, (hash != blank[part]) == own, "%s and the part %v", name, domain.Part(part))
		}
	})
}

func TestACopyHasEveryFieldAndSharesNothing(t *testing.T) {
	s := blankState()
	var kept domain.State
	eachChange(t, "State", reflect.ValueOf(s).Elem(), func(name string) {
		expect(t, !reflect.DeepEqual(&kept, s), "a change to %s shows in an earlier copy", name)
		kept.CopyFrom(s)
		expect(t, reflect.DeepEqual(&kept, s), "a copy lacks %s", name)
	})
}

func TestAMechanicThatARunDoesNotUseAddsNothingToTheHash(t *testing.T) {
	const pieces = "KDLHZBU$OX%|:CWFT"
	plain := draw(stack(4, air(300)), "S", ground(300))
	laden := draw(stack(4, air(300)), "S"+air(99)+strings.Repeat(pieces, 10), ground(300))
	laden.Platforms = []domain.Mover{{Path: path(90, 1, 99, 1), Width: 2, Speed: 60}}
	laden.Saws = []domain.Mover{{Path: path(90, 2, 99, 2), Speed: 60}}
	retuned := domain.StandardTuning()
	retuned.BombLift, retuned.WalkerHealth = 0, 1
	a, b := start(t, plain, domain.StandardTuning(), 1), start(t, laden, retuned, 1)
	for range 120 {
		dashJumping(a)
		dashJumping(b)
		equal(t, "hash", b.Hash(), a.Hash())
	}
	parts := b.PartHashes()
	equal(t, "the unused parts", parts[domain.EnemiesPart]|parts[domain.ShotsPart]|parts[domain.PiecesPart], 0)
}

// Every saved replay depends on these numbers. If this fails, a change has
// altered play or the hash: make it a Tuning value that is off at zero.
func TestKnownRunsKeepTheirHashes(t *testing.T) {
	equal(t, "the movement run's hash", movementRun(t).playWith(firstTuning(), 3000).Hash(), 26996466078173793)
	equal(t, "the busy run's hash", busyRun(t).playWith(firstTuning(), 3000).Hash(), 12184035607496485241)
}
