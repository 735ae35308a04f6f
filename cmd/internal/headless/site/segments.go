package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// joinSegments makes one data segment of a program's many. Go's linker leaves out runs of
// zeros by making 100,000 of them, whose addresses compress far worse than the zeros would.
func joinSegments(program []byte) ([]byte, error) {
	const header, dataSection = 8, 11
	for r := bytes.NewReader(program[header:]); ; {
		start := len(program) - r.Len()
		id, idErr := r.ReadByte()
		size, err := binary.ReadUvarint(r)
		if err = errors.Join(idErr, err); err != nil {
			return nil, err
		}
		if id != dataSection {
			r.Reset(program[len(program)-r.Len()+int(size):])
			continue
		}
		memory, err := readSegments(r)
		// One segment, of memory 0, at the constant address 0.
		section := append(binary.AppendUvarint([]byte{1, 0, constant, 0, endOfExpression}, uint64(len(memory))), memory...)
		return slices.Concat(program[:start+1], binary.AppendUvarint(nil, uint64(len(section))), section, program[len(program)-r.Len():]), err
	}
}

// Instructions of WebAssembly.
const constant, endOfExpression = 0x41, 0x0b

// readSegments returns memory as a data section leaves it.
func readSegments(r *bytes.Reader) (memory []byte, err error) {
	number := func() int {
		value, failure := binary.ReadUvarint(r)
		err = errors.Join(err, failure)
		return int(value)
	}
	for count := number(); count > 0 && err == nil; count-- {
		kind, instruction, address, end, size := number(), number(), number(), number(), number()
		if kind != 0 || instruction != constant || end != endOfExpression || size > r.Len() {
			return nil, errors.New("the program has a kind of data segment that Go did not use to write")
		}
		memory = append(memory, make([]byte, max(address+size-len(memory), 0))...)
		_, _ = r.Read(memory[address : address+size]) // there is that much
	}
	return memory, err
}
