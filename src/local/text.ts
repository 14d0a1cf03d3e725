// What a player reads when the site's worker refuses something.

export const storageFailed = "This browser's storage could not be used. Reload the page, and try again.";
export const ourFault = "Something went wrong, and nothing was changed. Try again.";
export const notABackup = "This is not a Gamenight backup, or it was cut short. Nothing was changed.";
export const damagedBackup = "This backup is damaged. Nothing was changed.";
export const newerBackup = "This backup is from a newer Gamenight. Update the site, and try again.";

export function backupTooLarge(limit: string): string {
  return `This file is too large: the limit for a backup is ${limit}.`;
}
