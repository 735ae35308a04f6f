package webtest

import (
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// stolenSoFar is the time by the trace's clock, and what the host has taken from each processor, in microseconds.
func stolenSoFar() (now float64, totals []float64) {
	const stealColumn, jiffy = 8, 10_000
	stat, _ := os.ReadFile("/proc/stat") // without it, nothing is excused
	for line := range strings.Lines(string(stat)) {
		if row := strings.Fields(line); len(row) > stealColumn && strings.HasPrefix(line, "cpu") && row[0] != "cpu" {
			jiffies, _ := strconv.ParseFloat(row[stealColumn], 64)
			totals = append(totals, jiffies*jiffy)
		}
	}
	var clock unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_MONOTONIC, &clock)
	return float64(clock.Nano()) / 1000, totals
}
