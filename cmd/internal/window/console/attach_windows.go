package console

import (
	"os"

	"golang.org/x/sys/windows"
)

var attachConsole = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")

// Attach joins the terminal that started the program, if any. The download is
// linked to have no console of its own. A redirected stream stays as it is.
func Attach() {
	const parentProcess = uintptr(^uint32(0))
	streams := []struct {
		file   **os.File
		id     uint32
		device string
		given  bool
	}{
		{file: &os.Stdin, id: windows.STD_INPUT_HANDLE, device: "CONIN$"},
		{file: &os.Stdout, id: windows.STD_OUTPUT_HANDLE, device: "CONOUT$"},
		{file: &os.Stderr, id: windows.STD_ERROR_HANDLE, device: "CONOUT$"},
	}
	for i, s := range streams {
		_, err := (*s.file).Stat()
		streams[i].given = err == nil
	}
	if attached, _, _ := attachConsole.Call(parentProcess); attached == 0 {
		return // there is no terminal, or the program has it already
	}
	for _, s := range streams {
		if !s.given {
			device, err := os.OpenFile(s.device, os.O_RDWR, 0)
			if err != nil {
				continue
			}
			*s.file = device
		}
		// The runtime prints a panic to this handle. If it cannot be set, the log still has it.
		_ = windows.SetStdHandle(s.id, windows.Handle((*s.file).Fd()))
	}
}
