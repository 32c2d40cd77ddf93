package bluetooth

import (
	"context"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/deviceaccess"
	"github.com/chromedp/chromedp"
)

const (
	promptTimeout  = 30 * time.Second
	notifyInterval = 500 * time.Millisecond
)

// The emulator cannot push a notification, but a read fires the same event. So
// the page remembers what the game subscribes to, and reads it on the device's
// behalf: the control point after each write, and a measurement when asked.
const notifyByReading = `if (!window.notify) {
	const subscribed = new Map();
	const prototype = BluetoothRemoteGATTCharacteristic.prototype;
	const {startNotifications, writeValueWithResponse} = prototype;
	prototype.startNotifications = async function () {
		await startNotifications.call(this);
		subscribed.set(this.uuid, this);
		return this;
	};
	prototype.writeValueWithResponse = async function (value) {
		await writeValueWithResponse.call(this, value);
		this.readValue().catch(() => {});
	};
	window.notify = async (uuid) => { await subscribed.get(uuid)?.readValue().catch(() => {}); };
}`

// Pair calls click, which must open the browser's list of devices, and picks
// the device there. It then sends measurements until the page closes. After a
// reload, pair again.
func (d *Device) Pair(page context.Context, click func()) {
	t := d.adapter.t
	t.Helper()
	if err := chromedp.Do(page, chromedp.Evaluate[chromedp.Void](notifyByReading)); err != nil {
		t.Fatal(err)
	}
	if _, err := chromedp.Call(page, deviceaccess.Enable, cdp.Empty{}); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(page, promptTimeout)
	defer cancel()
	prompts := chromedp.Events(ctx, deviceaccess.DeviceRequestPrompted)
	click()
	for prompt, err := range prompts {
		if err != nil {
			t.Fatalf("%s was never listed: %v", d.name, err)
		}
		for _, listed := range prompt.Devices {
			if listed.ID.String() != d.address {
				continue
			}
			// The prompt repeats, and answering it twice crashes the browser.
			if _, err := chromedp.Call(page, deviceaccess.SelectPrompt, deviceaccess.SelectPromptParams{ID: prompt.ID, DeviceID: listed.ID}); err != nil {
				t.Fatal(err)
			}
			d.startNotifying(page)
			return
		}
	}
	t.Fatalf("%s was never listed", d.name)
}

// startNotifying keeps time outside the page, whose timers slow down when it is hidden.
func (d *Device) startNotifying(page context.Context) {
	if d.stopNotifying != nil {
		d.stopNotifying()
	}
	ctx, cancel := context.WithCancel(page)
	d.stopNotifying = cancel
	d.adapter.t.Cleanup(cancel)
	script := fmt.Sprintf("window.notify?.(%q)", full(d.measurement))
	go func() {
		for ticks := time.Tick(notifyInterval); ctx.Err() == nil; <-ticks {
			// This fails while the page is reloading or has crashed.
			_ = chromedp.Do(ctx, chromedp.Evaluate[chromedp.Void](script, chromedp.EvalAwaitPromise))
		}
	}()
}
