package intake

import (
	"bufio"
	"io"
	"unicode"
)

const bytesPerBreath = 32 << 10

// breathing lets its caller do something else between two reads.
type breathing struct {
	io.Reader
	breathe func()
}

func (b breathing) Read(into []byte) (int, error) {
	b.breathe()
	return b.Reader.Read(into)
}

func newText(source io.Reader, breathe func()) *bufio.Reader {
	return bufio.NewReaderSize(breathing{source, breathe}, bytesPerBreath)
}

// startsWithTag skips a byte-order mark, and tells whether the first thing that is not blank is a tag.
func startsWithTag(text *bufio.Reader) bool {
	if mark, _ := text.Peek(3); string(mark) == "\ufeff" {
		_, _ = text.Discard(3) // they are buffered
	}
	start, _ := text.Peek(bytesPerBreath / 8)
	for _, r := range string(start) {
		if !unicode.IsSpace(r) {
			return r == '<'
		}
	}
	return false
}
