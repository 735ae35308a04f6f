package replays

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"math/big"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
)

// A code is CodePrefix, three digits that count the rest, and then its bytes as one
// number. Digits are in base 62, since chat programs change anything but letters and
// digits. In every version the first byte is the version, and the last four a CRC-32.
const (
	// CodePrefix begins every code.
	CodePrefix = "ghostline:"
	// MaxCodeLength is the characters of a code. More would not fit a command line.
	MaxCodeLength = 100_000

	codeBase     = 62
	lengthDigits = 3
	// maxCodeText is the bytes of a text that is searched for a code.
	maxCodeText = 10 * MaxCodeLength
)

// The reasons for which there is no code, beyond [ErrNewer].
var (
	ErrNotCode     = errors.New("not a Ghostline code or link")
	ErrCodeDamaged = errors.New("the code is damaged")
	ErrCodeTooLong = fmt.Errorf("too long for a code, whose limit is %d characters", MaxCodeLength)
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
func HasCode(text string) bool {
	_, found := codeDigits(text)
	return found
}

// IsCodeFile reports whether a file is plain text with a code or a link in it.
func IsCodeFile(data []byte) bool {
	return len(data) <= maxCodeText && filekind.Of(data) == filekind.Text && HasCode(string(data))
}

var percentEscape = regexp.MustCompile(`%(25)*[[:xdigit:]]{2}`)

// codeDigits returns the letters and digits that follow the prefix, so whatever
// chat has put around a code or between its lines falls away.
func codeDigits(text string) (digits string, found bool) {
	if text = text[:min(len(text), maxCodeText)]; strings.Contains(text, "%") {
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
	lower := strings.ToLower(text)
	// A site's own address may have the prefix in it, as a host and port.
	at := max(strings.Index(lower, "#"+CodePrefix), 0)
	start := strings.Index(lower[at:], CodePrefix)
	if start < 0 {
		return "", false
	}
	return strings.NewReplacer(":", "", "#", "").Replace(text[at+start+len(CodePrefix):]), true
}

// codeBytes finds the code in a text and returns its bytes, less the checksum.
func codeBytes(text string) ([]byte, error) {
	digits, found := codeDigits(text)
	if !found {
		return nil, ErrNotCode
	}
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
