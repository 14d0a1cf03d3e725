import { expect, test } from "./gamenight.testkit.ts";
import { annAndBen, clickOnNothing, press } from "./lobby.testkit.ts";

/** Runs in the page. Notes the length of each spoken clip, and keeps a meter on all that the page plays. */
function listen() {
  localStorage.setItem("gamenight.1.preferences", '{"music":1,"voice":"built-in"}');
  Object.assign(window, { clips: [], notes: 0 });
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (this.buffer?.sampleRate === 16_000) window.clips.push(this.buffer.duration);
    if (this.type === "triangle") window.notes++;
    if (to instanceof AudioDestinationNode)
      connect.call(this, (window.meter ??= to.context.createAnalyser()));
    return connect.call(this, to);
  };
  window.isSounding = () => {
    const samples = new Float32Array(2048);
    window.meter?.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.001);
  };
}

test("Vader speaks over music in a browser with no voice, and a pause stops both", async ({
  server,
  device,
}) => {
  const page = await device();
  await page.addInitScript(listen);
  await page.goto(server.url);
  await page.getByRole("link", { name: "Tape only" }).click();
  await press(page, "30 minutes");
  // A breath is shorter than this.
  await page.waitForFunction(() => window.clips.some((seconds) => seconds > 1.2));
  await page.waitForFunction(() => window.notes > 0 && window.isSounding());
  await press(page, "Pause");
  await expect.poll(() => page.evaluate(() => window.isSounding())).toBe(false);
  const notes = await page.evaluate(() => window.notes);
  await press(page, "Play");
  await page.waitForFunction((before) => window.notes > before && window.isSounding(), notes);
});

test("a laptop's window is silent while its second window, the shared screen, sounds", async ({
  server,
  device,
}) => {
  const { seats, links } = await annAndBen(server);
  const laptop = await device();
  await laptop.addInitScript(listen);
  const isSounding = (page) => () => page.evaluate(() => window.isSounding());
  await laptop.goto(seats[0].link);
  await clickOnNothing(laptop);
  await expect.poll(isSounding(laptop)).toBe(true);
  const tv = await laptop.context().newPage();
  await tv.addInitScript(listen);
  await tv.goto(links.screen);
  await clickOnNothing(tv);
  await expect.poll(isSounding(tv)).toBe(true);
  const notesInTwoSeconds = () =>
    laptop.evaluate(async () => {
      const before = window.notes;
      await new Promise((resume) => setTimeout(resume, 2000));
      return window.notes - before + Number(window.isSounding());
    });
  await expect.poll(notesInTwoSeconds).toBe(0);
  await tv.close();
  await expect.poll(isSounding(laptop)).toBe(true);
});
