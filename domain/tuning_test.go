package domain_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func TestEveryTuningFieldIsListedExactlyOnceUnderANameOfItsOwn(t *testing.T) {
	var tuning domain.Tuning
	names := map[string]bool{}
	for _, v := range tuning.Values() {
		*v.Value++
		expect(t, !names[v.Name], "%s is listed twice", v.Name)
		names[v.Name] = true
	}
	for field, value := range reflect.ValueOf(tuning).Fields() {
		expect(t, value.Int() == 1, "%s is listed %d times", field.Name, value.Int())
	}
}

func TestATuningValueBeyondItsLimitsIsRefusedByName(t *testing.T) {
	tuning := domain.StandardTuning()
	for _, v := range tuning.Values() {
		for _, *v.Value = range []int32{v.Min - 1, v.Max + 1} {
			err := tuning.Validate()
			expect(t, err != nil && strings.Contains(err.Error(), v.Name), "%s = %d gives %v", v.Name, *v.Value, err)
		}
		*v.Value = v.Standard
	}
	equal(t, "the standard Tuning's fault", tuning.Validate(), nil)
	tuning.MinDamage = tuning.MaxDamage + 1
	expect(t, tuning.Validate() != nil, "min_damage may exceed max_damage")
}

func TestEveryTuningValueIsSafeAtEachOfItsLimits(t *testing.T) {
	r := busyRun(t)
	tuning := domain.StandardTuning()
	for _, v := range tuning.Values() {
		for _, *v.Value = range []int32{v.Min, v.Max} {
			if tuning.Validate() != nil {
				continue // min_damage above max_damage
			}
			w, script := domain.NewWorld(r.course, tuning, 1, 1), domain.NewScript(r.commands)
			for range 1000 {
				if w.Advance(script); inWall(r.course.Level(), w.Runners[0].Box()) {
					t.Fatalf("with %s = %d the runner is in a wall at tick %d", v.Name, *v.Value, w.Tick)
				}
			}
		}
		*v.Value = v.Standard
	}
}
