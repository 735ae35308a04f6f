package filekind_test

import (
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
)

func TestAFileIsKnownByWhatItHolds(t *testing.T) {
	for _, c := range [][2]string{
		{"\x8c\xa9ghostline\x01", "a replay"},
		{"# {\n[[sign]]\n  MAP='''", "a level"},
		{"\xff\xfem\x00a\x00p\x00=\x00", "a level"},
		{"m\x00a\x00p\x00=\x00", "UTF-16 text with no byte order mark"},
		{"\ufeff [\r\n [0, 0, \"move\", 0, 0, \"\"]]", "a list of commands"},
		{"[ ]\n", "a list of commands"},
		{`{"level_id": "", "level": {}, "tuning": {}}`, "a replay as JSON"},
		{`{"commands": [], "level_id": 3}`, "a JSON file"},
		{"[[1, 2, 3]]", "a JSON file"},
		{"[[platform]]\npath = 3", "a text file"},
		{"<?xml version=\"1.0\"?>\n<map version=\"1.10\" tilewidth=\"16\">", "a Tiled map or tileset"},
		{`{"height": 3, "tilewidth": 16}`, "a Tiled map or tileset"},
		{`{"__header__": {"fileType": "LDtk Project JSON"}, "defaultPivotX": 0}`, "an LDtk project"},
		{"<!DOCTYPE html><html>Sign in", "a web page"},
		{"\x89PNG\r\n", "a PNG image"},
		{"PK\x03\x04\nmap = ", "a zip archive"},
		{"\x7fELF\x02\x01", "a binary file"},
		{"name = 'Zoë'\r\n[video]\r\n", "Ghostline's settings"},
		{"......\n.S..G.\n######", "a bare map, with no map = ''' line above it"},
		{" \n", "empty"},
	} {
		if got := filekind.Of([]byte(c[0])); string(got) != c[1] {
			t.Errorf("%q is %s, want %s", c[0], got, c[1])
		}
	}
}

func TestAMismatchNamesBothKindsAndTheWayFromOneToTheOther(t *testing.T) {
	got := filekind.CommandList.Not(filekind.Level, filekind.Replay).Error()
	if !strings.HasPrefix(got, "it is a list of commands, where a level (.toml) or a replay (.replay) was expected; `game record`") {
		t.Error(got)
	}
}
