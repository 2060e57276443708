import { strings } from "../../i18n/index.ts";

export const t = strings({
  asOf: { en: "{title}, as of {chapter}", zh: "{title}（截至{chapter}）", ja: "{title}（{chapter}時点）" },
  card: { en: "Open the card", zh: "打开人物卡", ja: "カードを開く" },
  save: { en: "Save as a picture", zh: "存为图片", ja: "画像で保存" },
  ties: { en: "The ties drawn", zh: "图中的关系", ja: "図の関係" },
});
