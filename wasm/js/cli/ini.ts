import { parse } from "ini";
import { isRecord } from "../params.js";
import { encodingOf } from "./input.js";

/** Reads one section of a file in the format of Python's configparser, with its defaults and with keys in lower case. */
export function readSection(bytes: Uint8Array, wanted: string): Map<string, string> {
  // Settings are ASCII, so a comment in a legacy encoding may decode as anything.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const sections = Object.entries(parse(asPlainIni(text)));
  const settings = ["default", wanted].flatMap((name) =>
    sections.flatMap(([heading, section]) =>
      heading.toLowerCase() === name && isRecord(section) ? Object.entries(section) : [],
    ),
  );
  return new Map(
    settings.flatMap(([key, value]) =>
      typeof value === "string" && value !== "" ? [[key.toLowerCase().replace(/[ -]/g, "_"), value]] : [],
    ),
  );
}

/** Puts configparser's colons and comments, and what an input method types, in the form that the library reads. */
function asPlainIni(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[“”‘’]/g, '"')
    .replace(/^[ \t]+|[ \t]+[#;].*/gm, "")
    .replace(/^([\w -]+):/gm, "$1=")
    .replace(/(?<==[ \t]*[^\s"'].*)[#;]/g, "\\$&"); // inside a value, these start no comment
}
