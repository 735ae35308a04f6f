package hosting

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/league"
	"github.com/ghostline-game/ghostline/online/limits"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/online/server"
	"github.com/ghostline-game/ghostline/online/webgame"
)

type serveCommand struct {
	Listen string `default:"127.0.0.1:8640" placeholder:"ADDR" help:"The address and port, by default 127.0.0.1:8640. :8640 lets other computers in, and port 0 picks a free one."`
	DataFlags
	Web         string   `placeholder:"DIR" help:"The browser game's folder. The default is web, beside this program."`
	Name        string   `default:"Ghostline" help:"The server's name, which players see."`
	URL         string   `placeholder:"URL" help:"The address that players use, for its pages to give. The default is the one that each visitor asked for."`
	Invitation  string   `placeholder:"CODE" env:"GHOSTLINE_INVITATION" help:"Let only those who have this code sign up."`
	Proxy       []string `placeholder:"IP" help:"A proxy whose X-Forwarded-For is believed: an address, or a range such as 10.0.0.0/8."`
	MaxSize     int64    `default:"10240" placeholder:"MB" help:"The size of the database past which it takes nothing new, by default 10240."`
	Node        string   `default:"A" placeholder:"LETTER" help:"Which of several nodes this is, by default A. The codes of its rooms begin with it."`
	NoRateLimit bool     `help:"Let callers go as fast as they like, for a benchmark."`
}

func (*serveCommand) Help() string {
	return `It prints its URL on the first line, and logs to standard error. Ctrl-C lets the requests under way finish.

Examples:

  PROGRAM serve
  PROGRAM serve --listen :8640 --name "Class 4B" --invitation tadpole`
}

func (cmd *serveCommand) Run(c *tools.Console) error {
	node, err := cmd.node(slog.New(slog.NewTextHandler(c.Flush(), nil)))
	if err != nil {
		return err
	}
	// Listening comes first, so that starting a second copy by mistake changes no data.
	listener, err := net.Listen("tcp", cmd.Listen)
	if err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	defer listener.Close()
	return cmd.use(database.Create, func(ctx context.Context, db *database.DB) error {
		s, err := node.Assemble(ctx, db)
		if err != nil {
			return err
		}
		c.Say("%s", urlOf(listener.Addr().(*net.TCPAddr)))
		c.Flush()
		if node.Server.Game == nil {
			node.Server.Log.Warn("serving no browser game, since there is no web folder beside the program; --web names one")
		}
		return s.Serve(ctx, listener)
	})
}

// urlOf is an address that works on this machine, even when listening on all of them.
func urlOf(address *net.TCPAddr) string {
	if address.IP.IsUnspecified() {
		address = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: address.Port}
	}
	return "http://" + address.String()
}

func (cmd *serveCommand) node(log *slog.Logger) (node Node, err error) {
	if cmd.MaxSize < 1 || cmd.MaxSize > 1<<40 {
		return node, fmt.Errorf("--max-size is %d; it is a number of megabytes, at least 1", cmd.MaxSize)
	}
	if len(cmd.Node) != 1 || !strings.ContainsAny(strings.ToUpper(cmd.Node), wire.CodeLetters) {
		return node, fmt.Errorf("--node is %.40q; it is one of %s", cmd.Node, wire.CodeLetters)
	}
	node.Letter = strings.ToUpper(cmd.Node)[0]
	if cmd.URL != "" {
		public, err := client.New(cmd.URL)
		if err != nil {
			return node, fmt.Errorf("--url: %w", err)
		}
		node.URL = public.Address()
	}
	node.League = league.Options{Invitation: cmd.Invitation, MaxBytes: cmd.MaxSize << 20}
	node.Server = server.Options{Name: cmd.Name, NoRateLimit: cmd.NoRateLimit, Log: log}
	if node.Server.Proxies, err = limits.ParseProxies(cmd.Proxy); err != nil {
		return node, fmt.Errorf("--proxy: %w", err)
	}
	if node.Server.Game, err = cmd.browserGame(); err != nil {
		return node, fmt.Errorf("--web: %w", err)
	}
	node.Game, err = Game()
	return node, err
}

// browserGame is nil if no folder was named and there is none beside the program.
func (cmd *serveCommand) browserGame() (http.Handler, error) {
	folder := cmd.Web
	if folder == "" {
		program, err := os.Executable()
		if err == nil {
			program, err = filepath.EvalSymlinks(program)
		}
		if err != nil {
			return nil, err
		}
		folder = filepath.Join(filepath.Dir(program), "web")
	}
	site, err := webgame.Open(folder)
	if cmd.Web == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return site, err
}
