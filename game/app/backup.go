package app

import (
	"cmp"
	"strings"

	"twoup/game/logbook"
	"twoup/game/markup"
	"twoup/game/save"
	"twoup/game/words"
)

func (a *App) installBackup() {
	a.on("export-all", func(markup.Event) {
		a.journalling.book.Export(a.platform.Store, func(file []byte, err error) {
			if err != nil {
				a.notifyError(words.Errorf("the backup holds only this visit's rides: %w", err))
			}
			a.platform.Files.Download("two-up-backup-"+a.now.Wall.Format("2006-01-02")+".json", file)
		})
	})
	a.on("import-all", a.importBackup)
}

func (a *App) importBackup(e markup.Event) {
	if e.Data == nil {
		a.refuseFile(e.Value, words.Errorf("it is larger than %d MB, or cannot be read", markup.MaxFileBytes>>20))
		return
	}
	backup, err := logbook.ReadBackup(e.Data)
	if err != nil {
		a.refuseFile(e.Value, err)
		return
	}
	a.journalling.book.Import(backup, func(count logbook.Imported, err error) {
		if err != nil {
			a.refuseFile(e.Value, err)
			return
		}
		a.notify(words.F("Backup imported. New rides: %d. Already here: %d.", count.Added, count.AlreadyHere))
		if err := a.importDocuments(backup.Documents); err != nil {
			a.notifyError(words.Errorf("the backup's settings and records were not imported: %w", err))
		}
		a.ghosts.shelf.Import(backup.Database)
		call(a.hooks.stored)
		a.listHistory()
	})
}

// importDocuments takes the settings that this browser has none of, and the better of each record.
func (a *App) importDocuments(documents save.Memory) error {
	for key, text := range documents {
		own, err := a.platform.Store.Get(key)
		if err == nil && own == "" && strings.HasPrefix(key, save.KeyPrefix) {
			err = a.platform.Store.Set(key, text)
		}
		if err != nil {
			return err
		}
	}
	return cmp.Or(mergeBackup(a.progressDocument(), documents, &a.levels.progress), mergeBackup(a.recordsDocument(), documents, &a.honours.book))
}

// mergeable is a document of which two copies can be made one.
type mergeable[T any] interface {
	*T
	Merge(*T)
}

func mergeStored[T any, P mergeable[T]](document save.Document[T], own P) {
	var stored T
	_ = document.Load(&stored) // a fault was reported when the game started
	own.Merge(&stored)
}

// mergeBackup adds a backup's copy of a document to the stored one, and to own.
func mergeBackup[T any, P mergeable[T]](document save.Document[T], backup save.Store, own P) error {
	var imported T
	if err := (save.Document[T]{Store: backup, Format: document.Format}).Load(&imported); err != nil {
		return err
	}
	mergeStored(document, own)
	own.Merge(&imported)
	return document.Save(own)
}
