// Command freeze keeps today's built-in levels, standard Tuning and medal times
// as those of a release, so that later ones can judge its runs. From the top folder:
//
//	go run ./cmd/internal/headless/freeze VERSION
package main

import (
	"cmp"
	"encoding/json"
	"log"
	"os"
	"path/filepath"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: freeze VERSION")
	}
	if err := freeze(os.Args[1], filepath.Join("assets", "releases", os.Args[1])); err != nil {
		log.Fatal(err)
	}
}

// freeze refuses a folder that exists, since what has been released never changes.
func freeze(version, folder string) error {
	release, shipped := records.Release{Version: version, Tuning: replays.TuningValues(domain.StandardTuning())}, library.New(storage.OnDisk(folder))
	if err := os.Mkdir(folder, 0o777); err != nil {
		return err
	}
	for _, asset := range assets.Levels() {
		t, err := campaign.Level(asset.ID)
		if err := cmp.Or(err, safe.WriteFile(filepath.Join(folder, asset.ID+levelfile.Extension), asset.Text())); err != nil {
			return err
		}
		release.Levels = append(release.Levels, records.ReleasedLevel{BuiltIn: t.BuiltIn, ID: t.ID.String(), Medals: shipped.Medals(t)})
	}
	text, err := json.MarshalIndent(release, "", " ")
	return cmp.Or(err, safe.WriteFile(filepath.Join(folder, "release.json"), append(text, '\n')))
}
