package site

import (
	"bytes"
	"slices"
	"testing"
)

func TestJoiningSegmentsKeepsMemoryAndTheOtherSections(t *testing.T) {
	before, after := []byte("\x00asm\x01\x00\x00\x00\x01\x02ab"), []byte("\x00\x01z")
	two := []byte{11, 14, 2, 0, constant, 1, endOfExpression, 2, 7, 8, 0, constant, 5, endOfExpression, 1, 9}
	one := []byte{11, 12, 1, 0, constant, 0, endOfExpression, 6, 0, 7, 8, 0, 0, 9}
	if got, err := joinSegments(slices.Concat(before, two, after)); err != nil || !bytes.Equal(got, slices.Concat(before, one, after)) {
		t.Errorf("got % x and %v", got, err)
	}
	two[3] = 1 // a segment that the program must copy itself
	if _, err := joinSegments(slices.Concat(before, two, after)); err == nil {
		t.Error("an unknown kind of segment was joined")
	}
}
