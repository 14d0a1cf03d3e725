// The names of the places that an edition does not name. Each `index` counts from 0.
const SPACES = { blank: "corridor", data: "Data Space", force: "Force Space", conduit: "Garbage Conduit" };

export function towerLetter(index: number): string {
  return String.fromCharCode(65 + index);
}

export const PLACE_NAMES = {
  space: (level: string, kind: keyof typeof SPACES, index: number) => `${level} ${SPACES[kind]} ${index + 1}`,
  terminal: (index: number) => `Data Terminal ${index + 1}`,
  tower: (index: number) => `Control Tower ${towerLetter(index)}`,
  span: (gantry: number, index: number) => `Gantry ${gantry + 1}, span ${index + 1}`,
  panel: "Access Panel",
};

/** A room's name without the words that its neighbours share. */
export function shortName(name: string): string {
  return name.replace(/ (Control|Center|Block|Conduit)\b/g, "");
}
