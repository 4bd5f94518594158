const KEPT_MS = 120_000;

/** Saves a file that was fetched with the game's token, which a plain link could not send. */
export function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  // Some browsers only start to read the file after the click has returned.
  window.setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
