// A card's relations from its own side, in groups.
import { type Profile, type Relation, tieWord } from "../story/index.ts";

export interface Tie {
  relation: Relation;
  /** The other end, and what it is to the card's entity if there is a word for that. */
  name: string;
  word: string | undefined;
  group: keyof typeof GROUPS;
}

/** The kinds in each group, in the order shown. */
const GROUPS = {
  family: ["spouse", "parent", "child", "sibling", "foster_parent", "foster_child"],
  kin: ["grandparent", "grandchild", "uncle", "nephew", "cousin", "in_law", "sworn_sibling"],
  regard: ["lover", "friend", "enemy"],
  duty: ["teacher", "student", "master", "servant", "colleague"],
  other: [] as string[],
  past: [] as string[],
};
const GROUP_ORDER = Object.keys(GROUPS) as Tie["group"][];
const KIND_ORDER = Object.values(GROUPS).flat();

const isOwnWord = ({ source }: Relation): boolean => source === "author" || source === "agent";

export function tiesOf({ relations, ties }: Profile): Tie[] {
  const worded = relations.map((relation, i) => {
    const { name = relation.to, kind = "other", gender } = ties[i] ?? {};
    const usual = tieWord(kind, gender);
    const word = usual && isOwnWord(relation) && relation.from === name ? relation.type : usual;
    const group = relation.until != null ? "past" : GROUP_ORDER.find((id) => GROUPS[id].includes(kind));
    return { relation, name, word, group: group ?? "other", rank: KIND_ORDER.indexOf(kind) };
  });
  return worded.sort((a, b) => GROUP_ORDER.indexOf(a.group) - GROUP_ORDER.indexOf(b.group) || a.rank - b.rank);
}

/** The profile with each of the text's ties pointing at its entity, under the plain word for it. */
export function fromOwnSide(profile: Profile): Profile {
  const tieOf = new Map(tiesOf(profile).map((tie) => [tie.relation, tie]));
  const relations = profile.relations.map((relation) => {
    const tie = tieOf.get(relation);
    if (!tie?.word || isOwnWord(relation)) return relation;
    return { ...relation, from: tie.name, type: tie.word, to: profile.entity.name };
  });
  return { ...profile, relations, hops: [relations, ...profile.hops.slice(1)] };
}
