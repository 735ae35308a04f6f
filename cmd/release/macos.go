package main

import (
	_ "embed" // for the property list
	"encoding/binary"
	"slices"
	"strings"
)

//go:embed macos/Info.plist
var propertyList string

// macFolder puts the game in an application bundle, with a link to it for a
// terminal. The bundle has its own notices, since it gets moved alone.
func macFolder(from materials, p platform) ([]file, error) {
	built, err := from.programs(p)
	if err != nil {
		return nil, err
	}
	const contents = "Ghostline.app/Contents"
	bundle := within(contents, []file{
		{"Info.plist", plain, []byte(strings.ReplaceAll(propertyList, "$VERSION", from.numericVersion()))},
		{"MacOS/" + game, executable, built.game},
		{"Resources/Ghostline.icns", plain, from.icon.icns()},
		{"Resources/" + built.notices.name, plain, built.notices.data},
	})
	return append(bundle,
		file{game, link, []byte(contents + "/MacOS/" + game)},
		file{tools, executable, built.tools},
		built.notices), nil
}

// icns is Apple's icon file: a chunk that holds a chunk of PNG for each size.
func (i icon) icns() []byte {
	chunk := func(kind string, data []byte) []byte {
		return slices.Concat(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data)
	}
	return chunk("icns", slices.Concat(
		chunk("ic11", i.png(32)), chunk("ic12", i.png(64)), chunk("ic07", i.png(128)),
		chunk("ic08", i.png(256)), chunk("ic13", i.png(256)), chunk("ic09", i.png(512)),
		chunk("ic14", i.png(512)), chunk("ic10", i.png(1024))))
}
