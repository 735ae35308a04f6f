//go:build !js

package transfer

import (
	"context"
	"errors"
	"fmt"

	"github.com/atotto/clipboard"
)

// InBrowser says that the game is a page. Files then leave by Download, and there are no folders to show.
const InBrowser = false

// Copy puts text on the clipboard.
func Copy(text string) error { return explain(clipboard.WriteAll(text)) }

// Paste returns the text on the clipboard.
func Paste(context.Context) (string, error) {
	text, err := clipboard.ReadAll()
	return text, explain(err)
}

func explain(err error) error {
	if err != nil && clipboard.Unsupported {
		return fmt.Errorf("%w until xclip, xsel or wl-clipboard is installed", ErrNoClipboard)
	}
	return err
}

// Site is the address of the page, without its fragment. A desktop has none.
func Site() string { return "" }

// FromServer reports whether a Ghostline server gave the page.
func FromServer() bool { return false }

// Link returns each address that the page is opened at or taken to, once.
func Link() (address string, fresh bool) { return "", false }

// ShowText lays text over the page for the player to select and copy.
func ShowText(_, _ string) {}

// Download gives the player a file to keep.
func Download(_ string, _ []byte) {}

// ChooseFile asks the player for a file of at most limit bytes, and waits for it.
func ChooseFile(context.Context, int) (File, error) { return File{}, errors.ErrUnsupported }

// CanSend is false outside a browser.
func CanSend() bool { return false }

// Send is only for a browser.
func Send(string) error { return errors.ErrUnsupported }

// Bookmark is only for a browser.
func Bookmark(_, _ string) {}

// Bookmarked is only for a browser.
func Bookmarked(string) (secret string) { return "" }

// Unmark is only for a browser.
func Unmark(string) {}
