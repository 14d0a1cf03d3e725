// The web app with hot reload, in front of a server that restarts when its source changes.
import { spawn } from "node:child_process";
import { createServer } from "vite";

const port = process.env.GAMENIGHT_PORT ?? "4264";
const serve = ["src/cli/main.ts", "serve", "--port", port, "--data", ".data", "--allow-seed"];
const server = spawn(process.execPath, ["--import", "tsx", "--watch", "--watch-preserve-output", ...serve], {
  stdio: ["ignore", "ignore", "inherit"],
});
process.on("exit", () => server.kill());

const target = `http://127.0.0.1:${port}`;
const vite = await createServer({
  server: { host: "127.0.0.1", proxy: { "/api/": { target }, "/socket.io/": { target, ws: true } } },
});
await vite.listen();
vite.printUrls();
