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
	// Database is the save.Database, and Documents the save.Store, by key.
	Database  map[string]string `json:"database"`
	Documents map[string]string `json:"documents"`
}

// Export writes the backup file. If storage cannot be read, the file holds
// what is in memory, and the error says why that is all.
func (b *Book) Export(store save.Store, done func(file []byte, err error)) {
	b.read("", func(entries []save.Entry, readErr error) {
		backup := Backup{Database: map[string]string{}, Documents: map[string]string{}}
		for _, entry := range entries {
			backup.Database[entry.Key] = entry.Text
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

// IsBackup tells a backup, even one that is cut short, from a workout or a route.
func IsBackup(file []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(file, "\ufeff \t\r\n"), []byte("{")) && bytes.Contains(file, []byte(`"backup"`))
}

// owner is what a key comes and goes with: its ride, or else nothing but itself.
func owner(key string) string {
	if isHeading(key) || strings.HasPrefix(key, partPrefix) {
		return partKey(idOf(key), "")
	}
	return key
}

func isHeading(key string) bool {
	return strings.HasPrefix(key, finishedPrefix) || strings.HasPrefix(key, unfinishedPrefix)
}

// Imported counts a backup's rides.
type Imported struct{ Added, AlreadyHere int }

// Import adds what the backup's database has and this one lacks, all of it or
// none. It never changes what is here.
func (b *Book) Import(backup Backup, done func(Imported, error)) {
	b.read("", func(entries []save.Entry, err error) {
		if err != nil {
			done(Imported{}, err)
			return
		}
		here := map[string]bool{}
		for _, entry := range entries {
			here[owner(entry.Key)] = true
		}
		var count Imported
		var added []save.Entry
		for _, entry := range sorted(backup.Database) {
			switch {
			case entry.Text == "":
			case !here[owner(entry.Key)]:
				added = append(added, entry)
				if isHeading(entry.Key) {
					count.Added++
				}
			case isHeading(entry.Key):
				count.AlreadyHere++
			}
		}
		b.db.Write(added, func(err error) { done(count, err) })
	})
}
