package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"debug/pe"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/site"
)

const repository = "../.."

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// standIns is materials with the real manual, whose programs only say how they were asked for.
func standIns() materials {
	return materials{
		version: "2.1.0-rc.1",
		manual:  must(readManual(os.DirFS(repository))),
		icon:    icon{image.NewNRGBA(image.Rect(0, 0, 16, 16))},
		compile: func(p platform, program string, flags ...string) ([]byte, error) {
			label := fmt.Sprintf("%s for %s/%s %s", program, p.os, p.arch, flags)
			if p.os == "windows" {
				return windowsProgram(label), nil
			}
			return []byte("#!/bin/sh\n# " + label + "\nprintf '%s\\n' \"$0\" \"$@\" >\"$RAN.new\" && mv \"$RAN.new\" \"$RAN\"\n"), nil
		},
		site: func() (site.Files, error) { return site.Files{"index.html": []byte("the page")}, nil },
		notices: func(p platform, programs ...string) (file, error) {
			return file{"NOTICES.txt", plain, fmt.Appendf(nil, "%s on %s", programs, p.os)}, nil
		},
	}
}

// windowsProgram is the least PE file that can take resources: headers and one section.
func windowsProgram(code string) []byte {
	const headersAt, block, page = 0x40, 0x200, 0x1000
	program := make([]byte, 2*block)
	copy(program, "MZ")
	program[0x3c] = headersAt
	header := pe.OptionalHeader64{
		Magic: 0x20b, SectionAlignment: page, FileAlignment: block, SizeOfImage: 2 * page, SizeOfHeaders: block, NumberOfRvaAndSizes: 16,
	}
	must(binary.Encode(program[headersAt:], binary.LittleEndian, struct {
		Signature [4]byte
		File      pe.FileHeader
		Optional  pe.OptionalHeader64
		Code      pe.SectionHeader32
	}{
		[4]byte{'P', 'E'},
		pe.FileHeader{Machine: pe.IMAGE_FILE_MACHINE_AMD64, NumberOfSections: 1, SizeOfOptionalHeader: uint16(binary.Size(header))},
		header,
		pe.SectionHeader32{VirtualSize: block, VirtualAddress: page, SizeOfRawData: block, PointerToRawData: block},
	}))
	copy(program[block:], code)
	return program
}

// download builds one target from stand-ins, and reads its archive back. The names
// are those within the archive's one folder.
func download(t *testing.T, name string) map[string]file {
	t.Helper()
	from := standIns()
	r := release{Version: from.version, Only: []string{name}, Out: t.TempDir()}
	var printed strings.Builder
	if err := r.build(from, &printed); err != nil {
		t.Fatal(err)
	}
	files := map[string]file{}
	for _, f := range unpack(strings.TrimSpace(printed.String())) {
		inner, ok := strings.CutPrefix(f.name, "ghostline-2.1.0-rc.1-"+name+"/")
		if !ok {
			t.Errorf("%s is outside the archive's folder", f.name)
		}
		files[inner] = f
	}
	return files
}

func unpack(path string) (files []file) {
	data := must(os.ReadFile(path))
	if strings.HasSuffix(path, ".zip") {
		archive := must(zip.NewReader(bytes.NewReader(data), int64(len(data))))
		for _, entry := range archive.File {
			files = append(files, file{entry.Name, entry.Mode(), must(fs.ReadFile(archive, entry.Name))})
		}
		return files
	}
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(data))))
	for {
		header, err := archive.Next()
		if err == io.EOF {
			return files
		}
		must(header, err)
		files = append(files, file{header.Name, header.FileInfo().Mode(), append(must(io.ReadAll(archive)), header.Linkname...)})
	}
}

func expectIn(t *testing.T, f file, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !bytes.Contains(f.data, []byte(text)) {
			t.Errorf("%s lacks %q", f.name, text)
		}
	}
}
