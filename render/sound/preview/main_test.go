package main

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"
)

func TestAnEffectIsWrittenAsAWAVWhoseSizesAddUp(t *testing.T) {
	var out bytes.Buffer
	if err := run([]string{"jumped"}, &out); err != nil {
		t.Fatal(err)
	}
	wav := out.Bytes()
	for _, chunk := range []string{"RIFF", "data"} {
		_, rest, _ := bytes.Cut(wav, []byte(chunk))
		if size := int(binary.LittleEndian.Uint32(rest)); size != len(rest)-4 {
			t.Errorf("%s claims %d bytes and has %d", chunk, size, len(rest)-4)
		}
	}
}

func TestAnUnknownNameListsTheKnownOnes(t *testing.T) {
	if err := run([]string{"grave"}, new(bytes.Buffer)); err == nil || !strings.Contains(err.Error(), "grove") {
		t.Errorf("got %v", err)
	}
}
