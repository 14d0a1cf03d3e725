/** x, y and z in centimetres. A model stands on y = 0 and faces the players, along z. */
export type Triple = readonly [number, number, number];

/** Every model is a list of these, which the scene turns into a mesh and the page into a drawing. */
export type Part = { colour: string } & (
  | { shape: "limb"; from: Triple; to: Triple; radii: readonly [number, number] }
  | { shape: "ball" | "brick"; centre: Triple; half: Triple }
);

export function limb(colour: string, from: Triple, to: Triple, radius: number, endRadius = radius): Part {
  return { shape: "limb", colour, from, to, radii: [radius, endRadius] };
}

export function ball(colour: string, centre: Triple, radius: number | Triple): Part {
  return {
    shape: "ball",
    colour,
    centre,
    half: typeof radius === "number" ? [radius, radius, radius] : radius,
  };
}

export function brick(colour: string, centre: Triple, [x, y, z]: Triple): Part {
  return { shape: "brick", colour, centre, half: [x / 2, y / 2, z / 2] };
}

/** Limbs from each point to the next, with a joint between. */
export function chain(colour: string, radius: number, ...points: Triple[]): Part[] {
  return points.flatMap((point, index) => {
    const before = points[index - 1];
    return before ? [limb(colour, before, point, radius), ball(colour, point, radius * 1.15)] : [];
  });
}

export function moved(parts: Part[], move: (point: Triple) => Triple): Part[] {
  return parts.map((part) =>
    part.shape === "limb"
      ? { ...part, from: move(part.from), to: move(part.to) }
      : { ...part, centre: move(part.centre) },
  );
}

/** The parts, and their mirror image. */
export function pair(...parts: Part[]): Part[] {
  return [...parts, ...moved(parts, ([x, y, z]) => [-x, y, z])];
}
