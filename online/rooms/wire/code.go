package wire

import (
	"cmp"
	"fmt"
	"net/netip"
	"strings"
	"unicode"

	"github.com/ghostline-game/ghostline/replays"
)

// A room's code is the letter of the node that it lives on, and six more that are its only key.
const (
	// CodeLetters leaves out those that are mistaken for 0, 1 and V.
	CodeLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	CodeLength  = 7
	// linkMark comes before the code in a link. It is in the fragment, which a site never sees.
	linkMark = "#room="
)

// Path is where a server takes the connections for a room. It shows the node, and not the code.
// With no code it is for a room that is yet to be made.
func Path(code string) string {
	if code == "" {
		return "/live/new"
	}
	return "/live/" + code[:1]
}

// Link is the address that opens a site's game in a room.
func Link(site, code string) string { return site + linkMark + code }

// Invitation is what a friend types to join a room on the local network, such as 192.168.1.20:47600/A7K2M9Q.
func Invitation(host netip.AddrPort, code string) string { return host.String() + "/" + code }

// findInvitation gives the parts of the first word that is one.
func findInvitation(text string) (host netip.AddrPort, code string, found bool) {
	for word := range strings.FieldsSeq(text) {
		address, code, cut := strings.Cut(strings.TrimPrefix(strings.TrimFunc(word, isPunctuation), "http://"), "/")
		if host, err := netip.ParseAddrPort(address); err == nil && cut && len(code) <= 2*CodeLength && code != "" && !strings.ContainsAny(code, "/#") {
			return host, code, true
		}
	}
	return host, "", false
}

// IsLink reports whether a text has a link or an invitation to a room in it.
func IsLink(text string) bool {
	_, _, invited := findInvitation(text)
	return invited || strings.Contains(text, linkMark)
}

// ParseCode reads a code as people type it, or finds it in a link or an invitation. The site is theirs, if there is one.
func ParseCode(text string) (code, site string, err error) {
	typed := text
	if before, after, isLink := strings.Cut(text, linkMark); isLink {
		site = before[len(strings.TrimRightFunc(before, func(r rune) bool { return !unicode.IsSpace(r) })):]
		site = strings.TrimSuffix(cmp.Or(replays.FindAddress(site+"#"), strings.TrimLeftFunc(site, isPunctuation)), "#")
		typed = after[:strings.IndexFunc(after+" ", func(r rune) bool { return r < '0' || r > 'z' || strings.ContainsRune(":;<=>?@[\\]^_`", r) })]
	} else if host, code, invited := findInvitation(text); invited {
		typed, site = code, "http://"+host.String()
	}
	code = strings.NewReplacer("O", "0", "I", "1", "L", "1", "U", "V", "-", "", "–", "").Replace(strings.Join(strings.Fields(strings.ToUpper(typed)), ""))
	if code = strings.TrimFunc(code, isPunctuation); len(code) != CodeLength || strings.Trim(code, CodeLetters) != "" {
		return "", "", fmt.Errorf("%.40q is not a room's code, which has %d letters and digits", typed, CodeLength)
	}
	return code, site, nil
}

// isPunctuation reports whether a character is one that people and chat programs put around a word.
func isPunctuation(r rune) bool {
	return strings.ContainsRune("\"'`‘’“”«»<>().,;!?*_\u200b", r)
}
