package logbook

import (
	"maps"
	"strings"
	"testing"
	"time"

	"twoup/game/save"
	"twoup/game/save/savetest"
)

func (p *tab) export(store save.Store) (file []byte) {
	p.book.Export(store, func(f []byte, err error) {
		if file = f; err != nil {
			p.t.Error(err)
		}
	})
	p.Settle()
	return file
}

func (p *tab) restore(backup Backup) (count Imported) {
	p.book.Import(backup, func(c Imported, err error) {
		if count = c; err != nil {
			p.t.Error(err)
		}
	})
	p.Settle()
	return count
}

func TestABackupCarriesEverythingAndChangesNothingThatIsThere(t *testing.T) {
	from := savetest.NewDisk()
	p := openTab(t, from)
	p.begin(evening, "plan").ride(70).finish()
	p.begin(evening.Add(time.Hour), "plan").ride(10)
	from.Texts["ride/1"], from.Texts["library/a/b"] = "unreadable", "a route"
	file := p.export(save.Memory{"twoup.profile": "mine", "other.site": "theirs"})

	backup, err := ReadBackup([]byte("\ufeff" + string(file) + "\r\n"))
	if err != nil || !maps.Equal(backup.Documents, map[string]string{"twoup.profile": "mine"}) {
		t.Fatal(backup.Documents, err)
	}
	to := savetest.NewDisk()
	backup.Database["ride/2"] = ""
	if got := openTab(t, to).restore(backup); got != (Imported{Added: 3}) || !maps.Equal(to.Texts, from.Texts) {
		t.Errorf("%+v; storage holds %v", got, to.Texts)
	}

	p.ride(100).finish()
	from.Texts["library/a/b"] = "a newer route"
	before := maps.Clone(from.Texts)
	if got := p.restore(backup); got != (Imported{AlreadyHere: 3}) || !maps.Equal(before, from.Texts) {
		t.Errorf("an older backup gave %+v", got)
	}
}

func TestOtherFilesAreRefusedWithTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"":                 "not a whole Two-Up backup",
		"<gpx/>":           "not a whole Two-Up backup",
		`{"name":"route"}`: "not a whole Two-Up backup",
		`{"format":"backup","version":1,"data":{"database":{"ri`: "not a whole Two-Up backup",
		`{"format":"backup","version":7,"data":{}}`:              "newer version",
	} {
		if _, err := ReadBackup([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", file, err)
		}
	}
}
