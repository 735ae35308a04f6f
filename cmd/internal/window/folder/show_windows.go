package folder

import (
	"runtime"

	"golang.org/x/sys/windows"
)

// show uses the verb that only folders have. The usual one would start a program
// that lies beside the folder and shares its name.
func show(folder string) error {
	path, err := windows.UTF16PtrFromString(folder)
	if err != nil {
		return err
	}
	runtime.LockOSThread() // the shell wants COM, which belongs to a thread
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
		defer windows.CoUninitialize()
	}
	return windows.ShellExecute(0, windows.StringToUTF16Ptr("explore"), path, nil, nil, windows.SW_SHOWNORMAL)
}
