import { once } from "node:events";
import { createServer } from "node:http";
import { createProxyServer } from "http-proxy-3";

/** An HTTP proxy on loopback in front of `target`, which adds the X-Forwarded headers as a tunnel does. */
export async function proxyTo(target, options = {}) {
  const proxy = createProxyServer({ target, xfwd: true, ...options });
  proxy.on("error", (_fault, _request, response) => response.destroy());
  const server = createServer((request, response) => proxy.web(request, response));
  server.on("upgrade", (request, socket, head) => {
    // The library adds this header to every request but a WebSocket's.
    request.headers["x-forwarded-host"] = request.headers.host;
    proxy.ws(request, socket, head);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  return { port, address: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() };
}
