import license from "rollup-plugin-license";

/** Vite's own list of licences leaves out workers. `collect` goes into the worker's build, and `emit` into the page's. */
export function workerLicences() {
  let source = "";
  const output = (packages) => (source = packages.map((found) => found.text()).join("\n\n---\n\n"));
  return {
    collect: license({ thirdParty: { output } }),
    emit: {
      name: "worker-licences",
      generateBundle() {
        this.emitFile({ type: "asset", fileName: "licences-worker.txt", source });
      },
    },
  };
}
