// Package store is what the game keeps on disk: the settings, and a [Library] of
// runs and levels from which records, ghosts and leaderboards are derived. It
// writes only beneath the player's [Home].
package store
