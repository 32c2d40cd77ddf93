// Package template stands in for text/template, from which the engine makes its built-in shaders.
// The real one calls methods by name, so the linker must keep every exported method of the whole program.
//
// It knows the actions {{if eq .A .B}}, {{else if eq .A .B}}, {{else}} and {{end}}.
package template

import (
	"fmt"
	"io"
	"reflect"
	"strings"
)

type Template struct{ text string }

func New(string) *Template { return &Template{} }

// Parse leaves it to Execute to find faults.
func (*Template) Parse(text string) (*Template, error) { return &Template{text}, nil }

func Must(t *Template, _ error) *Template { return t }

// A choice is an open {{if}}. It is settled once a branch has been taken, or if the text around it is left out.
type choice struct{ writing, settled bool }

// Execute takes the fields that the actions name from the struct data.
func (t *Template) Execute(w io.Writer, data any) error {
	field := func(word string) reflect.Value { return reflect.ValueOf(data).FieldByName(word[1:]) }
	open := []choice{{writing: true}}
	for rest := t.text; rest != ""; {
		var text, action string
		text, rest, _ = strings.Cut(rest, "{{")
		action, rest, _ = strings.Cut(rest, "}}")
		last := &open[len(open)-1]
		if last.writing {
			if _, err := io.WriteString(w, text); err != nil {
				return err
			}
		}
		holds := true
		if words := strings.Fields(action); len(words) >= 4 && words[len(words)-3] == "eq" {
			n := len(words)
			action, holds = strings.Join(words[:n-2], " "), field(words[n-2]).Equal(field(words[n-1]))
		}
		switch action {
		case "":
		case "if eq":
			open = append(open, choice{writing: last.writing && holds, settled: !last.writing || holds})
		case "else", "else if eq":
			*last = choice{writing: !last.settled && holds, settled: last.settled || holds}
		case "end":
			open = open[:len(open)-1]
		default:
			return fmt.Errorf("the stand-in for text/template does not know {{%s}}", action)
		}
	}
	return nil
}
