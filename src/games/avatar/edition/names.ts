import { z } from "zod";
import type { Names } from "../../../engine/vocabulary.ts";
import { capitalised } from "../../../engine/words.ts";
import type { Pieces } from "../rules/pieces.ts";

const word = z.string().toLowerCase();

/** Only the names, so that they are known even while other settings are wrong. */
const named = z.object({
  territories: z
    .array(z.object({ id: word, name: z.coerce.string() }))
    .max(100)
    .optional()
    .catch(undefined),
  powers: z.array(word).max(100).optional().catch(undefined),
});

/** From the settings of `edition.yaml`. */
export function namesIn(settings: unknown): Names {
  const { territories, powers } = named.safeParse(settings).data ?? {};
  return {
    territory: territories?.map(({ id, name }) => ({ id, label: name })),
    Power: powers?.map((id) => ({ id, label: capitalised(id) })),
  };
}

/** In play a territory has no id, so a step names it by its place. */
export function namesInPlay({ territories }: Pieces): Names {
  return { territory: territories.map(({ name }, index) => ({ id: `territory-${index + 1}`, label: name })) };
}
