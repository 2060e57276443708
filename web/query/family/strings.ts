import { strings } from "../../i18n/index.ts";

export const t = strings({
  tab: { en: "Family", zh: "家谱", ja: "家系図" },
  tree: { en: "Family tree", zh: "家谱", ja: "家系図" },
  title: { en: "The family of {name}", zh: "{name}的家谱", ja: "{name}の家系図" },
  add: { en: "Add a relative", zh: "添加亲属", ja: "親族を追加" },
  hints: { en: "The text hints at more", zh: "正文里还有这些线索", ja: "本文にはまだ手がかりがあります" },
  none: { en: "No family is known yet", zh: "还没有已知的亲属", ja: "家族はまだわかっていません" },
  noneHint: {
    en: "Add a parent, a marriage or a sibling, and the tree grows from there.",
    zh: "添加父母、配偶或兄弟姐妹，家谱就会由此展开。",
    ja: "親・配偶者・きょうだいを追加すると、そこから家系図が広がります。",
  },
  legend: {
    en: "Thick line: marriage · Dashed: inferred, wholly or in part",
    zh: "粗线：婚姻 · 虚线：全部或部分为推断",
    ja: "太線：婚姻 · 破線：全部または一部が推定",
  },
  hint: {
    en: "A line opens its sentence, and a name its own family.",
    zh: "点连线看原文，点名字看其家谱。",
    ja: "線を押すと本文が、名前を押すとその人の家系図が開きます。",
  },
  nearest: { en: "The nearest {n} of {total}", zh: "共{total}人，显示最近的{n}人", ja: "{total}人中、近い{n}人" },
  misfits: {
    en: "Not drawn, since they do not fit these generations",
    zh: "与图中辈分不合，未画出",
    ja: "世代が合わないため描いていない関係",
  },
});
