// Command game is Ghostline: the game, its editor and viewer, and the replay
// tools that need no display. Run it with --help for its commands.
package main
