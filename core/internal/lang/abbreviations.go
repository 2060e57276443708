package lang

// Abbreviations end in a full stop that does not end the sentence.
var Abbreviations = List(`mr mrs ms mx dr prof st sr jr capt col gen lt sgt maj cmdr adm rev hon fr
	mme mlle messrs mt ft vs vol jan feb mar apr jul aug sep sept oct nov dec`)
