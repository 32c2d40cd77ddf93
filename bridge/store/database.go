//go:build js && wasm

package store

import (
	"syscall/js"

	"twoup/bridge/promise"
	"twoup/game/save"
)

const (
	databaseName = "twoup"
	tableName    = "texts"
)

// Database is the save.Database on IndexedDB. Its zero value is ready, and
// connects on first use, and again whenever the browser has dropped it.
type Database struct {
	connection js.Value
	waiting    []func(error)
}

// Read implements save.Database.
func (d *Database) Read(prefix string, done func([]save.Entry, error)) {
	var keys, texts js.Value
	d.transact("readonly", func(table js.Value) {
		span := js.Global().Get("IDBKeyRange").Call("bound", prefix, prefix+"\uffff")
		keys, texts = table.Call("getAllKeys", span), table.Call("getAll", span)
	}, func(err error) {
		if err != nil {
			done(nil, err)
			return
		}
		keys, texts = keys.Get("result"), texts.Get("result")
		entries := make([]save.Entry, keys.Length())
		for i := range entries {
			entries[i] = save.Entry{Key: keys.Index(i).String(), Text: texts.Index(i).String()}
		}
		done(entries, nil)
	})
}

// Write implements save.Database.
func (d *Database) Write(entries []save.Entry, done func(error)) {
	d.transact("readwrite", func(table js.Value) {
		for _, entry := range entries {
			if entry.Text == "" {
				table.Call("delete", entry.Key)
			} else {
				table.Call("put", entry.Text, entry.Key)
			}
		}
	}, done)
}

func (d *Database) transact(mode string, ask func(table js.Value), done func(error)) {
	d.connect(func(err error) {
		var transaction js.Value
		if err == nil {
			transaction, err = d.begin(mode, ask)
		}
		if err != nil {
			d.connection = js.Undefined()
			done(err)
			return
		}
		outcome(transaction, "complete", "abort", done)
	})
}

func (d *Database) begin(mode string, ask func(table js.Value)) (transaction js.Value, err error) {
	defer catch(&err)
	transaction = d.connection.Call("transaction", tableName, mode)
	ask(transaction.Call("objectStore", tableName))
	// Left to itself, a transaction commits only after a round trip through
	// this page, which a reload or a crash would cut off.
	transaction.Call("commit")
	return transaction, nil
}

func (d *Database) connect(then func(error)) {
	if d.connection.Truthy() {
		then(nil)
		return
	}
	if d.waiting = append(d.waiting, then); len(d.waiting) > 1 {
		return
	}
	settle := func(err error) {
		waiting := d.waiting
		d.waiting = nil
		for _, next := range waiting {
			next(err)
		}
	}
	request, err := open()
	if err != nil {
		settle(err)
		return
	}
	stop := promise.Listen(request, "upgradeneeded", func(js.Value) {
		request.Get("result").Call("createObjectStore", tableName)
	})
	outcome(request, "success", "error", func(err error) {
		stop()
		if err == nil {
			d.connection = request.Get("result")
		}
		settle(err)
	})
}

func open() (request js.Value, err error) {
	defer catch(&err)
	// Keeps the rides when the disk runs low. Only browsers with Bluetooth record
	// real ones, and they answer without asking the player.
	if navigator := js.Global().Get("navigator"); navigator.Get("bluetooth").Truthy() {
		promise.Then(navigator.Get("storage").Call("persist"), func(js.Value, error) {})
	}
	return global("indexedDB").Call("open", databaseName), nil
}

// outcome calls done on the first of a request's or a transaction's two ends.
func outcome(target js.Value, success, failure string, done func(error)) {
	var stopSuccess, stopFailure func()
	end := func(err error) {
		stopSuccess()
		stopFailure()
		done(err)
	}
	stopSuccess = promise.Listen(target, success, func(js.Value) { end(nil) })
	stopFailure = promise.Listen(target, failure, func(js.Value) { end(storageError(target.Get("error"))) })
}
