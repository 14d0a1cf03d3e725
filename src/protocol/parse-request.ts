import { z } from "zod";
import { Refusal } from "../engine/refusal.ts";

/** The message is for a person. `field` is for a program: a path such as `seats.1.name`. */
export class FieldRefusal extends Refusal {
  constructor(
    message: string,
    readonly field: string | undefined,
  ) {
    super(message);
  }
}

const { localeError } = z.locales.en();

/** For a mistake that has no sentence of its own in the schema, because only a program can make it. */
const describeMistake: z.core.$ZodErrorMap = (issue) => {
  const found = localeError(issue);
  const detail = typeof found === "string" ? found : found?.message;
  const subject = issue.path?.length ? `The field "${issue.path.join(".")}"` : "The request";
  return `${subject} is not valid (${detail}).`;
};

/** `given` in the schema's shape, or a refusal that tells the first thing wrong with it. */
export function parseRequest<Request>(schema: z.ZodType<Request>, given: unknown): Request {
  const parsed = schema.safeParse(given, { error: describeMistake });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new FieldRefusal(issue?.message ?? parsed.error.message, issue?.path.join(".") || undefined);
}
