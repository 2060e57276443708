package lang

// Words that number a heading, folded. A unit in Han characters follows its
// number (第三章) and one in letters comes before it (Chapter 3).
var (
	// HeadingChapterUnits count chapters.
	HeadingChapterUnits = Pooled("heading_chapter_units")
	// HeadingSectionUnits count chapters only in a book that has no other kind.
	HeadingSectionUnits = Pooled("heading_section_units")
	// HeadingVolumeUnits count groups of chapters.
	HeadingVolumeUnits = Pooled("heading_volume_units")
	// HeadingEverydayUnits also open ordinary lines, so one alone proves nothing.
	HeadingEverydayUnits = Pooled("heading_everyday_units")
	// HeadingInnerUnits also count the parts of a play or a correspondence inside a chapter.
	HeadingInnerUnits = Pooled("heading_inner_units")
	// HeadingEverydayVolumes also count the parts of a plan, a report or a series that a scene speaks of.
	HeadingEverydayVolumes = Pooled("heading_everyday_volumes")
	// HeadingCaptions number what is not a chapter.
	HeadingCaptions = Pooled("heading_captions")
	// HeadingRunOns, straight after a unit, carry on a sentence: 第四回中, 第一回合, 第三章は.
	HeadingRunOns = Pooled("heading_run_ons")
)

// Headings that have no number, folded.
var (
	// HeadingVolumes name a group of chapters.
	HeadingVolumes = Pooled("heading_volumes")
	// HeadingPrologues open a story or a volume.
	HeadingPrologues = Pooled("heading_prologues")
	// HeadingPrefaces are headings only before the first chapter.
	HeadingPrefaces = Pooled("heading_prefaces")
	// HeadingExtras are story outside the numbering.
	HeadingExtras = Pooled("heading_extras")
	// HeadingSideStories may follow the name of the one whom they are about.
	HeadingSideStories = Pooled("heading_side_stories")
	// HeadingAfterwords are headings only after the last chapter.
	HeadingAfterwords = Pooled("heading_afterwords")
	// HeadingContents label a contents page.
	HeadingContents = Pooled("heading_contents")
	// HeadingNotices label an author's word to the readers.
	HeadingNotices = Pooled("heading_notices")
	// HeadingMatter labels a publisher's pages, before the first chapter or after the last.
	HeadingMatter = Pooled("heading_matter")
)

// Signs of what a passage is, folded.
var (
	// HeadingSitePrefixes are what download sites put before a heading.
	HeadingSitePrefixes = Pooled("heading_site_prefixes")
	// HeadingNoticeSigns show that an author is addressing readers.
	HeadingNoticeSigns = Pooled("heading_notice_signs")
	// HeadingCreditOpeners start a line of a title page.
	HeadingCreditOpeners = Pooled("heading_credit_openers")
	// HeadingCreditSigns mark a title page wherever they stand in a paragraph.
	HeadingCreditSigns = Pooled("heading_credit_signs")
	// HeadingAdvertSigns, beside a web address, mark a line that a download site added.
	HeadingAdvertSigns = Pooled("heading_advert_signs")
	// HeadingMinorWords stay in lower case in an English title.
	HeadingMinorWords = Pooled("heading_minor_words")
)

// HeadingPlainUnits make a heading after digits alone, as in 3話.
var HeadingPlainUnits = Pooled("heading_plain_units")

// BackupTitles label an episode's title in a Japanese serial site's backup, and
// BackupTrailers the fields that come after its story.
var (
	BackupTitles   = Pooled("backup_titles")
	BackupTrailers = Pooled("backup_trailers")
)

// WorkingFolders are kept beside a manuscript and are no part of it.
var WorkingFolders = Pooled("working_folders")

// The words of a screenplay, folded.
var (
	ScriptTitleKeys = Pooled("script_title_keys")
	ScriptSettings  = Pooled("script_settings")
	// ScriptCrowds are cues that name no one character.
	ScriptCrowds = Pooled("script_crowds")
)
