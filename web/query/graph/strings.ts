import { strings } from "../../i18n/index.ts";

export const t = strings({
  graph: { en: "Relation graph", zh: "关系图", ja: "相関図" },
  hops: { en: "Hops", zh: "层数", ja: "範囲" },
  hop: { en: "{n} {n|hop|hops}", zh: "{n}层", ja: "{n}段" },
  pathTo: { en: "Path to…", zh: "到某人的路径…", ja: "経路を探す…" },
  path: { en: "Path to {name}", zh: "到“{name}”的路径", ja: "「{name}」への経路" },
  noPath: { en: "No chain of relations links them.", zh: "两者之间没有关系链。", ja: "二人をつなぐ関係はありません。" },
  onlyScenes: {
    en: "No chain of relations links them. They are linked only by shared scenes.",
    zh: "两者之间没有关系链，只是通过同场出现相连。",
    ja: "二人をつなぐ関係はありません。同じ場面に登場することでつながるだけです。",
  },
  scenes: { en: "Shared scenes", zh: "同场出现", ja: "同じ場面" },
  sharedScenes: { en: "{n} shared {n|scene|scenes}", zh: "同场{n}次", ja: "同じ場面に{n}回" },
  dashed: { en: "Dashed: inferred", zh: "长虚线：推断", ja: "破線：推定" },
  clearPath: { en: "Clear the path", zh: "清除路径", ja: "経路を消す" },
  faint: { en: "Dotted lines: shared scenes", zh: "虚线：同场出现", ja: "点線：同じ場面に登場" },
  more: {
    en: "+n: n more on that name's own card",
    zh: "名字后的数字：未画出的关系数",
    ja: "名前の後の数：描かれていない関係",
  },
  type: { en: "Kind of relation", zh: "关系类型", ja: "関係の種類" },
  allTypes: { en: "All relations", zh: "全部关系", ja: "すべての関係" },
  shown: { en: "{first}–{last} of {total}", zh: "{first}–{last}，共{total}", ja: "{total}件中{first}〜{last}" },
  closer: { en: "Previous names", zh: "上一批", ja: "前の名前" },
  further: { en: "Next names", zh: "下一批", ja: "次の名前" },
});
