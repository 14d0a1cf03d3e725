// Each browser here has the same few methods: open(address), run(function, ...arguments), resize(width, height),
// screenshot() and close().
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import connectToDevTools from "chrome-remote-interface";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

async function startProgram(command, flags, options = {}) {
  const program = spawn(command, flags, { stdio: "ignore", ...options });
  await once(program, "spawn").catch(() => {
    throw new Error(`${command} is not on the PATH. docs/browsers.md says what these tests need.`);
  });
  const exited = once(program, "exit");
  const stop = async () => {
    program.kill();
    await exited;
  };
  return { stdout: program.stdout, exited, stop };
}

/** A proxy that hangs up on every request, so that a browser reaches nothing but the loopback address. */
async function startClosedProxy() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server.unref(), "listening");
  const address = `127.0.0.1:${server.address().port}`;
  return { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] };
}

async function startWebDriver(command, flags, capabilities) {
  const port = await findFreePort("127.0.0.1");
  const program = await startProgram(command, ["--host=127.0.0.1", `--port=${port}`, ...flags]);
  const address = `http://127.0.0.1:${port}`;
  let driver;
  try {
    await waitForServer(address, 60_000);
    driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ ...capabilities, proxy: await startClosedProxy() })
      .build();
  } catch (fault) {
    await program.stop();
    throw fault;
  }
  const run = (script, ...given) => driver.executeScript(script, ...given);
  return {
    open: (url) => driver.get(url),
    run,
    async resize(width, height) {
      const [frameWidth, frameHeight] = await run(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await driver
        .manage()
        .window()
        .setRect({ width: width + frameWidth, height: height + frameHeight });
    },
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    close: () => driver.quit().finally(program.stop),
  };
}

export function startFirefox() {
  return startWebDriver("geckodriver", ["--websocket-port=0"], {
    browserName: "firefox",
    "moz:firefoxOptions": {
      args: ["-headless"],
      prefs: { "network.trr.mode": 5, "network.dns.disabled": true },
    },
  });
}

export function startWebKit() {
  return startWebDriver("WebKitWebDriver", [], { browserName: "MiniBrowser" });
}

export async function startOldChromium() {
  const port = await findFreePort("127.0.0.1");
  const flags = ['--host-resolver-rules="MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"', "--no-proxy-server"];
  // Debian's own Python is the one that has its Qt packages.
  const program = await startProgram("/usr/bin/python3", [join(import.meta.dirname, "old-chromium.py")], {
    stdio: ["ignore", "pipe", "ignore"],
    env: {
      ...process.env,
      QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
      QTWEBENGINE_CHROMIUM_FLAGS: flags.join(" "),
      // Chromium's sandbox refuses to run as root.
      ...(process.getuid() === 0 && { QTWEBENGINE_DISABLE_SANDBOX: "1" }),
    },
  });
  const isReady = await Promise.race([once(program.stdout, "data"), program.exited.then(() => false)]);
  if (!isReady) throw new Error("Qt WebEngine did not start. docs/browsers.md says what these tests need.");
  const devTools = await connectToDevTools({ host: "127.0.0.1", port, local: true });
  const { Page, Runtime, Emulation } = devTools;
  await Page.enable();
  return {
    open: (url) => Promise.all([Page.loadEventFired(), Page.navigate({ url })]),
    async run(script, ...given) {
      const expression = `(${script})(...${JSON.stringify(given)})`;
      const { result, exceptionDetails } = await Runtime.evaluate({
        expression,
        returnByValue: true,
        awaitPromise: true,
      });
      if (exceptionDetails) throw new Error(result.description);
      return result.value;
    },
    resize: (width, height) =>
      Emulation.setDeviceMetricsOverride({ width, height, deviceScaleFactor: 1, mobile: false }),
    screenshot: async () => Buffer.from((await Page.captureScreenshot()).data, "base64"),
    close: () => devTools.close().finally(program.stop),
  };
}
