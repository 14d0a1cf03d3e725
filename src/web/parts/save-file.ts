/** Long enough for any browser to have started the download. */
const KEEP_FILE_FOR = 60_000;

/** Hands a file that the page has made to the browser's downloads. */
export function saveFile(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_FOR);
}
