package web_test

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/site"
	"github.com/ghostline-game/ghostline/cmd/internal/window/webtest"
	"github.com/ghostline-game/ghostline/cmd/need"
)

const maxBrotliBytes = 4_500_000

func programOf(files site.Files) string {
	for name := range files {
		if strings.HasSuffix(name, ".wasm") {
			return name
		}
	}
	return ""
}

// brotliSize is the size of the site's files under brotli -q 9.
func brotliSize(t testing.TB, files site.Files) (size int) {
	need.Program(t, "brotli")
	for _, data := range files {
		brotli := exec.Command("brotli", "-q", "9")
		brotli.Stdin = bytes.NewReader(data)
		packed, err := brotli.Output()
		check(t, err)
		size += len(packed)
	}
	return size
}

func TestTheSiteIsSmall(t *testing.T) {
	size := brotliSize(t, webtest.Site(t))
	if t.Logf("%d bytes under brotli", size); size > maxBrotliBytes {
		t.Errorf("the limit is %d", maxBrotliBytes)
	}
}
