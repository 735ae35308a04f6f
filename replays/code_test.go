package replays_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math/big"
	"math/rand/v2"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

const codeLevel = "....................\n....................\n....................\n.S...C....W...$...G.\n####################"

// shipping is a build that has one built-in level and today's Tuning.
func shipping(course *domain.Course) replays.Shipped {
	return replays.Shipped{Tunings: []domain.Tuning{domain.StandardTuning()}, Level: func(prefix string) (*domain.Course, string) {
		if course != nil && strings.HasPrefix(course.Level().ID().String(), prefix) {
			return course, "hall"
		}
		return nil, ""
	}}
}

func builtInRun() (replays.Shipped, *replays.Replay) {
	run := mashed(codeLevel, 1, 400, 1).Plain()
	run.BuiltIn = "hall"
	return shipping(run.Course), run
}

// spell writes bytes as the format says, so that a test can forge a code with a sound checksum.
func spell(data []byte) string {
	digits := new(big.Int).SetBytes(binary.BigEndian.AppendUint32(slices.Clip(data), crc32.ChecksumIEEE(data))).Text(62)
	return fmt.Sprintf("ghostline:%03s%s", big.NewInt(int64(len(digits))).Text(62), digits)
}

func unspell(code string) []byte {
	number, _ := new(big.Int).SetString(code[len("ghostline:000"):], 62)
	return number.Bytes()[:len(number.Bytes())-4]
}

func wantSameRun(t *testing.T, s replays.Shipped, text string, want *replays.Replay) {
	t.Helper()
	got, err := s.ReadCode(t.Context(), text)
	if err != nil || !bytes.Equal(must(replays.Encode(got.Run)), must(replays.Encode(want.Plain()))) {
		t.Fatalf("%q gives another run, or %v", text, err)
	}
}

func TestACodeGivesBackTheSameFile(t *testing.T) {
	shape := regexp.MustCompile(`^ghostline:[0-9A-Za-z]+$`)
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 1))
		setup := setupOf(codeLevel, 1+random.IntN(4))
		for i := range setup.Runners {
			name := []string{"", "Ada", "Zoë <b>&\"", strings.Repeat("界", 80)}[random.IntN(4)]
			setup.Runners[i] = replays.Runner{Name: name, Driver: replays.Driver(random.IntN(3)), Marks: replays.Marks(random.IntN(8))}
		}
		setup.Tuning.Invincible, setup.Tuning.EndlessDashes = random.Int32N(2), random.Int32N(2)
		setup.Tuning.RunSpeed += domain.Fixed(random.IntN(2))
		setup.Seed += random.Uint64() * random.Uint64N(2)
		s := shipping(nil)
		if seed%2 == 0 {
			s, setup.BuiltIn = shipping(setup.Course), "hall"
		}
		recorder := replays.NewRecorder(setup)
		recorder.Play(newMasher(seed), domain.Tick(random.IntN(900)))
		code := must(s.RunCode(recorder.Traced()))
		if wantSameRun(t, s, code, recorder.Replay()); !shape.MatchString(code) {
			t.Errorf("the code is %q", code)
		}
	}
	run := trembling(codeLevel, 300)
	wantSameRun(t, shipping(nil), must(shipping(nil).RunCode(run)), run)
}

func TestALevelCodeGivesBackTheLevel(t *testing.T) {
	level := courseOf(codeLevel).Level().Clone()
	level.Name, level.Signs, level.Medals.Gold = "Höhle", []domain.Sign{{Text: "{jump} \"here\""}}, 99
	s := shipping(nil)
	got, err := s.ReadCode(t.Context(), must(s.LevelCode(must(domain.NewCourse(level)), "")))
	if err != nil || got.Run != nil || got.BuiltIn != "" || !reflect.DeepEqual(got.Course.Level(), level) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestALevelThatOnlyClaimsToBeBuiltInIsCarriedAndLosesTheClaim(t *testing.T) {
	s, _ := builtInRun()
	fake := mashed("...\n...\nS.G\n###", 1, 5, 1)
	fake.BuiltIn = "hall"
	if got := must(s.ReadCode(t.Context(), must(s.RunCode(fake)))); got.BuiltIn != "" || got.Run.BuiltIn != "" || got.Course.Level().Width != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestACodeSurvivesChat(t *testing.T) {
	s, run := builtInRun()
	code := must(s.RunCode(run))
	wrapped := func(between string) string {
		return strings.Join(regexp.MustCompile(`.{1,7}`).FindAllString(code, -1), between)
	}
	link := replays.Link("http://ghostline:8080/play/?a=b#old", code)
	for _, text := range []string{
		" " + code + "\n", code + ".", `"` + code + `"`, "“" + code + "”", "<" + link + ">", "`" + code + "`", "[race me](" + link + ")",
		wrapped("\r\n"), wrapped(" "), wrapped("\n> "), wrapped("\u200b"), wrapped("\u00ad"), wrapped("%0A"),
		url.QueryEscape(link), url.QueryEscape(url.QueryEscape(link)), "G" + code[1:], "Beat this: " + link + " if you can, by 5 pm",
		"My best in Ghostline: " + code, "[" + link + "](" + link + ")", "<" + link + "|" + link[:60] + "…>",
	} {
		if wantSameRun(t, s, text, run); !replays.HasCode(text) {
			t.Errorf("no code is seen in %q", text)
		}
	}
	for _, text := range []string{"", "first-light", "https://example.org/ghostline/", `C:\ghostline\run.replay`} {
		if _, err := s.ReadCode(t.Context(), text); replays.HasCode(text) || !errors.Is(err, replays.ErrNotCode) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestTwoCodesAreNotReadAsTheFirst(t *testing.T) {
	s, run := builtInRun()
	_, err := s.ReadCode(t.Context(), must(s.RunCode(run))+"\n"+must(s.RunCode(sprinted())))
	refused(t, err, "more than one code")
}

func TestACodeIsFoundHoweverItsFileWasSaved(t *testing.T) {
	s, run := builtInRun()
	link := replays.Link("https://example.org/", must(s.RunCode(run)))
	for name, file := range map[string]string{
		"UTF-16":             must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(url.QueryEscape(link) + "\r\n")),
		"rich text":          `{\rtf1\ansi\f0\fs24 \cf0 ` + link + "}",
		"a saved page":       `<html><title>Ghostline: a race</title><a href="` + link + `">Race</a></html>`,
		"a Windows shortcut": "[InternetShortcut]\r\nURL=" + link + "\r\n",
		"a macOS shortcut":   `<?xml version="1.0"?><plist><dict><key>URL</key><string>` + link + "</string></dict></plist>",
		"a binary shortcut":  "bplist00\xd1\x01\x02SURL_\x10\x60" + link + "\x08\x0b\x0f\x00\x00",
	} {
		text, found := replays.CodeInFile([]byte(file))
		if !found {
			t.Fatalf("no code is seen in %s", name)
		}
		wantSameRun(t, s, text, run)
	}
	for _, file := range []string{"<html>Ghostline: a game</html>", "# " + link + "\nmap = 'SG'"} {
		if _, found := replays.CodeInFile([]byte(file)); found {
			t.Errorf("%q is taken for a code", file)
		}
	}
}

func TestACodeThatIsCutShortOrMistypedSaysSo(t *testing.T) {
	s, run := builtInRun()
	code := must(s.RunCode(run))
	for i := len(replays.CodePrefix); i < len(code); i++ {
		swapped := code[:i] + strings.Map(func(r rune) rune { return r ^ 0x20 }, code[i:i+1]) + code[i+1:]
		for _, text := range []string{code[:i], code[:i] + code[i+1:], code[:i] + "x" + code[i+1:], code[:i] + "0" + code[i:], swapped} {
			if _, err := s.ReadCode(t.Context(), text); !strings.HasPrefix(text, code) && !errors.Is(err, replays.ErrCodeDamaged) {
				t.Fatalf("%q gives %v", text, err)
			}
		}
	}
}

func TestAForgedCodeIsNeverADifferentRun(t *testing.T) {
	s, run := builtInRun()
	data, refusals := unspell(must(s.RunCode(run))), 0
	for bit := range 8 * len(data) {
		forged := slices.Clone(data)
		forged[bit/8] ^= 1 << (bit % 8)
		got, err := s.ReadCode(t.Context(), spell(forged))
		if err != nil {
			refusals++
		} else if got.Run != nil && (got.Run.Result != run.Result || replays.Verify(got.Run) != nil) {
			t.Fatalf("with bit %d flipped, the run ends as %+v", bit, got.Run.Result)
		}
	}
	if refusals < 4*len(data) {
		t.Errorf("only %d of %d flips were refused", refusals, 8*len(data))
	}
}

func TestACodeFromALaterReleaseSaysToUpdate(t *testing.T) {
	s, run := builtInRun()
	code := must(s.RunCode(run))
	future := unspell(code)
	future[0]++
	for _, c := range []struct {
		reader replays.Shipped
		code   string
	}{{shipping(nil), code}, {replays.Shipped{Level: s.Level}, code}, {s, spell(future)}} {
		_, err := c.reader.ReadCode(t.Context(), c.code)
		if refused(t, err, "update the game"); !errors.Is(err, replays.ErrNewer) {
			t.Errorf("got %v", err)
		}
	}
}

func TestOnlyARunThatVerifiesAndFitsHasACode(t *testing.T) {
	s, run := builtInRun()
	run.Result.Hash++
	if _, err := s.RunCode(run); !errors.As(err, new(*replays.Divergence)) {
		t.Errorf("a false run gives %v", err)
	}
	if _, err := s.RunCode(trembling("...\n...\nS#G\n###", 30_000)); !errors.Is(err, replays.ErrCodeTooLong) {
		t.Errorf("a huge run gives %v", err)
	}
	_, err := s.ReadCode(t.Context(), "ghostline:ZZZ"+strings.Repeat("Z", 5<<20))
	refused(t, err, "limit")
}

func TestReadingACodeStopsWithItsContext(t *testing.T) {
	s, run := builtInRun()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.ReadCode(ctx, must(s.RunCode(run))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// FuzzCode mutates a code's text, and its bytes with the checksum repaired.
func FuzzCode(f *testing.F) {
	s, run := builtInRun()
	custom := mashed(codeLevel, 3, 100, 2)
	custom.Tuning.BombDamage++
	for _, code := range []string{must(s.RunCode(run)), must(s.RunCode(custom)), must(s.RunCode(amongMachines())), must(s.LevelCode(run.Course, ""))} {
		f.Add([]byte(code))
		f.Add(unspell(code))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, text := range []string{string(data), spell(data)} {
			if got, err := s.ReadCode(t.Context(), text); err == nil && got.Run != nil {
				wantSameRun(t, s, must(s.RunCode(got.Run)), got.Run)
			}
		}
	})
}
