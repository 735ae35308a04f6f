package main

import _ "embed" // for the desktop's files

var (
	//go:embed linux/ghostline.desktop
	desktopEntry []byte
	//go:embed linux/add-to-menu.sh
	addToMenu []byte
)

// linuxFolder has a launcher that finds the game beside itself. A launcher cannot
// do the same for its icon, so a script enters the game in the user's menu.
func linuxFolder(from materials, p platform) ([]file, error) {
	built, err := from.programs(p)
	return []file{
		{game, executable, built.game},
		{tools, executable, built.tools},
		{"ghostline.desktop", executable, desktopEntry},
		{"ghostline.png", plain, from.icon.png(256)},
		{"add-to-menu.sh", executable, addToMenu},
		built.notices,
	}, err
}
