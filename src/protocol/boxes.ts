import { z } from "zod";

const files = z.record(z.string(), z.string());

/** An edition that someone is making, as their browser and its backups keep it. It may have problems. */
export const storedBox = z.object({
  format: z.literal(1),
  id: z.string(),
  game: z.string(),
  name: z.string(),
  /** In milliseconds since 1970. */
  changedAt: z.number(),
  files,
  /** What Undo goes back to, the latest last. Their pictures stay in `files`. */
  earlier: z.array(files),
});
export type Box = z.output<typeof storedBox>;
