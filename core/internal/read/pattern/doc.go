// Package pattern finds phrases in sentences, the same way in every language.
//
// A sentence is a row of tokens: a word, a Chinese or Japanese character, a
// mark, or a name. Case, width, hyphens and traditional forms are folded away.
// Each rule hangs on a cue, and is tried only where that cue occurs, outward
// from it. So a sentence with no cue costs one lookup a token, and nothing is
// slower than linear.
//
// A grammar declares classes of words, then rules. In both, // starts a
// comment and _ joins the words of a phrase.
//
//	colour=  blue: blue sky_blue   green: green emerald
//	who=     #character  f: she her  m: he his
//	known=   @colour @who
//
// A word that ends in a colon tags those after it. A rule has a name, then
// patterns and examples, one to a line. A pattern is its kind, then steps.
//
//	rule colour-before-eyes
//	  eyes: A 's? V:@colour <eyes|irises>
//	  + Ann's green eyes shone. => Ann eyes green
//	  - Ann's green dress shone.
//
//	a|@b     the word a, or the longest word of class b
//	#type    a name of that type; 0 is any number in digits
//	-ing     a word with that ending
//	%capital a capitalised word; %noun is a kanji or a katakana letter
//	^        the edge of a clause, taking up no token
//	<a>      the cue, which must be words or names
//	a? a* a+ at most one, a few or none, at least one
//	!a  a!   a does not start here; a does not end here
//	~3       up to 3 tokens of one clause, none in the class "barrier"
//	~~3      the same, across commas
//	...3     up to 3 tokens of any sort
//	V:a      keeps what a matched as V; also A and B, which alone mean A:@who
//
// Within one grammar, the longest cue at a place hides those inside it, and the
// first of its patterns that fits is the match. A match of kind "none" is dropped,
// which is how exceptions are written.
//
// Where a scanner has Edges, a cue is not found inside another word, unless a
// step beside it spells out more of that word. The other steps take letters as they come.
package pattern
