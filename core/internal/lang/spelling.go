package lang

// HanSounds has a row for each set of Han characters that are read alike, or are forms of one another.
// Readings that typists confuse share a row, and a character may be in several.
var HanSounds = Pooled("han_sounds")

// KatakanaSounds lists the kana that spellings of one foreign name swap, as rows
// of letters that count as the first.
var KatakanaSounds = Pooled("katakana_sounds")

// SpellingWords show that a sentence is about a name, so that an odd spelling in it is meant.
var SpellingWords = Pooled("spelling_words")

// NotInNames are characters that follow part of a name by grammar or as a title, and so are no slip of the pen.
var NotInNames = Pooled("not_in_names")

// LetterSounds turns spellings that are read alike into one, as from/to, in this order.
var LetterSounds = Pooled("letter_sounds")

// FeminineEndings turn a man's name into a woman's.
var FeminineEndings = Pooled("feminine_endings")

// NameLeads come just before a name that is new, or is given as someone wrote it.
var NameLeads = Pooled("name_leads")

// PlaceLeads come before the name of a place more often than that of a person.
var PlaceLeads = Pooled("place_leads")
