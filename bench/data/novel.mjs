// Novels of any length: chapters of narration and speech, with a cast that grows with the book.
import { anyOf, coinWords, seeded, skewed, times } from "./random.mjs";

const CHAPTER_BYTES = 21_000;
const NAMES_PER_CHAPTER = 2;
const VOCABULARY = 8000;

const capital = (word) => word[0].toUpperCase() + word.slice(1);

const LANGUAGES = {
  en: {
    heading: (ch) => `Chapter ${ch}`,
    space: " ",
    words: (random) => coinWords(random, VOCABULARY),
    names(random, count) {
      const given = "Anna Peter Clara Hugh Nora Simon Edith Martin Lucy Owen Ruth Felix Alice Victor".split(" ");
      return coinWords(random, count).map((family) => `${anyOf(random, given)} ${capital(family)}`);
    },
    sentences: [
      "N walked down to the W and looked at the W for a long time.",
      "“I have never seen such a W,” said N.",
      "“Where is the W that you promised?” N asked.",
      "The next morning N met N beside the old W.",
      "She did not know whether the W was a W or only a W.",
      "It was a W of W, and there was no W left in the W.",
      "He had kept the W under the W, where nobody would think of it.",
      "The W had been W all winter, but now it was as W as any W.",
      "They spoke of the W until the W went out and the W grew cold.",
      "Nothing in the W could have told them what the W would bring.",
      "Because the W was lost, N left the W.",
      "A W stood by the W, with a W in one hand and a W in the other.",
    ],
  },
  zh: {
    heading: (ch) => `第${ch}章`,
    space: "",
    words(random) {
      const characters = times(3000, (i) => String.fromCodePoint(0x4e00 + i * 6));
      return times(VOCABULARY, () => anyOf(random, characters) + anyOf(random, characters));
    },
    names(random, count) {
      const given = "明华云清远青月舟山雪峰兰文平安宁秋海松玉晨岚瑶轩";
      const names = new Set();
      while (names.size < count) {
        names.add(anyOf(random, "赵钱孙李周吴郑王冯陈沈韩杨朱秦许何吕") + anyOf(random, given) + anyOf(random, given));
      }
      return [...names];
    },
    sentences: [
      "N走到W旁边，看了很久的W。",
      "N说：“我从没见过这样的W。”",
      "N问道：“你答应的W在哪里？”",
      "第二天，N在W外遇见了N。",
      "她不知道那是W，还是W。",
      "那是一片W，W里已经没有W了。",
      "他把W藏在W下面，谁也想不到。",
      "W整个冬天都很W，如今却像W一样。",
      "他们谈着W，直到W熄灭，W也凉了。",
      "W之中，没有什么能说明W会带来什么。",
      "因为W丢了，N离开了W。",
      "一个W站在W边上，一手拿着W，一手拿着W。",
    ],
  },
};

/** Returns the text, the most mentioned name, and `draft`, which writes one more chapter's body. */
export function novel(language, chapters, chapterBytes = CHAPTER_BYTES) {
  const { heading, space, sentences, ...make } = LANGUAGES[language];
  const random = seeded(1);
  const fillers = { W: make.words(random), N: make.names(random, chapters * NAMES_PER_CHAPTER) };
  const sentence = () => anyOf(random, sentences).replace(/\b[NW]\b/g, (slot) => skewed(random, fillers[slot]));
  function draft() {
    const paragraphs = [];
    for (let bytes = 0; bytes < chapterBytes; bytes += Buffer.byteLength(paragraphs.at(-1))) {
      paragraphs.push(times(1 + Math.floor(random() * 6), sentence).join(space));
    }
    return paragraphs.join("\n\n");
  }
  const text = times(chapters, (i) => `${heading(i + 1)}\n\n${draft()}`).join("\n\n");
  return { text, hero: fillers.N[0], draft };
}
