package share

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/replays"
)

// sent is what became of a parcel.
type sent struct {
	parcel
	// text is the link or the code, and form says which.
	text, form string
	notCopied  error
	// path is the file in the shared folder. A browser has none, and offers a download.
	path     string
	notSaved error
}

// send packs a parcel and hands it over in the background, and then says where it is.
func send(s *stage.Stage, pack func(context.Context) (parcel, error)) {
	stillThere, address := s.Bookmark(), cmp.Or(site(s.Settings.Site), site(s.Server()+"/"))
	stage.Go(s, func(ctx context.Context) (sent, error) {
		p, err := pack(ctx)
		if err != nil {
			return sent{}, err
		}
		return p.send(s, address), nil
	}, func(out sent, err error) {
		switch {
		case err != nil:
			s.WarnOf("Nothing was shared: ", err)
		case out.notSaved != nil && out.notCopied != nil:
			s.WarnOf("Nothing was shared: ", out.notSaved)
		case !stillThere(): // a dialog would interrupt whatever they have started
			s.ToastAbout(out.title()+".", out.folder())
		default:
			out.tell(s)
		}
	})
}

func (p parcel) send(s *stage.Stage, site string) sent {
	out := sent{parcel: p, text: p.code, form: "code", notCopied: p.noCode}
	if site != "" {
		out.text, out.form = replays.Link(site, p.code), "link"
	}
	if p.noCode == nil {
		out.notCopied = s.Clipboard.Copy(out.text)
	}
	if transfer.InBrowser {
		return out
	}
	out.path, out.notSaved = s.Library.Share(p.name, p.file)
	if out.notSaved == nil && p.noCode == nil && out.notCopied != nil {
		_, out.notSaved = s.Library.Share(out.textFile(), []byte(out.text+"\n"))
	}
	return out
}

func (out sent) textFile() string {
	return strings.TrimSuffix(filepath.Base(out.path), filepath.Ext(out.path)) + ".txt"
}

func (out sent) folder() string {
	if out.path == "" {
		return ""
	}
	return filepath.Dir(out.path)
}

func (out sent) title() string {
	if out.notCopied != nil {
		return "Ready to share"
	}
	return "The " + out.form + " is copied"
}

func (out sent) tell(s *stage.Stage) {
	answers := []menu.Item{menu.Button("Done", nil)}
	if out.notSaved != nil {
		s.WarnOf("The file was not saved: ", out.notSaved)
	}
	if transfer.InBrowser {
		if out.noCode == nil {
			show := func() { transfer.ShowText("Copy this link, and send it to a friend", out.text) }
			if answers = append(answers, menu.Button("Show the link", show)); s.Input.Touching() && transfer.CanSend() {
				answers = slices.Insert(answers, 0, menu.Button("Send it with an app", func() { out.sendWithApp(s, show) }))
			} else if out.notCopied != nil {
				show()
			}
		}
		answers = append(answers, menu.Button("Download the file", func() { transfer.Download(out.name, out.file) }))
	}
	menu.AskAbout(s, out.title(), out.words(), out.folder(), answers...)
}

// sendWithApp opens the system's sheet of apps. Where that is refused, as in a frame, it shows the link instead.
func (out sent) sendWithApp(s *stage.Stage, show func()) {
	stage.Do(s, func() error { return transfer.Send(out.text) }, func(err error) {
		if err != nil {
			show()
		}
	})
}

func (out sent) words() string {
	how := "They click it to " + out.does + "."
	if out.form == "code" {
		how = "They paste it into Ghostline to " + out.does + "."
	}
	var words string
	switch {
	case out.noCode != nil:
		words = fmt.Sprintf("Send this %s as a file, which a friend drops on the game. It has no code: %v.", out.what, out.noCode)
	case out.notCopied == nil:
		words = "Paste it in a message to a friend. " + how
	case transfer.InBrowser:
		words = "Send the link to a friend. " + how
	default:
		words = fmt.Sprintf("Send a friend the %s in %s. %s It was not copied, as %v.", out.form, out.textFile(), how, out.notCopied)
	}
	if out.path != "" {
		words += fmt.Sprintf("\n\nThe %s is also the file %s in %s", out.what, filepath.Base(out.path), out.folder())
	}
	return words
}
