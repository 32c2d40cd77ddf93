package control_test

import (
	"testing"

	"twoup/game/control"
)

func TestTheKeypadTypesWithAGamepad(t *testing.T) {
	const a, x, up, down, left, right = control.South, control.West, control.DPadUp, control.DPadDown, control.DPadLeft, control.DPadRight
	for _, c := range []struct {
		name    string
		field   control.Field
		presses []control.PadButton
		want    string
		ends    control.Typing
	}{
		{"a number replaces the old one", control.Field{Text: "75", Numeric: true},
			[]control.PadButton{down, left, a, up, left, a, up, a}, "62", control.Entered},
		{"a code is in capitals", control.Field{Capitals: true}, []control.PadButton{a, left, a, up, up, a, control.Start}, "AJ9", control.Entered},
		{"deleting takes a whole character", control.Field{Text: "Zoë"}, []control.PadButton{x, up, right, a, control.East}, "Zo ", control.Cancelled},
		{"deleting nothing", control.Field{}, []control.PadButton{x, up, a, down, a}, "B", control.StillTyping},
		{"a full field takes no more", control.Field{Text: "é", MaxRunes: 2}, []control.PadButton{a, a, a}, "éa", control.StillTyping},
	} {
		keypad, ends := control.NewKeypad(c.field), control.StillTyping
		for _, button := range c.presses {
			ends = keypad.Press(1 << button)
		}
		if keypad.Text != c.want || ends != c.ends {
			t.Errorf("%s: %q, state %d", c.name, keypad.Text, ends)
		}
	}
}
