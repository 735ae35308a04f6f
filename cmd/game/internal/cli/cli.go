// Package cli is the command line. Each command is a struct in a file of its
// own, with its flags as fields, a Help method that gives an example, and a Run
// method; the commands struct lists them.
package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"

	"github.com/alecthomas/kong"

	"github.com/ghostline-game/ghostline/replays"
)

// commands is the whole grammar.
type commands struct {
	Version kong.VersionFlag `help:"Print the version and exit."`

	Title  titleCommand  `cmd:"" default:"1" group:"window" help:"Open the title screen. This is the default."`
	Play   playCommand   `cmd:"" group:"window" help:"Go straight into a run."`
	Edit   editCommand   `cmd:"" group:"window" help:"Open the level editor."`
	Watch  watchCommand  `cmd:"" group:"window" help:"Watch a replay, or several as a ghost race."`
	Demo   demoCommand   `cmd:"" group:"window" help:"Watch the bots race through the levels."`
	Export exportCommand `cmd:"" group:"window" help:"Write a GIF clip or a PNG frame of replays."`

	Levels   levelsCommand   `cmd:"" group:"headless" help:"List the built-in levels."`
	Record   recordCommand   `cmd:"" group:"headless" help:"Run a list of commands and save the replay."`
	Solve    solveCommand    `cmd:"" group:"headless" help:"Have a bot find a run through a level."`
	Verify   verifyCommand   `cmd:"" group:"headless" help:"Simulate replays and check every hash and claimed time."`
	Info     infoCommand     `cmd:"" group:"headless" help:"Show what a replay says about itself."`
	Trace    traceCommand    `cmd:"" group:"headless" help:"Print all state as JSON, a line for each tick."`
	Convert  convertCommand  `cmd:"" group:"headless" help:"Convert a .replay to .json, or back."`
	Rerecord rerecordCommand `cmd:"" group:"headless" help:"Run replays again under today's tuning and levels."`
}

const description = `Ghostline is a fast platformer about racing ghosts.

Exit status: 0 success, 1 a check failed, 2 unusable input.

Examples:

  game
  game play first-light
  game verify replays`

var groups = []kong.Group{
	{Key: "window", Title: "With a window:"},
	{Key: "headless", Title: "With no display:"},
}

// status is an exit status. A higher one outranks a lower.
type status int

const (
	success status = iota
	checkFailed
	unusable
)

// Run carries out a command line and returns its exit status. An error from a
// command is printed and means unusable input; a failed check is reported
// through the console.
func Run(args []string, stdout, stderr io.Writer) int {
	c := &console{out: bufio.NewWriterSize(stdout, 64<<10), stderr: stderr}
	answered := false // by --help or --version
	parser := kong.Must(new(commands),
		kong.Name("game"), kong.Description(description), kong.ExplicitGroups(groups),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.KindMapper(reflect.String, kong.MapperFunc(exactText)),
		kong.KindMapper(reflect.Int, kong.MapperFunc(decimal)), kong.KindMapper(reflect.Int32, kong.MapperFunc(decimal)),
		kong.KindMapper(reflect.Int64, kong.MapperFunc(decimal)), kong.KindMapper(reflect.Uint64, kong.MapperFunc(decimal)),
		kong.Vars{"version": "Ghostline " + replays.Build()},
		kong.Writers(stdout, stderr), kong.Exit(func(int) { answered = true }))
	switch context, err := parser.Parse(args); {
	case answered:
	case err != nil:
		c.refuse(errors.New(err.Error() + "; see " + helpFor(err)))
	default:
		c.refuse(context.Run(c))
	}
	c.refuse(c.out.Flush())
	return int(c.status)
}

// exactText keeps an argument's bytes. The default would replace those that are
// not UTF-8, and so lose a file with such a name.
func exactText(context *kong.DecodeContext, target reflect.Value) error {
	token, err := context.Scan.PopValue("string")
	if err == nil {
		target.SetString(token.String())
	}
	return err
}

// decimal reads a whole number. The default would take a padded 010 for octal.
func decimal(context *kong.DecodeContext, target reflect.Value) error {
	token, err := context.Scan.PopValue("number")
	if err != nil {
		return err
	}
	text, bits := token.String(), target.Type().Bits()
	if target.CanUint() {
		var n uint64
		n, err = strconv.ParseUint(text, 10, bits)
		target.SetUint(n)
	} else {
		var n int64
		n, err = strconv.ParseInt(text, 10, bits)
		target.SetInt(n)
	}
	if err != nil {
		return fmt.Errorf("%.40q is not a whole number within its limits", text)
	}
	return nil
}

// helpFor is the help that explains a mistake in the command line.
func helpFor(err error) string {
	if mistake, ok := errors.AsType[*kong.ParseError](err); ok && mistake.Context != nil && mistake.Context.Selected() != nil {
		return "`game " + mistake.Context.Selected().Name + " --help`"
	}
	return "`game --help`"
}
