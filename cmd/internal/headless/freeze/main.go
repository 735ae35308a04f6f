// Command freeze keeps today's built-in levels, standard Tuning and medal times
// as those of a release, so that later ones can judge its runs. From the top folder:
//
//	go run ./cmd/internal/headless/freeze VERSION
//
// With --check it writes nothing, and fails unless some release has frozen them.
// A level that is the same in two releases is linked into a program only once.
package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"log"
	"os"
	"path/filepath"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

func main() {
	log.SetFlags(0)
	check := flag.Bool("check", false, "only check that VERSION may be released")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: freeze [--check] VERSION")
	}
	version := flag.Arg(0)
	folder := filepath.Join("assets", "releases", version)
	today, err := describeToday(folder)
	if err == nil && *check {
		err = checkFrozen(version, today, campaign.Rules().Releases)
	} else if err == nil {
		err = freeze(version, today, folder)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// describeToday takes the medal times from the built-in ghosts alone, since no player's data is in folder.
func describeToday(folder string) (records.Release, error) {
	shipped := library.New(storage.OnDisk(folder))
	release := records.Release{Tuning: shipped.Rules.Standard}
	levels, err := campaign.Levels()
	for _, t := range levels {
		release.Levels = append(release.Levels, records.ReleasedLevel{BuiltIn: t.BuiltIn, ID: t.ID.String(), Medals: shipped.Medals(t)})
	}
	return release, err
}

// freeze refuses a folder that exists, since what has been released never changes.
func freeze(version string, today records.Release, folder string) error {
	if err := os.Mkdir(folder, 0o777); err != nil {
		return err
	}
	for _, asset := range assets.Levels() {
		if err := safe.WriteFile(filepath.Join(folder, asset.ID+levelfile.Extension), asset.Text()); err != nil {
			return err
		}
	}
	text, err := json.MarshalIndent(campaign.ReleaseFile{Version: version, Tuning: replays.TuningValues(today.Tuning), Levels: today.Levels}, "", " ")
	return cmp.Or(err, safe.WriteFile(filepath.Join(folder, "release.json"), append(text, '\n')))
}
