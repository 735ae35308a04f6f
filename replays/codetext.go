package replays

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"math/big"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
)

// A code is CodePrefix, three digits that count the rest, and then its bytes as one
// number. Digits are in base 62, since chat programs change anything but letters and
// digits. In every version the first byte is the version, and the last four a CRC-32.
const (
	// CodePrefix begins every code.
	CodePrefix = "ghostline:"
	// MaxCodeLength is the characters of a code. More would not fit a command line.
	MaxCodeLength = 100_000
	// MaxCodeText is the bytes of a text that is searched for a code.
	MaxCodeText = 10 * MaxCodeLength

	codeBase     = 62
	lengthDigits = 3
	// maxPrefixes bounds the places in a text that are tried.
	maxPrefixes = 4
)

// The reasons for which there is no code, beyond [ErrNewer].
var (
	ErrNotCode      = errors.New("not a Ghostline code or link")
	ErrCodeDamaged  = errors.New("the code is damaged")
	ErrSeveralCodes = errors.New("there is more than one code; open them one at a time")
	ErrCodeTooLong  = fmt.Errorf("too long for a code, whose limit is %d characters", MaxCodeLength)
)

func spellCode(data []byte) (string, error) {
	if len(data) > MaxCodeLength {
		return "", ErrCodeTooLong
	}
	digits := new(big.Int).SetBytes(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))).Text(codeBase)
	code := fmt.Sprintf("%s%0*s%s", CodePrefix, lengthDigits, big.NewInt(int64(len(digits))).Text(codeBase), digits)
	if len(code) > MaxCodeLength {
		return "", ErrCodeTooLong
	}
	return code, nil
}

// Link is the address at which a site opens a code. The code is its fragment, which
// a browser does not send to the site.
func Link(site, code string) string {
	site, _, _ = strings.Cut(site, "#")
	return site + "#" + code
}

// CheckSite says why a text cannot be the site of a link, or returns nil.
func CheckSite(site string) error {
	if u, err := url.Parse(site); err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || strings.ContainsFunc(site, unicode.IsSpace) {
		return fmt.Errorf("%.80q is not a web address such as https://example.org/ghostline/", site)
	}
	return nil
}

// HasCode reports whether a text holds what is meant as a code, sound or not.
func HasCode(text string) bool { return len(afterPrefixes(text)) > 0 }

// CodeInFile returns the text of a file that holds a code or a link, however an editor saved it. In
// rich text, a page or a shortcut only a sound code counts, since they may just mention the game.
func CodeInFile(data []byte) (text string, found bool) {
	text, plain := TextInFile(data)
	if plain || text == "" {
		return text, HasCode(text)
	}
	_, err := codeBytes(text)
	return text, err == nil || errors.Is(err, ErrSeveralCodes)
}

// TextInFile returns the text of a note, or of a document with its markup, and "" for any other file.
func TextInFile(data []byte) (text string, plain bool) {
	if len(data) > MaxCodeText {
		return "", false
	}
	kind := filekind.Of(data)
	if kind != filekind.Text && !kind.Document() {
		return "", false
	}
	decoded, _ := tomltext.Decode(data) // it passes on what it cannot decode
	return string(decoded), kind == filekind.Text
}

// FindAddress returns the first web address in a text, or "".
func FindAddress(text string) string { return strings.Join(FindAddresses(text, 1), "") }

// FindAddresses returns a text's first web addresses, less the words, markup and punctuation around them.
func FindAddresses(text string, most int) []string {
	found := webAddress().FindAllString(text, most)
	for i, address := range found {
		found[i] = strings.TrimRight(address, "'.,:;!?*_~")
	}
	return found
}

var webAddress = sync.OnceValue(func() *regexp.Regexp {
	const part = "[^\\x00- \u00a0\u200b\u202f\u3000<>()[\\]{}\\\\|\"`‘’“”«»。]"
	return regexp.MustCompile(`(?i)https?://(?:` + part + `|\(` + part + `*\)|\[[0-9a-f:.]+\])+`) // brackets count only in pairs
})

var percentEscape = regexp.MustCompile(`%(25)*[[:xdigit:]]{2}`)

// afterPrefixes returns the letters and digits that follow each prefix, so whatever chat has put
// around a code or between its lines falls away. The likeliest to be a code comes first.
func afterPrefixes(text string) (candidates []string) {
	if text = text[:min(len(text), MaxCodeText)]; strings.Contains(text, "%") {
		text = percentEscape.ReplaceAllStringFunc(text, func(escape string) string {
			plain, _ := hex.DecodeString(escape[len(escape)-2:]) // the pattern allows only hexadecimal
			return string(plain)
		})
	}
	text = strings.Map(func(r rune) rune {
		if r == ':' || r == '#' || r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return r
		}
		return -1
	}, text)
	// The prefix may also be the game's name in a sentence, or a site's host and port.
	lower := strings.ToLower(text)
	for at := 0; len(candidates) < maxPrefixes; {
		start := strings.Index(lower[at:], CodePrefix)
		if start < 0 {
			break
		}
		place := len(candidates)
		if strings.HasSuffix(text[:at+start], "#") {
			place = 0
		}
		at += start + len(CodePrefix)
		candidates = slices.Insert(candidates, place, strings.ReplaceAll(strings.ReplaceAll(text[at:], ":", ""), "#", ""))
	}
	return candidates
}

// codeBytes finds the one sound code in a text, which may repeat it, and returns its bytes less the checksum.
func codeBytes(text string) (found []byte, err error) {
	for _, digits := range afterPrefixes(text) {
		data, damage := unspellCode(digits)
		switch {
		case damage != nil:
			err = cmp.Or(err, damage)
		case found != nil && !bytes.Equal(found, data):
			return nil, ErrSeveralCodes
		default:
			found = data
		}
	}
	if found == nil {
		return nil, cmp.Or(err, ErrNotCode)
	}
	return found, nil
}

func unspellCode(digits string) ([]byte, error) {
	if len(digits) < lengthDigits {
		return nil, fmt.Errorf("%w: it was cut short", ErrCodeDamaged)
	}
	number, _ := new(big.Int).SetString(digits[:lengthDigits], codeBase)
	length, digits := int(number.Int64()), digits[lengthDigits:]
	if len(CodePrefix)+lengthDigits+length > MaxCodeLength {
		return nil, fmt.Errorf("%w: it was mistyped, or is %w", ErrCodeDamaged, ErrCodeTooLong)
	}
	if len(digits) < length {
		return nil, fmt.Errorf("%w: it was cut short or mistyped, and has %d of its %d characters",
			ErrCodeDamaged, len(CodePrefix)+lengthDigits+len(digits), len(CodePrefix)+lengthDigits+length)
	}
	number.SetString("0"+digits[:length], codeBase)
	data := number.Bytes()
	if end := len(data) - crc32.Size; end > 0 && binary.BigEndian.Uint32(data[end:]) == crc32.ChecksumIEEE(data[:end]) {
		return data[:end], nil
	}
	return nil, fmt.Errorf("%w: it was mistyped or cut short, so its checksum does not match", ErrCodeDamaged)
}
