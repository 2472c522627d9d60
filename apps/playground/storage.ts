// The browser's local storage, which may be full or switched off.

/** Null where the browser is set to keep no data for this site, and so throws at the very mention. */
export function storage(): Storage | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** Returns whether the browser took it. If it did not, what was under the key is still there. */
export function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
