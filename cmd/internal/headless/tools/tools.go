// Package tools is the command line, and the commands that need no display. Each
// is a struct in a file of its own, with its flags as fields, a Help method that
// gives an example, and a Run method. [Commands] lists them.
package tools

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

// Globals is the flags that go with any command.
type Globals struct {
	Version kong.VersionFlag `help:"Print the version and exit."`
}

// Commands is the grammar of the commands that need no display.
type Commands struct {
	Globals

	Levels   levelsCommand   `cmd:"" group:"headless" help:"List the built-in levels."`
	Records  recordsCommand  `cmd:"" group:"headless" help:"List your best time and medal on each built-in level."`
	Daily    dailyCommand    `cmd:"" group:"headless" help:"Write the level of the day."`
	Record   recordCommand   `cmd:"" group:"headless" help:"Run a list of commands and save the replay."`
	Solve    solveCommand    `cmd:"" group:"headless" help:"Have a bot find a run through a level."`
	Check    checkCommand    `cmd:"" group:"headless" help:"Find out whether a level can be finished, where it traps a runner, and how hard it is."`
	Coach    coachCommand    `cmd:"" group:"headless" help:"Show the three places where a run could win the most time."`
	Verify   verifyCommand   `cmd:"" group:"headless" help:"Simulate replays and check every hash and claimed time."`
	Info     infoCommand     `cmd:"" group:"headless" help:"Show what a replay says about itself."`
	Trace    traceCommand    `cmd:"" group:"headless" help:"Print all state as JSON, a line for each tick."`
	Share    shareCommand    `cmd:"" group:"headless" help:"Print the code or the link of a run or a level."`
	Room     roomCommand     `cmd:"" group:"headless" help:"Make a live room on a server, and print its code."`
	Join     joinCommand     `cmd:"" group:"headless" help:"Have a bot play one round in a live room."`
	Convert  convertCommand  `cmd:"" group:"headless" help:"Convert a .replay to .json, or back."`
	Rerecord rerecordCommand `cmd:"" group:"headless" help:"Run replays again under today's tuning and levels."`
	Submit   submitCommand   `cmd:"" group:"headless" help:"Send runs to a server's boards."`
	Board    boardCommand    `cmd:"" group:"headless" help:"List a level's board on a server."`
}

// Program is a command line. Its Grammar is [Commands], or a struct that embeds it.
type Program[Grammar any] struct {
	Name string
	// About and Examples open the help.
	About, Examples string
	// Opener, if set, is the command for a command line that begins with a file, a level or a code.
	Opener string
}

// Ghostline is the program that has only the commands of this package.
var Ghostline = Program[Commands]{
	Name: "ghostline", About: "Ghostline's tools, for servers and scripts. To play, run game.",
	Examples: "ghostline solve first-light -o racer.replay\n  ghostline verify racer.replay",
}

var groups = []kong.Group{
	{Key: "window", Title: "With a window:"},
	{Key: "headless", Title: "With no display:"},
	{Key: "host", Title: "For a server's host:"},
}

// Status is an exit status. A higher one outranks a lower.
type Status int

// The exit statuses.
const (
	Success Status = iota
	CheckFailed
	Unusable
)

// Run carries out a command line and returns its exit status. An error from a
// command is printed and means unusable input; a failed check is reported
// through the console.
func (p Program[Grammar]) Run(args []string, stdout, stderr io.Writer) int {
	c := &Console{program: p.Name, out: bufio.NewWriterSize(stdout, 64<<10), stderr: stderr}
	answered := false // by --help or --version
	grammar, command := narrowed(new(Grammar), args)
	parser := kong.Must(grammar, command,
		kong.Name(p.Name), kong.ExplicitGroups(groups), kong.Help(p.help),
		kong.Description(p.About+"\n\nExit status: 0 success, 1 a check failed, 2 unusable input.\n\nExamples:\n\n  "+p.Examples),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.KindMapper(reflect.String, kong.MapperFunc(exactText)),
		kong.KindMapper(reflect.Int, kong.MapperFunc(decimal)), kong.KindMapper(reflect.Int32, kong.MapperFunc(decimal)),
		kong.KindMapper(reflect.Int64, kong.MapperFunc(decimal)), kong.KindMapper(reflect.Uint64, kong.MapperFunc(decimal)),
		kong.Vars{"version": "Ghostline " + replays.Build()},
		kong.Writers(stdout, stderr), kong.Exit(func(int) { answered = true }))
	if p.Opener != "" && len(args) > 0 && isInput(parser, args[0]) {
		args = append([]string{p.Opener}, args...)
	}
	switch context, err := parser.Parse(args); {
	case answered:
	case err != nil:
		c.Refuse(errors.New(err.Error() + "; see " + p.helpFor(err)))
	default:
		c.Refuse(context.Run(c))
	}
	c.Refuse(c.out.Flush())
	return int(c.status)
}

// narrowed cuts a grammar down to the command that the first argument names, if it names one.
// Describing all the others to the parser would be a third of the program's start-up.
func narrowed(grammar any, args []string) (any, kong.Option) {
	commands := reflect.ValueOf(grammar).Elem()
	for _, field := range reflect.VisibleFields(commands.Type()) {
		name := cmp.Or(field.Tag.Get("name"), strings.ToLower(field.Name))
		if _, isCommand := field.Tag.Lookup("cmd"); isCommand && len(args) > 0 && args[0] == name {
			return new(Globals), kong.DynamicCommand(name, field.Tag.Get("help"), "", commands.FieldByIndex(field.Index).Addr().Interface())
		}
	}
	return grammar, kong.OptionFunc(func(*kong.Kong) error { return nil })
}

// isInput tells a file or a level from a command, a flag and a misspelt command.
func isInput(parser *kong.Kong, word string) bool {
	if strings.HasPrefix(word, "-") || slices.ContainsFunc(parser.Model.Children, func(n *kong.Node) bool { return n.Name == word }) {
		return false
	}
	_, missing := os.Stat(word)
	_, unknown := campaign.Named(word)
	return missing == nil || !errors.Is(unknown, campaign.ErrNoLevel) || filepath.Ext(word) != "" || IsCode(word) || wire.IsLink(word)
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

// help puts the program's own name in a command's examples.
func (p Program[Grammar]) help(options kong.HelpOptions, context *kong.Context) error {
	if command := context.Selected(); command != nil {
		command.Detail = strings.ReplaceAll(command.Detail, "PROGRAM", p.Name)
	}
	return kong.DefaultHelpPrinter(options, context)
}

// helpFor is the help that explains a mistake in the command line.
func (p Program[Grammar]) helpFor(err error) string {
	if mistake, ok := errors.AsType[*kong.ParseError](err); ok && mistake.Context != nil && mistake.Context.Selected() != nil {
		return "`" + p.Name + " " + mistake.Context.Selected().Name + " --help`"
	}
	return "`" + p.Name + " --help`"
}
