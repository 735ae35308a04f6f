package sound

import "github.com/ebitengine/purego"

// hushDriver stops ALSA from printing a screenful of complaints to standard error on a
// machine with no sound card, and JACK too, which ALSA tries among its devices.
func hushDriver() {
	hush("libasound.so.2", "snd_lib_error_set_handler")
	hush("libjack.so.0", "jack_set_error_function")
}

// hush gives a library an error handler that does nothing.
func hush(library, setter string) {
	handle, err := purego.Dlopen(library, purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return // it is not installed, so it makes no complaints
	}
	var setErrorHandler func(handler uintptr)
	purego.RegisterLibFunc(&setErrorHandler, handle, setter)
	setErrorHandler(purego.NewCallback(func() {}))
}
