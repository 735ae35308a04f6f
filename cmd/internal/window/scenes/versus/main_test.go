package versus

import (
	"os"
	"testing"

	"github.com/ghostline-game/ghostline/render/screentest"
)

func TestMain(m *testing.M) { os.Exit(screentest.Main(m)) }
