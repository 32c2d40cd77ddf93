package intake

import (
	"bufio"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"twoup/game/library"
	"twoup/game/words"
)

const maxDepth = 32

// element is a tag, with its name in lower case.
type element struct {
	name  string
	attrs []xml.Attr
}

// attr is the value of an attribute, whatever its case. Those in a namespace
// are some app's own, and may mean something else.
func (e element) attr(name string) (string, bool) {
	for _, attr := range e.attrs {
		if attr.Name.Space == "" && strings.EqualFold(attr.Name.Local, name) {
			return attr.Value, strings.TrimSpace(attr.Value) != ""
		}
	}
	return "", false
}

// format reads one kind of XML file as it streams by.
type format interface {
	// open and shut are given the name of the element's parent; shut also gets its text.
	open(e element, parent string) error
	shut(name, parent, text string) error
	content(title string) (library.Item, error)
}

func readXML(text *bufio.Reader, title string) (library.Item, error) {
	decoder := xml.NewDecoder(text)
	// Files written by hand have bare ampersands and HTML's entities.
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	// The text is decoded already, whatever it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }

	var (
		reader format
		inside = []string{""}
		chars  []byte
	)
	for {
		token, err := decoder.Token()
		if err != nil {
			return library.Item{}, xmlError(err, reader != nil)
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := element{strings.ToLower(token.Name.Local), token.Attr}
			if reader == nil {
				if reader = formatOf(e.name); reader == nil {
					return library.Item{}, errUnknown
				}
			}
			if len(inside) > maxDepth {
				return library.Item{}, words.Errorf("its tags are nested more than %d deep", maxDepth)
			}
			err = reader.open(e, inside[len(inside)-1])
			inside, chars = append(inside, e.name), chars[:0]
		case xml.CharData:
			chars = append(chars, token...)
		case xml.EndElement:
			last := len(inside) - 1
			err = reader.shut(inside[last], inside[last-1], string(chars))
			if inside, chars = inside[:last], chars[:0]; last == 1 && err == nil {
				return reader.content(title)
			}
		}
		if err != nil {
			lineNumber, _ := decoder.InputPos()
			return library.Item{}, words.Errorf("%w (line %d)", err, lineNumber)
		}
	}
}

func formatOf(root string) format {
	switch root {
	case "workout_file":
		return &zwo{}
	case "gpx":
		return &gpx{}
	case "trainingcenterdatabase":
		return &tcx{}
	}
	return nil
}

func xmlError(err error, recognised bool) error {
	var syntax *xml.SyntaxError
	switch {
	case !recognised || !errors.As(err, &syntax):
		return errUnknown
	case strings.Contains(syntax.Msg, "unexpected EOF"):
		return words.Errorf("it is cut off at line %d: download or export it again", syntax.Line)
	}
	return words.Errorf("its XML is broken at line %d: %s", syntax.Line, line(syntax.Msg, maxNameRunes))
}
