import type { ZodError, ZodType } from "zod";
import { Refusal } from "./refusal.ts";

/** The first thing wrong, after the name of its field. */
function firstProblem({ issues: [issue] }: ZodError): string {
  const field = issue?.path.join(".");
  return field ? `${field}: ${issue?.message}` : String(issue?.message);
}

/** `given` in the schema's shape, or a refusal that opens with `complaint`. */
export function parseOrRefuse<Shape>(schema: ZodType<Shape>, given: unknown, complaint: string): Shape {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw new Refusal(`${complaint} (${firstProblem(parsed.error).replace(/\.$/, "")}).`);
}
