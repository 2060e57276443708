// Measures the copy-and-paste route on the two stories in stories/. Each run stores the replies that FOLDER holds and
// writes the next prompts there, as en-1.prompt.txt. Save a model's answer beside it, as en-1.reply.txt, and run again.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { open } from "mnemograph";

const [folder, chaptersAtATime = "3"] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: node bench/eval/model.mjs FOLDER [CHAPTERS_AT_A_TIME]");
  process.exit(1);
}
const story = (name) => readFileSync(new URL(`stories/${name}`, import.meta.url), "utf8");
const slips = JSON.parse(story("slips.json"));

/** Returns the path of the prompt that waits for its reply, if one does. */
async function readWithReplies(graph, language) {
  for (let round = 1; ; round++) {
    const [asked] = (await graph.modelPrompts({ chapters: Number(chaptersAtATime) })).prompts;
    if (!asked) return undefined;
    const [prompt, reply] = ["prompt", "reply"].map((kind) => join(folder, `${language}-${round}.${kind}.txt`));
    if (!existsSync(reply)) {
      writeFileSync(prompt, asked.prompt);
      return prompt;
    }
    const { warnings } = await graph.modelReply({ chunk: asked.chunk, reply: readFileSync(reply, "utf8") });
    for (const warning of warnings) console.error(`${reply}: ${warning}`);
  }
}

/** A slip is reported by an error or a warning that quotes its sentence. Any other is a false alarm. */
async function score(graph, planted) {
  const findings = (await graph.check({ limit: 1000 })).findings.filter(({ severity }) => severity !== "notice");
  const texts = await Promise.all(planted.map(async ({ ch }) => (await graph.chapter({ ch })).text));
  const shows = ({ evidence }, { ch, words }, i) => {
    const [text, at] = [texts[i], texts[i].indexOf(words)];
    const start = at - /[^.。\n]*$/.exec(text.slice(0, at))[0].length;
    const end = at + words.length + text.slice(at + words.length).search(/[.。\n]/);
    const overlaps = (quote) => text.indexOf(quote) < end && text.indexOf(quote) + quote.length > start;
    return evidence.some((source) => source.ch === ch && overlaps(source.quote));
  };
  return {
    missed: planted.filter((slip, i) => !findings.some((finding) => shows(finding, slip, i))),
    alarms: findings.filter((finding) => !planted.some((slip, i) => shows(finding, slip, i))),
  };
}

mkdirSync(folder, { recursive: true });
for (const language of ["en", "zh"]) {
  const [graph, planted] = [await open(), slips[language]];
  await graph.ingest({ text: story(`${language}.txt`) });
  const byRules = await score(graph, planted);
  const waiting = await readWithReplies(graph, language);
  if (waiting) {
    console.log(`To be answered: ${waiting}`);
  } else {
    const { missed, alarms } = await score(graph, planted);
    const found = ({ length }) => planted.length - length;
    console.log(`${language}: ${found(missed)} of ${planted.length} slips, ${alarms.length} false alarms`);
    console.log(`  by rules alone: ${found(byRules.missed)}, and ${byRules.alarms.length} false alarms`);
    for (const { ch, words } of missed) console.log(`  missed in chapter ${ch}: ${words}`);
    for (const { message } of alarms) console.log(`  false alarm: ${message}`);
  }
  await graph.close();
}
