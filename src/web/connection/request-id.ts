/** An id that nobody can guess. `crypto.randomUUID` needs HTTPS, which a home server lacks. */
export function newRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
