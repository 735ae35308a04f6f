package tools

import (
	"context"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// forEachFile does some work on up to jobs files at once, or on all cores for
// 0, and returns the results in the order of the files. Once ctx is done it
// starts no more, and returns those of the first files only.
func forEachFile[T any](ctx context.Context, c *Console, verb string, files []string, jobs int, work func(file string) T) []T {
	if jobs == 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	results, bar := make([]T, len(files)), c.progressBar(verb, len(files))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(jobs, len(files)) {
		workers.Go(func() {
			for ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= len(files) {
					return
				}
				results[i] = work(files[i])
				_ = bar.Add(1)
			}
		})
	}
	workers.Wait()
	_ = bar.Finish()
	return results[:min(int(next.Load()), len(files))]
}

// progressBar is drawn only on a terminal, and clears itself when it is full.
func (c *Console) progressBar(verb string, total int) *progressbar.ProgressBar {
	file, isFile := c.stderr.(*os.File)
	return progressbar.NewOptions(max(total, 1),
		progressbar.OptionSetVisibility(isFile && term.IsTerminal(int(file.Fd()))),
		progressbar.OptionSetWriter(c.stderr), progressbar.OptionSetDescription(verb),
		progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetRenderBlankState(total > 0), progressbar.OptionThrottle(100*time.Millisecond))
}
