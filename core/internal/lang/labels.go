package lang

// LabelUnits are the English words, besides "chapter", that a chapter is called by when its heading uses them.
var LabelUnits = List(`episode act stave canto letter section scene book part`)
