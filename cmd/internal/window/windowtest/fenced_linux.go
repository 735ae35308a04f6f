package windowtest

import (
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest/fence"
)

// StartFenced is Start for a game that is to be given random input. Whatever is typed into
// it, it connects only to a server of the test's, given by its URL, and to rooms that it hosts.
func StartFenced(t testing.TB, home, server string) *Game {
	t.Helper()
	return start(t, GamePackage, home, nil, fence.Variable+"="+strings.TrimPrefix(server, "http://"))
}
