package logbook

import (
	"bytes"
	"errors"
	"strings"

	"twoup/game/save"
)

var backupFormat = save.Format{Name: "backup"}

// Backup is everything that the game stores, text for text, so that even what
// this release cannot read is carried along.
type Backup struct {
	// Rides is the database, and Documents the save.Store, by key.
	Rides     map[string]string `json:"rides"`
	Documents map[string]string `json:"documents"`
}

// Export writes the backup file. If storage cannot be read, the file holds
// what is in memory, and the error says why that is all.
func (b *Book) Export(store save.Store, done func(file []byte, err error)) {
	b.read("", func(entries []save.Entry, readErr error) {
		backup := Backup{Rides: map[string]string{}, Documents: map[string]string{}}
		for _, entry := range entries {
			backup.Rides[entry.Key] = entry.Text
		}
		keys, err := store.Keys()
		for _, key := range keys {
			if strings.HasPrefix(key, save.KeyPrefix) && err == nil {
				backup.Documents[key], err = store.Get(key)
			}
		}
		if readErr != nil {
			err = readErr
		}
		done([]byte(encode("", backupFormat, backup).Text), err)
	})
}

// ReadBackup reads a file that Export wrote, even if an editor has since put
// a byte-order mark before it.
func ReadBackup(file []byte) (Backup, error) {
	var backup Backup
	err := backupFormat.Decode(string(bytes.TrimPrefix(file, []byte("\ufeff"))), &backup)
	if errors.Is(err, save.ErrDamaged) {
		err = errors.New("it is not a whole Two-Up backup")
	}
	return backup, err
}

// Imported counts a backup's rides.
type Imported struct{ Added, AlreadyHere int }

// Import adds the backup's rides that are not here yet, all or none of them.
// It never changes a ride that is.
func (b *Book) Import(backup Backup, done func(Imported, error)) {
	b.read("", func(entries []save.Entry, err error) {
		if err != nil {
			done(Imported{}, err)
			return
		}
		here := map[string]bool{}
		for _, entry := range entries {
			here[idOf(entry.Key)] = true
		}
		var count Imported
		var added []save.Entry
		for _, entry := range sorted(backup.Rides) {
			isHeading := strings.HasPrefix(entry.Key, finishedPrefix) || strings.HasPrefix(entry.Key, unfinishedPrefix)
			switch {
			case !here[idOf(entry.Key)]:
				added = append(added, entry)
				if isHeading {
					count.Added++
				}
			case isHeading:
				count.AlreadyHere++
			}
		}
		b.db.Write(added, func(err error) { done(count, err) })
	})
}
