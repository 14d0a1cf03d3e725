import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { EditionRefusal } from "../../editions/problems.ts";
import { Refusal, type RefusalKind } from "../../engine/refusal.ts";
import { sizeInWords } from "../../protocol/limits.ts";
import { FieldRefusal } from "../../protocol/parse-request.ts";

const STATUS_CODES: Record<RefusalKind, number> = {
  invalid: 400,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  unavailable: 503,
};

export const OUR_FAULT = "Something went wrong on the server, and nothing was changed. Try again.";

function failureOf(error: FastifyError, request: FastifyRequest): { status: number; message: string } {
  if (error instanceof Refusal && error.cause) request.log.error({ err: error }, "A request was refused");
  if (error instanceof Refusal) return { status: STATUS_CODES[error.kind], message: error.message };
  if (error.code === "FST_ERR_CTP_BODY_TOO_LARGE") {
    const limit = sizeInWords(request.routeOptions.bodyLimit);
    return { status: 413, message: `That is too large: the limit here is ${limit}.` };
  }
  if (error.statusCode !== undefined && error.statusCode < 500) {
    return { status: error.statusCode, message: error.message };
  }
  request.log.error({ err: error, route: request.routeOptions.url }, "A request failed");
  return { status: 500, message: OUR_FAULT };
}

export function answerFailure(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { status, message } = failureOf(error, request);
  const field = error instanceof FieldRefusal ? error.field : undefined;
  const problems = error instanceof EditionRefusal ? error.problems : undefined;
  void reply.code(status).send({ message, field, problems });
}
