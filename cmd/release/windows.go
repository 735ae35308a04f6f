package main

import (
	"bytes"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

// windowsFolder links the game as a program with no console, so a double-click
// opens only its window. The tools stay a console program, for which a shell waits.
func windowsFolder(from materials, p platform) ([]file, error) {
	built, err := from.programs(p, "-H=windowsgui")
	if err != nil {
		return nil, err
	}
	gameFile, err := withResources(from, game+".exe", "Ghostline", from.icon, built.game)
	if err != nil {
		return nil, err
	}
	// The tools have no icon, so that it is plain which file to double-click.
	toolsFile, err := withResources(from, tools+".exe", "Ghostline's command-line tools", nil, built.tools)
	return []file{gameFile, toolsFile, built.notices}, err
}

// withResources gives a linked program its version, manifest and any icon.
func withResources(from materials, name, description string, look icon, program []byte) (file, error) {
	var resources winres.ResourceSet
	if look != nil {
		var sizes []image.Image
		for _, size := range []int{16, 32, 48, 64, 96, 256} {
			sizes = append(sizes, look.sized(size))
		}
		group, err := winres.NewIconFromImages(sizes)
		if err != nil {
			return file{}, err
		}
		if err := resources.SetIcon(winres.ID(1), group); err != nil {
			return file{}, err
		}
	}

	var info version.Info
	info.SetFileVersion(from.numericVersion())
	info.SetProductVersion(from.numericVersion())
	for key, value := range map[string]string{
		version.ProductName: "Ghostline", version.FileDescription: description, version.OriginalFilename: name,
		version.ProductVersion: from.version, version.FileVersion: from.version,
	} {
		if err := info.Set(version.LangDefault, key, value); err != nil {
			return file{}, err
		}
	}
	resources.SetVersionInfo(info)
	resources.SetManifest(winres.AppManifest{
		Compatibility:       winres.Win10AndAbove,
		DPIAwareness:        winres.DPIPerMonitorV2, // as the engine asks at run time
		LongPathAware:       true,
		UseCommonControlsV6: true,
	})

	var patched bytes.Buffer
	err := resources.WriteToEXE(&patched, bytes.NewReader(program))
	return file{name, executable, patched.Bytes()}, err
}
