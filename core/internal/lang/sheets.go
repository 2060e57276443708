package lang

// The keys and headings of an author's sheets, folded and without spaces or punctuation.
// Those for a name, aliases and a type are a cast list's.
var (
	// SheetPersonalKeys show that a sheet is about a person.
	SheetPersonalKeys    = Pooled("sheet_personal_keys")
	SheetGenderKeys      = Pooled("sheet_gender_keys")
	SheetDescriptionKeys = Pooled("sheet_description_keys")
	SheetLooksKeys       = Pooled("sheet_looks_keys")
	SheetTieKeys         = Pooled("sheet_tie_keys")
	SheetMemberKeys      = Pooled("sheet_member_keys")
	SheetRankKeys        = Pooled("sheet_rank_keys")
	SheetPlaceKeys       = Pooled("sheet_place_keys")
	SheetHolderKeys      = Pooled("sheet_holder_keys")
	SheetTagKeys         = Pooled("sheet_tag_keys")
	// SheetFilingKeys are about the note and not its subject.
	SheetFilingKeys = Pooled("sheet_filing_keys")
	// SheetPlotKeys tell what will happen, which a card would give away and state as true throughout.
	SheetPlotKeys = Pooled("sheet_plot_keys")
	// SheetTitleEndings follow the name in the title of someone's own page, the longest first.
	SheetTitleEndings = Pooled("sheet_title_endings")
	// SheetListEndings follow the kind of thing in the heading of a list.
	SheetListEndings = Pooled("sheet_list_endings")
	// SheetTopics head a page, or a part of one, that is no one's own.
	SheetTopics = Pooled("sheet_topics")
)

// What a sheet's values say, folded.
var (
	SheetMale   = Pooled("sheet_male")
	SheetFemale = Pooled("sheet_female")
	// SheetUnknowns stand for what the author has not decided.
	SheetUnknowns = Pooled("sheet_unknowns")
	// SheetPossessives may stand before the word for a tie.
	SheetPossessives = Pooled("sheet_possessives")
	// SheetEyes and SheetHair end a phrase about looks.
	SheetEyes = Pooled("sheet_eyes")
	SheetHair = Pooled("sheet_hair")
	// SheetLadders, anywhere in a heading or a key, name a system of ranks.
	SheetLadders    = Pooled("sheet_ladders")
	SheetDescending = Pooled("sheet_descending")
	SheetAscending  = Pooled("sheet_ascending")
)

// Folders beside an author's notes that hold no notes.
var (
	TemplateFolders = Pooled("template_folders")
	StoryFolders    = Pooled("story_folders")
)

// Dead and Alive are the values of a status that the checker understands.
var (
	Dead  = Pooled("dead")
	Alive = Pooled("alive")
)

// No holds the values of a tag that deny it.
var No = Pooled("no")
