// How a tie between two people is worded, in the page's language and not the book's.
import { strings } from "../i18n/index.ts";
import { shortChapterName } from "./chapters.ts";
import type { Relation } from "./types.ts";

/** Each kind's word: for anyone, then for a man and for a woman where those differ. */
const words: Readonly<Record<string, string>> = strings({
  parent: { en: "parent/father/mother", zh: "父母/父亲/母亲", ja: "親/父/母" },
  child: { en: "child/son/daughter", zh: "子女/儿子/女儿", ja: "子/息子/娘" },
  sibling: { en: "sibling/brother/sister", zh: "手足/兄弟/姐妹", ja: "きょうだい/兄弟/姉妹" },
  spouse: { en: "spouse/husband/wife", zh: "配偶/丈夫/妻子", ja: "配偶者/夫/妻" },
  grandparent: { en: "grandparent/grandfather/grandmother", zh: "祖辈/（外）祖父/（外）祖母", ja: "祖父母/祖父/祖母" },
  grandchild: { en: "grandchild/grandson/granddaughter", zh: "孙辈/（外）孙/（外）孙女", ja: "孫/孫/孫娘" },
  uncle: { en: "uncle or aunt/uncle/aunt", zh: "长辈亲戚/叔伯舅/姑姨婶", ja: "おじ・おば/おじ/おば" },
  nephew: { en: "nephew or niece/nephew/niece", zh: "侄甥/侄甥/侄甥女", ja: "甥・姪/甥/姪" },
  cousin: { en: "cousin", zh: "堂表亲/堂表兄弟/堂表姐妹", ja: "いとこ" },
  in_law: { en: "in-law", zh: "姻亲", ja: "姻族" },
  foster_parent: { en: "step or foster parent", zh: "养继父母/养继父/养继母", ja: "義理の親/義父/義母" },
  foster_child: { en: "step or foster child", zh: "养继子女", ja: "義理の子" },
  sworn_sibling: {
    en: "sworn sibling/sworn brother/sworn sister",
    zh: "结义/结义兄弟/结义姐妹",
    ja: "義兄弟/義兄弟/義姉妹",
  },
  lover: { en: "lover", zh: "恋人", ja: "恋人" },
  friend: { en: "friend", zh: "朋友", ja: "友人" },
  enemy: { en: "enemy", zh: "敌人", ja: "敵" },
  teacher: { en: "teacher", zh: "师长", ja: "師" },
  student: { en: "student", zh: "弟子", ja: "弟子" },
  master: { en: "master or superior", zh: "主上", ja: "主" },
  servant: { en: "servant or follower", zh: "仆从或部属", ja: "従者" },
  colleague: { en: "colleague", zh: "同僚", ja: "同僚" },
});

export const tieMarks = strings({
  inferred: { en: "Inferred", zh: "推断", ja: "推定" },
  inferredHint: {
    en: "No sentence says so. It follows from other ties, or from many hints.",
    zh: "正文没有明说，是从其他关系或多处线索推出的。",
    ja: "本文に明記はなく、他の関係や複数の手がかりから導いたものです。",
  },
  glossed: { en: "{word} (“{value}”)", zh: "{word}（“{value}”）", ja: "{word}（「{value}」）" },
  until: { en: "until {chapter}", zh: "至{chapter}止", ja: "{chapter}まで" },
});

/** What someone is to another. A kind such as membership has no word, and is shown as it was stated. */
export function tieWord(kind: string, gender?: string): string | undefined {
  const [anyone, male, female] = words[kind]?.split("/") ?? [];
  return (gender === "male" ? male : gender === "female" ? female : undefined) ?? anyone;
}

/** When a relation ended, or nothing while it holds. */
export const endOf = ({ until }: Relation): string =>
  until == null ? "" : tieMarks.until({ chapter: shortChapterName(until) });

/** A relation's own word if that is a plain one or the author's, and else the plain one with the book's after it. */
export function tieInWords({ kind, type, source }: Relation): string {
  const plain = words[kind]?.split("/");
  const keeps = !plain || plain.includes(type) || source === "author" || source === "agent";
  return keeps ? type : tieMarks.glossed({ word: plain[0] ?? "", value: type });
}
