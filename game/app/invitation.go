package app

import (
	"cmp"

	"twoup/game/markup"
	"twoup/game/panel"
	"twoup/game/wire"
	"twoup/game/words"
)

// invitation is the link and the QR code that a host shows.
type invitation struct {
	forHandlebar bool
	// qr is the picture of qrLink, once it has been made.
	qrLink string
	qr     *markup.Node

	addressProblem string
	copied         string
}

func (t *together) installInvitation() {
	a := t.app
	t.inRoom("set-invitation", func(e markup.Event) { t.forHandlebar = e.Value == panel.AsHandlebar })
	t.inRoom("copy-room-link", func(markup.Event) {
		link := t.invite().Link
		a.platform.Page.Copy(link, func(ok bool) {
			if t.copied = link; !ok {
				t.copied = ""
				a.notify("This page may not use the clipboard. Select the link and copy it.")
			}
		})
	})
	t.inRoom("set-room-address", func(e markup.Event) {
		if t.settings.Address, t.addressProblem = e.Value, ""; e.Typing {
			return
		}
		if _, err := wire.ParsePhoneAddress(e.Value, a.platform.Page.Address()); err != nil && e.Value != "" {
			t.addressProblem = sentence(words.Of(err).Local())
			return
		}
		t.saveSettings()
	})
}

func (t *together) invite() *panel.Invitation {
	a, p := t.app, t.party
	_, partnered := p.Partner()
	in := &panel.Invitation{ForHandlebar: t.forHandlebar || partnered, Partnered: partnered}
	if !p.Seated() {
		return in
	}
	page := a.platform.Page.Address()
	address := p.Config().PhoneAddress(page)
	if address == "" {
		in.AskAddress, in.Address, in.AddressProblem = true, t.settings.Address, t.addressProblem
		address, _ = wire.ParsePhoneAddress(t.settings.Address, page) // A bad one is marked when its field is left.
	}
	in.Link = cmp.Or(address, page) + "?room=" + p.Code()
	if in.ForHandlebar {
		in.Link += "&as=" + panel.AsHandlebar
	}
	if t.relayOnly() {
		in.Link += "&transport=relay"
	}
	if in.Copied = t.copied == in.Link; address != "" {
		in.QR, in.SelfSigned = t.qrOf(in.Link), p.Config().PublicURL == "" && address != page
	}
	return in
}

func (t *together) qrOf(link string) *markup.Node {
	if t.qrLink != link {
		t.qrLink, t.qr = link, nil
		t.app.platform.Network.QR(link, func(rows string) {
			if t.qrLink == link {
				t.qr = panel.QRCode(rows)
				t.app.redraw()
			}
		})
	}
	return t.qr
}
