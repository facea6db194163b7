// The ways out for a text.
export function saveFile(name: string, content: string | Blob, type = 'text/plain'): void {
  const href = URL.createObjectURL(typeof content === 'string' ? new Blob([content], { type }) : content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers begin the download only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** False where the browser refuses, as it does on a page without HTTPS. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
