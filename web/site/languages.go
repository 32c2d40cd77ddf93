package site

import (
	"html/template"
	"regexp"
	"sync"

	"twoup/game/panel"
	"twoup/game/words"
)

// loaderText finds the texts that the loader translates.
var loaderText = regexp.MustCompile(`\bsay\('([^']+)'`)

// speaking guards the language, which is the whole program's.
var speaking sync.Mutex

// firstWords is what the page says before the game has loaded, by language.
type firstWords struct {
	// menu is the English one, and menus the others.
	menu  template.HTML
	menus map[words.Language]template.HTML
	// loader gives the translation of each of the loader's English texts.
	loader map[words.Language]map[string]string
}

func translateFirstWords(loaderSource []byte) firstWords {
	speaking.Lock()
	defer speaking.Unlock()
	defer words.Use(words.English)
	all := firstWords{menus: map[words.Language]template.HTML{}, loader: map[words.Language]map[string]string{}}
	for _, language := range words.Languages() {
		words.Use(language)
		all.menus[language], all.loader[language] = template.HTML(panel.FirstMenu().HTML()), map[string]string{}
		for _, found := range loaderText.FindAllSubmatch(loaderSource, -1) {
			if english := string(found[1]); words.T(english) != english {
				all.loader[language][english] = words.T(english)
			}
		}
	}
	all.menu = all.menus[words.English]
	delete(all.menus, words.English)
	return all
}
