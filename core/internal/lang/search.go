package lang

// SearchStops are English words too common to index.
var SearchStops = Pooled("search_stops")

// SearchFraming are words that frame a question more often than they give its
// subject. They are indexed, and weigh little in a query.
var SearchFraming = Pooled("search_framing")

// SearchVague are words with which a question rewords what was said, so
// that finding the same word means less.
var SearchVague = Pooled("search_vague")

// SearchHanParticles are function words, which part a query in Han characters into its words.
var SearchHanParticles = Pooled("search_han_particles")

// SearchKanaParticles do the same where it has kana.
var SearchKanaParticles = Pooled("search_kana_particles")

// SearchWordEdges are characters that are often a word alone, such as plain
// verbs and measure words, so that the character next to one may be a word too.
var SearchWordEdges = Pooled("search_word_edges")

// SearchIrregular gives forms that no stemmer joins, as base/form/form.
var SearchIrregular = Pooled("search_irregular")

// SearchUser and SearchAssistant are how a query names each side of a chat.
var (
	SearchUser      = Pooled("search_user")
	SearchAssistant = Pooled("search_assistant")
)

// SearchWhen and SearchWhy mark a query that asks for a time or for a cause.
var (
	SearchWhen = Pooled("search_when")
	SearchWhy  = Pooled("search_why")
)

// SearchDated are words that place what a text tells in time. Those in Chinese
// and Japanese are two characters long.
var SearchDated = Pooled("search_dated")

// SearchBackground are sentences about nothing in particular. How near a query is to them is how near
// an embedding model puts things that are unrelated, which differs widely from model to model.
var SearchBackground = Pooled("search_background")
