//go:build !js

package sound

import "github.com/ebitengine/oto/v3"

func pauseWhileHidden(*oto.Context) {}
