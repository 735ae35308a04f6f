package main

import (
	"slices"
	"strings"
)

// target is one download.
type target struct {
	name string
	platform
	// layout compiles the programs and arranges them as the system expects.
	layout func(materials, platform) ([]file, error)
	format format
}

// platform is a target of the Go compiler.
type platform struct{ os, arch string }

var targets = []target{
	{"linux-amd64", platform{"linux", "amd64"}, linuxFolder, tarball},
	{"linux-arm64", platform{"linux", "arm64"}, linuxFolder, tarball},
	{"windows-amd64", platform{"windows", "amd64"}, windowsFolder, zipFile},
	{"macos-amd64", platform{"darwin", "amd64"}, macFolder, tarball},
	{"macos-arm64", platform{"darwin", "arm64"}, macFolder, tarball},
}

func targetNames() string {
	var names []string
	for _, t := range targets {
		names = append(names, t.name)
	}
	return strings.Join(append(names, web), ", ")
}

// contents is every file of the download.
func (t target) contents(from materials) ([]file, error) {
	files, err := t.layout(from, t.platform)
	if err != nil {
		return nil, err
	}
	siteFiles, err := from.siteFolder()
	return slices.Concat(files, siteFiles, from.manual), err
}
