package lang

// MarkupLatin1 names the HTML entities for U+00A0 to U+00FF, in order.
var MarkupLatin1 = List(`nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr
	deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest
	Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml
	ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig
	agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml
	eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml`)

// MarkupEntities pairs the other HTML entities that prose uses with their code points, in hexadecimal.
var MarkupEntities = List(`amp 26 lt 3C gt 3E quot 22 apos 27 lsquo 2018 rsquo 2019 ldquo 201C rdquo 201D
	sbquo 201A bdquo 201E lsaquo 2039 rsaquo 203A ndash 2013 mdash 2014 hellip 2026 bull 2022 dagger 2020
	Dagger 2021 prime 2032 Prime 2033 ensp 2002 emsp 2003 thinsp 2009 zwnj 200C zwj 200D euro 20AC trade 2122
	OElig 152 oelig 153 Scaron 160 scaron 161 Yuml 178 minus 2212 larr 2190 rarr 2192 hearts 2665`)
