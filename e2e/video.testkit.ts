import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);
const WRITER = join(dirname(require.resolve("mediabunny")), "mediabunny.cjs");

/** A WebM video that shows its own time, a frame a second, as a file to hand to a file field. */
export async function countingVideo(page, server, seconds) {
  // Video encoders exist only in a secure context, so the empty page borrows the server's address.
  await page.route(server.url, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(server.url);
  await page.addScriptTag({ path: WRITER });
  const base64 = await page.evaluate(async (seconds) => {
    const { BufferTarget, CanvasSource, Output, WebMOutputFormat } = window.Mediabunny;
    const canvas = new OffscreenCanvas(96, 64);
    const pen = canvas.getContext("2d");
    const source = new CanvasSource(canvas, { codec: "vp8", bitrate: 20_000 });
    const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
    output.addVideoTrack(source);
    await output.start();
    for (let second = 0; second < seconds; second++) {
      pen.fillStyle = "navy";
      pen.fillRect(0, 0, 96, 64);
      Object.assign(pen, { fillStyle: "white", font: "32px sans-serif" }).fillText(second, 20, 44);
      await source.add(second, 1);
    }
    await output.finalize();
    return btoa(
      Array.from(new Uint8Array(output.target.buffer), (byte) => String.fromCharCode(byte)).join(""),
    );
  }, seconds);
  await page.close();
  return { name: "attic.webm", mimeType: "video/webm", buffer: Buffer.from(base64, "base64") };
}
