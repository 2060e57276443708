// Small things that outlast the visit. The book is not among them, so blocked or full storage is no error.

export function remembered<T>(name: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(`mnemograph.${name}`) ?? "");
  } catch {
    return undefined;
  }
}

/** Says whether there was room. Undefined forgets the value. */
export function remember(name: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(`mnemograph.${name}`);
    else localStorage.setItem(`mnemograph.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false; // above all, a full disk must not stop the export that rescues the book
  }
}

/** Forgets every name that starts so. */
export function forget(prefix: string): void {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`mnemograph.${prefix}`));
    for (const key of keys) localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing.
  }
}
