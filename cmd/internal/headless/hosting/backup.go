package hosting

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/replays/safe"
)

type backupCommand struct {
	File string `arg:"" help:"The file to make, which must not exist."`
	DataFlags
}

func (*backupCommand) Help() string {
	return `The file holds everything as of one moment, and is an SQLite database even if the server's is PostgreSQL. It is written whole or not at all.

Example:

  PROGRAM backup monday.db --data /srv/ghostline`
}

func (cmd *backupCommand) Run(c *tools.Console) error {
	if _, err := os.Lstat(cmd.File); err == nil {
		return safe.InFile(cmd.File, errors.New("it exists, and a backup replaces nothing"))
	}
	if err := safe.CheckWritable(cmd.File); err != nil {
		return err
	}
	return cmd.use(database.Open, func(ctx context.Context, db *database.DB) error {
		return withDraft(filepath.Dir(cmd.File), func(draft string) error {
			backup, err := database.Create(ctx, database.Place{File: draft})
			if err != nil {
				return err
			}
			if err := errors.Join(db.CopyTo(ctx, backup), backup.Close()); err != nil {
				return err
			}
			// Closing moves the log into the file, and does not say if the disk was too full for that.
			if _, err := os.Stat(draft + "-wal"); err == nil {
				return safe.InFile(cmd.File, errors.New("it could not be completed; is the disk full?"))
			}
			if err = atomic.ReplaceFile(draft, cmd.File); err == nil {
				c.Say("wrote %s", cmd.File)
			}
			return err
		})
	})
}

// withDraft lends the path of a database in a private folder, which it then removes.
func withDraft(within string, use func(draft string) error) error {
	folder, err := os.MkdirTemp(within, ".ghostline-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	return use(filepath.Join(folder, database.FileName))
}

type loadBackupCommand struct {
	File string `arg:"" help:"A file that backup made, in this release or an earlier one."`
	DataFlags
}

func (*loadBackupCommand) Help() string {
	return `The folder or the PostgreSQL database must never have been served. This is also how a server moves from one kind of database to the other.

Example:

  PROGRAM load monday.db --data /srv/ghostline-again`
}

func (cmd *loadBackupCommand) Run(c *tools.Console) error {
	if err := checkWhole(cmd.File); err != nil {
		return safe.InFile(cmd.File, err)
	}
	original, err := os.Open(cmd.File)
	if err != nil {
		return err
	}
	defer original.Close()
	ctx, stop := catchInterrupt() // or the copy would be left behind
	defer stop()
	context.AfterFunc(ctx, func() { _ = original.Close() })
	// An earlier release's schema must be brought up to date, which is done to a copy.
	return withDraft("", func(draft string) error {
		if err := safe.WriteFrom(draft, original); err != nil {
			return cmp.Or(ctx.Err(), err)
		}
		backup, err := database.Upgrade(ctx, database.Place{File: draft})
		if err != nil {
			return safe.InFile(cmd.File, err)
		}
		defer backup.Close()
		return cmd.use(database.Create, func(_ context.Context, db *database.DB) error {
			if err = backup.CopyTo(ctx, db); err == nil {
				c.Say("loaded %s", cmd.File)
			}
			return err
		})
	})
}

// checkWhole refuses what copying one file would not load all of.
func checkWhole(file string) error {
	if info, err := os.Stat(file); err == nil && info.IsDir() {
		return errors.New("it is a folder; `ghostline backup` makes a file to load from a server's folder")
	}
	if target, err := filepath.EvalSymlinks(file); err == nil {
		file = target
	}
	if log, err := os.Stat(file + "-wal"); err == nil && log.Size() > 0 {
		return errors.New("its latest changes are in the -wal file beside it, as when a server runs or was killed; `ghostline backup` makes a file that has them all")
	}
	return nil
}
