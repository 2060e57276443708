import { asBytes } from "./bytes.js";
import { MnemographError, messageOf } from "./errors.js";
import { actions, looseName } from "./generated/actions.js";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined for text that is not JSON. */
export function parseJSON(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function refuseUnknown(given: object, known: readonly string[], what: string): void {
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new MnemographError("invalid", `unknown ${what} "${unknown}"; the known ones are ${known.join(", ")}`, {
      reason: "bad_option",
    });
  }
}

export function actionNamed(name: string): (typeof actions)[number] | undefined {
  return actions.find(({ spellings }) => spellings.some((spelling) => spelling === name.toLowerCase()));
}

/** One of an action's parameters, which may have come as an object or as its JSON. */
export function paramOf(params: unknown, name: string): unknown {
  const given = typeof params === "string" ? parseJSON(params) : params;
  const entries = isRecord(given) ? Object.entries(given) : [];
  return entries.findLast(([key, value]) => value != null && looseName(key) === looseName(name))?.[1];
}

export function isDryRun(params: unknown): boolean {
  return String(paramOf(params, "dryRun")).trim() === "true";
}

/** Parameters as JSON, with whatever `encodeBytes` returns in the place of each binary value. */
export function encodeParams(params: unknown, encodeBytes: (bytes: Uint8Array) => unknown): string {
  // Not a JSON.stringify replacer: that would see a Buffer only after it had become a list of numbers.
  const withBytes = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(withBytes);
    if (!isRecord(value)) return value;
    const copy = { ...value };
    const bytes = asBytes(value.bytes);
    if (bytes) copy.bytes = encodeBytes(bytes);
    if (value.files) copy.files = withBytes(value.files);
    return copy;
  };
  try {
    return JSON.stringify(withBytes(params ?? {})) ?? String(params);
  } catch (cause) {
    const code = cause instanceof RangeError ? "too_large" : "invalid";
    throw new MnemographError(code, `the parameters cannot be written as JSON: ${messageOf(cause)}`, {
      reason: "bad_json",
      cause,
    });
  }
}
