package tools

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Console is where a command's results and errors go. Every line passes
// through package safe, so a name from a file cannot act on the terminal.
type Console struct {
	program string
	out     *bufio.Writer // keeps its first error, which Run reports
	stderr  io.Writer
	status  Status
}

// Say prints one line of results.
func (c *Console) Say(format string, args ...any) {
	fmt.Fprintln(c.out, safe.Text(fmt.Sprintf(format, args...)))
}

// sayJSON prints a value as one line of results.
func (c *Console) sayJSON(value any) {
	line, err := safe.JSON(value)
	c.Refuse(err)
	_, _ = c.out.Write(append(line, '\n'))
}

// Flush shows the results so far, and returns where a command that runs on may write its log.
func (c *Console) Flush() (log io.Writer) {
	_ = c.out.Flush()
	return c.stderr
}

// Fail raises the exit status.
func (c *Console) Fail(s Status) { c.status = max(c.status, s) }

// Warn prints errors after the results so far.
func (c *Console) Warn(errs ...error) {
	for _, err := range errs {
		_ = c.out.Flush()
		fmt.Fprintln(c.stderr, c.program+":", safe.Text(explain(err)))
	}
}

// Refuse reports unusable input, unless err is nil. The command may carry on.
func (c *Console) Refuse(err error) {
	if err != nil {
		c.Warn(err)
		c.Fail(Unusable)
	}
}

// explain drops the name of the system call from an error about a file, and what Ctrl-C happened to cut short.
func explain(err error) string {
	if errors.Is(err, context.Canceled) {
		return "stopped before it was done"
	}
	if file, ok := errors.AsType[*fs.PathError](err); ok && file.Error() == err.Error() {
		return file.Path + ": " + file.Err.Error()
	}
	return err.Error()
}

// outcome says how a run ended.
func outcome(result replays.Result) string {
	if !result.Finished {
		return plural.Count(int(result.Ticks), "tick") + ", not finished"
	}
	return fmt.Sprintf("%s, finished in %v", plural.Count(int(result.Ticks), "tick"), result.Time())
}
