// Package transfer moves text and files between the game and the rest of the
// player's device: the clipboard and, in a browser, the address bar, downloads and
// the choosing of files. Copy and Paste can take a while, so call them from jobs.
package transfer

import "errors"

// ErrNoClipboard is wrapped by the error of a Copy or Paste that had no clipboard to use.
var ErrNoClipboard = errors.New("there is no clipboard")

// File is a file that the player chose.
type File struct {
	Name string
	Data []byte
}
