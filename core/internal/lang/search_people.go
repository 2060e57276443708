package lang

// SearchUserNames are the names under which a memory may know its user, folded.
var SearchUserNames = Pooled("search_user_names")

// SearchUserPossessives point to the user too, but are nobody's name.
var SearchUserPossessives = Pooled("search_user_possessives")

// SearchPersona and SearchTasks are how a question asks for an agent's persona and for its tasks.
var (
	SearchPersona = Pooled("search_persona")
	SearchTasks   = Pooled("search_tasks")
)

// These say whom a statement is about.
var (
	SearchFirstPerson = Pooled("search_first_person")
	SearchPersonal    = Pooled("search_personal")
	SearchThirdPerson = Pooled("search_third_person")
)

// SearchRoles are what someone is to the speaker. The next word may be their name.
var SearchRoles = Pooled("search_roles")

// SearchNamings come between a role and its bearer's name.
var SearchNamings = Pooled("search_namings")

// SearchHonorifics come before a name, and are none.
var SearchHonorifics = Pooled("search_honorifics")

// SearchNameOpenings are the commonest Chinese family names, and what opens a familiar name.
var SearchNameOpenings = Pooled("search_name_openings")

// SearchIntroductions come before the name by which a speaker goes.
var SearchIntroductions = Pooled("search_introductions")
