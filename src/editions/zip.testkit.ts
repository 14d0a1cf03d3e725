import AdmZip from "adm-zip";

/** A zip from another library than the one that reads it. */
export function zipped(entries) {
  const zip = new AdmZip();
  for (const [path, content] of Object.entries(entries)) zip.addFile(path, Buffer.from(content));
  return zip.toBuffer();
}
