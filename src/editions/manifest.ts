import { isNode, LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import type { EditionFiles } from "../engine/game.ts";
import type { Report } from "./problems.ts";

export const MANIFEST = "edition.yaml";
const EDITION_FORMAT = 1;

/** The fields that open every `edition.yaml`. A game extends this with its board and dice. */
export function manifestOf(game: string): z.ZodObject<{
  format: z.ZodLiteral<number>;
  game: z.ZodLiteral<string>;
  name: z.ZodString;
  reconstructed: z.ZodBoolean;
}> {
  return z.strictObject({
    format: z.literal(EDITION_FORMAT, `This version of Gamenight reads edition format ${EDITION_FORMAT}.`),
    game: z.literal(game, `This is not an edition of "${game}".`),
    name: z.string().min(1).max(60),
    reconstructed: z.boolean(),
  });
}

export function readManifest<Manifest>(
  text: string,
  schema: z.ZodType<Manifest>,
  report: Report,
): Manifest | undefined {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  for (const { pos, message } of document.errors) {
    report({ file: MANIFEST, row: lineCounter.linePos(pos[0]).line, message });
  }
  if (document.errors.length > 0) return undefined;

  const parsed = schema.safeParse(document.toJS());
  for (const { path, message } of parsed.error?.issues ?? []) {
    const node = document.getIn(path, true);
    const row = isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : undefined;
    report({ file: MANIFEST, row, column: path.join(".") || undefined, message });
  }
  return parsed.data;
}

const label = z.object({ name: z.string(), reconstructed: z.boolean() });

/** What players are told about an edition that has been read without problems. */
export function labelOf(files: EditionFiles): z.output<typeof label> {
  return label.parse(parseDocument(files[MANIFEST] ?? "").toJS());
}
