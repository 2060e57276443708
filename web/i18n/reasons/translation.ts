/** `{name}` is one of the message's arguments. */
export interface Translation {
  /** Left out where the engine's own words will do. */
  en?: string;
  zh: string;
  ja: string;
}

/** A key is a reason, or several with spaces between them. A test fails on a reason that has none. */
export type Translations = Record<string, Translation>;
