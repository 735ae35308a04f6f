package sound

import "github.com/ebitengine/purego"

// hushDriver stops ALSA from printing a screenful of complaints to standard
// error on a machine with no sound card.
func hushDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return // no ALSA, so no complaints
	}
	var setErrorHandler func(handler uintptr) int32
	purego.RegisterLibFunc(&setErrorHandler, alsa, "snd_lib_error_set_handler")
	setErrorHandler(purego.NewCallback(func() {}))
}
