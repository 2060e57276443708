import { strings } from "../../i18n/index.ts";

export const t = strings({
  tab: { en: "Map", zh: "群像", ja: "全体図" },
  title: { en: "The whole cast", zh: "人物群像", ja: "登場人物の全体図" },
  surname: { en: "{name} family", zh: "{name}家", ja: "{name}家" },
  family: { en: "{name}’s family", zh: "{name}一家", ja: "{name}の家族" },
  following: { en: "With {name}", zh: "{name}一方", ja: "{name}の一派" },
  others: { en: "Others", zh: "其他人", ja: "その他" },
  untied: { en: "With no line on this map", zh: "图中没有连线的人物", ja: "この図では線のない人物" },
  followers: { en: "Servants and students", zh: "仆从与弟子", ja: "従者・弟子" },
  hint: {
    en: "A name picks out its lines, and a line opens its sentence. Kinship that the lines imply is not drawn again.",
    zh: "点名字突出其连线，点连线看原文。可由连线推出的亲属关系不再重复画出。",
    ja: "名前を押すとその人の線が目立ち、線を押すと本文が開きます。線から辿れる続柄は重ねて描きません。",
  },
  prominent: {
    en: "The {n} most named of {total}",
    zh: "共{total}人，显示出场最多的{n}人",
    ja: "{total}人中、登場の多い{n}人",
  },
  tiesOf: { en: "The ties of {name}", zh: "{name}的关系", ja: "{name}の関係" },
  none: { en: "No characters yet", zh: "还没有人物", ja: "人物がまだいません" },
});

/** The colours of the lines. */
export const strands = strings({
  kin: { en: "Kin", zh: "亲属", ja: "親族" },
  spouse: { en: "Marriage", zh: "婚姻", ja: "婚姻" },
  lover: { en: "Love", zh: "恋情", ja: "恋" },
  friend: { en: "Friends", zh: "朋友", ja: "友" },
  enemy: { en: "Enemies", zh: "仇敌", ja: "敵" },
  duty: { en: "Service, other", zh: "主从及其他", ja: "主従・その他" },
});
