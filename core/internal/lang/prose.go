package lang

// Abbreviations end in a full stop that does not end the sentence.
var Abbreviations = Pooled("abbreviations")

// Pointers open a phrase, in a script without spaces, that points at someone and names nobody.
var Pointers = Pooled("pointers")

// LabelUnits are the words in letters, besides "chapter", that a chapter is called by when its heading uses them.
var LabelUnits = Pooled("label_units")
