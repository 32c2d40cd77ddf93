package app

import (
	"fmt"

	"twoup/game/logbook"
	"twoup/game/markup"
)

func (a *App) installBackup() {
	a.on("export-all", func(markup.Event) {
		a.journalling.book.Export(a.platform.Store, func(file []byte, err error) {
			if err != nil {
				a.notifyError(fmt.Errorf("the backup holds only this visit's rides: %w", err))
			}
			a.platform.Files.Download("two-up-backup-"+a.now.Wall.Format("2006-01-02")+".json", file)
		})
	})
	a.on("import-all", a.importBackup)
}

func (a *App) importBackup(e markup.Event) {
	refuse := func(err error) { a.notifyError(fmt.Errorf("nothing was imported from %s: %w", e.Value, err)) }
	if e.Data == nil {
		refuse(fmt.Errorf("it is larger than %d MB, or cannot be read", markup.MaxFileBytes>>20))
		return
	}
	backup, err := logbook.ReadBackup(e.Data)
	if err != nil {
		refuse(err)
		return
	}
	a.journalling.book.Import(backup, func(count logbook.Imported, err error) {
		if err != nil {
			refuse(err)
			return
		}
		a.notify(fmt.Sprintf("Backup imported. New rides: %d. Already here: %d.", count.Added, count.AlreadyHere))
		a.listHistory()
	})
}
