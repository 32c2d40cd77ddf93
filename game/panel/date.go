package panel

import (
	"time"

	"twoup/game/words"
)

var (
	weekdays = [...]string{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"}
	months   = [...]string{"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"}
)

// dayText writes a date, as "Fri 25 Dec 2026".
func dayText(t time.Time) string {
	return words.F("%s %d %s %d", words.T(weekdays[t.Weekday()]), t.Day(), words.T(months[t.Month()-1]), t.Year())
}

// momentText writes a date with its time of day.
func momentText(t time.Time) string { return dayText(t) + ", " + t.Format("15:04") }
