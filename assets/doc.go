// Package assets embeds the game's levels, sprites, font, sounds and bot ghosts.
// It only hands out their bytes, and imports nothing else of the game.
package assets
