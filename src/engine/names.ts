/** Characters that draw nothing: controls, joiners, fillers, the empty Braille cell and the empty note. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\u2800\u{1d159}]/gu;

/** What is left of a name when letter case, spacing and invisible characters are set aside. It may be empty. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\s/g, "")
    .replace(INVISIBLE, "")
    .replace(/^\p{M}+/u, "")
    .toUpperCase();
}

/** Names that can be told apart on a screen: a second "Sam" becomes "Sam 2", and an invisible one "Player 3". */
export function distinctNames(names: string[]): string[] {
  const given = new Set(names.map(nameKey));
  const used = new Set<string>();
  return names.map((name, index) => {
    const base = nameKey(name) === "" ? `Player ${index + 1}` : name;
    const isFree = (shown: string): boolean =>
      !used.has(nameKey(shown)) && (shown === name || !given.has(nameKey(shown)));
    let shown = base;
    for (let number = 2; !isFree(shown); number++) shown = `${base.trim()} ${number}`;
    used.add(nameKey(shown));
    return shown;
  });
}
