// Package hosting is `serve` and the other commands for a server's host. It links the
// database drivers, so only the program ghostline has it, and the game does not.
package hosting

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/online/database"
)

// Commands is the grammar of the program ghostline.
type Commands struct {
	tools.Commands

	Serve      serveCommand      `cmd:"" group:"host" help:"Run a server: the browser game, boards and shared levels at one address."`
	Queue      queueCommand      `cmd:"" group:"host" help:"List the held runs and the players' reports."`
	Hide       hideCommand       `cmd:"" group:"host" help:"Hide a run, a level or a player."`
	Restore    restoreCommand    `cmd:"" group:"host" help:"Undo hide, let a held run on its board, or dismiss reports."`
	Backup     backupCommand     `cmd:"" group:"host" help:"Copy a server's data to one file, even while it serves."`
	LoadBackup loadBackupCommand `cmd:"" group:"host" name:"load" help:"Fill a new server from a backup."`
}

// Ghostline is the tools with the host's commands.
var Ghostline = tools.Program[Commands]{Name: tools.Ghostline.Name, About: tools.Ghostline.About, Examples: tools.Ghostline.Examples + "\n  ghostline serve"}

// DataFlags say where a server keeps its data.
type DataFlags struct {
	Data     string `placeholder:"DIR" help:"The folder of the SQLite database. The default is server, in the game's data folder."`
	Database string `placeholder:"URL" env:"GHOSTLINE_DATABASE" help:"A PostgreSQL database to use instead, as postgres://user@host/name."`
}

// use opens the database for some work, which Ctrl-C cancels.
func (f DataFlags) use(open func(context.Context, database.Place) (*database.DB, error), work func(context.Context, *database.DB) error) error {
	if f.Data != "" && f.Database != "" {
		return errors.New("--data and --database, or $GHOSTLINE_DATABASE, name two databases; give only one")
	}
	if f.Data == "" && f.Database == "" {
		home, err := storage.Open()
		if err != nil {
			return err
		}
		f.Data = home.Path("server")
	}
	ctx, stop := catchInterrupt()
	defer stop()
	db, err := open(ctx, database.Place{File: filepath.Join(f.Data, database.FileName), URL: f.Database})
	if err != nil {
		return err
	}
	defer db.Close()
	return work(ctx, db)
}

func catchInterrupt() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second Ctrl-C ends the program
	return ctx, stop
}
