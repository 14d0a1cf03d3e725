import { extname } from "node:path";
import { Piscina } from "piscina";

type PoolOptions = ConstructorParameters<typeof Piscina>[0];

/**
 * Threads that run the module `name`. It lies beside the module whose URL is `beside`, both in the source,
 * which needs tsx, and in the bundle, where it is an entry of its own.
 */
export function startPool<Input, Result>(
  name: string,
  beside: string,
  options: PoolOptions,
): Piscina<Input, Result> {
  const extension = extname(beside);
  return new Piscina({
    filename: new URL(name + extension, beside).href,
    execArgv: extension === ".ts" ? ["--import", new URL("read-source.js", import.meta.url).href] : [],
    ...options,
  });
}
