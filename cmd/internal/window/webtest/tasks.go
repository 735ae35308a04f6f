package webtest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

// ReadyEvent is what the game sends to its page to have the loading bar taken away.
const ReadyEvent = "ghostline-ready"

// Task is one turn of a page's main thread.
type Task struct {
	// CPU is how long the thread ran, less any [theft]. Wall adds the time for which it waited for
	// software drawing or for the machine's other work, so it is no fit measure in a test.
	CPU, Wall time.Duration
	// Cause is the browser's name for the task's longest part.
	Cause string
	// Frame is the median CPU time of the frames that were drawn meanwhile. Each is a Draw and
	// the Updates that were due, which are several when software drawing falls behind.
	Frame time.Duration
}

func (t Task) String() string {
	return fmt.Sprintf("%v of CPU (%v on the clock) in %s, among frames of %v",
		t.CPU.Round(100*time.Microsecond), t.Wall.Round(time.Millisecond), t.Cause, t.Frame.Round(100*time.Microsecond))
}

// traceEvent is a row of Chromium's trace. Its times are in microseconds.
type traceEvent struct {
	Name          string
	Pid, Tid      int
	TS, Dur, Tdur float64
}

func (e traceEvent) thread() [2]int { return [2]int{e.Pid, e.Tid} }

// LongestTask calls during, and returns the task that used most CPU time on the
// main thread meanwhile, by the browser's own trace. If the game is loaded meanwhile,
// tasks count from the one that takes its loading bar away.
func (tab *Tab) LongestTask(during func()) Task {
	tab.t.Helper()
	tab.Prepare(`addEventListener("` + ReadyEvent + `", () => console.timeStamp())`)
	ctx, stop := context.WithCancel(tab.ctx)
	defer stop()
	watched := make(chan []theft, 1)
	go func() { watched <- watchThefts(ctx) }()
	events := tab.trace(during)
	stop()
	thefts := <-watched
	main, frames := map[[2]int]bool{}, []float64{}
	var loaded float64
	for _, e := range events {
		if e.Name == "TimeStamp" {
			loaded = max(loaded, e.TS)
		}
		if e.Name == "FireAnimationFrame" {
			main[e.thread()], frames = true, append(frames, e.Tdur)
		}
	}
	events = slices.DeleteFunc(events, func(e traceEvent) bool { return !main[e.thread()] || e.TS+e.Dur < loaded })
	for i, e := range events {
		events[i].Tdur = e.work(thefts)
	}
	slices.SortFunc(events, func(a, b traceEvent) int { return cmp.Compare(b.Tdur, a.Tdur) })
	i := slices.IndexFunc(events, func(e traceEvent) bool { return e.Name == "RunTask" && e.Tdur > 0 })
	if i < 0 {
		tab.t.Fatal("the trace has no timed task of a page that draws")
	}
	longest := events[i]
	task := Task{CPU: time.Duration(longest.Tdur) * time.Microsecond, Wall: time.Duration(longest.Dur) * time.Microsecond, Cause: longest.Name}
	slices.Sort(frames)
	task.Frame = time.Duration(frames[len(frames)/2]) * time.Microsecond
	for _, e := range events {
		if e.Name != "RunTask" && e.TS >= longest.TS && e.TS < longest.TS+longest.Dur {
			task.Cause = e.Name
			break
		}
	}
	return task
}

func (tab *Tab) trace(during func()) (events []traceEvent) {
	tab.t.Helper()
	ctx, stop := context.WithCancel(tab.ctx)
	defer stop()
	complete := make(chan struct{})
	tab.must(chromedp.Listen(ctx, func(event any) {
		switch e := event.(type) {
		case *tracing.EventDataCollected:
			for _, row := range e.Value {
				var parsed traceEvent
				if json.Unmarshal(row, &parsed) == nil {
					events = append(events, parsed)
				}
			}
		case *tracing.EventTracingComplete:
			close(complete)
		}
	}))
	Call(tab, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{
		IncludedCategories: []string{"disabled-by-default-devtools.timeline", "devtools.timeline"}, ExcludedCategories: []string{"*"},
	}})
	during()
	tab.Settle() // a task is in the trace only once it has ended
	Call(tab, tracing.End, cdp.Empty{})
	select {
	case <-complete:
	case <-time.After(5 * patience): // minutes of work make a long trace
		tab.t.Fatal("the browser gave no trace")
	}
	return events
}
