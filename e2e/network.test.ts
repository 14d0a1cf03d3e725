import { proxyTo } from "../src/server/http/proxy.testkit.ts";
import { expect, PHONE, test } from "./gamenight.testkit.ts";
import { openLobby, press, sitDown } from "./lobby.testkit.ts";

test("the lobby helps when no phone arrives, and lets a friend in through a tunnel", async ({
  ownServer,
  device,
}) => {
  await ownServer.start("--lan-address", "127.0.0.2");
  const [host, friend] = [await device(), await device(PHONE)];
  await host.clock.install();
  await openLobby(host, ownServer.url, "Avatar");
  await press(host, "Let phones on this Wi-Fi join");
  await expect(host.getByText("Opens only on this Wi-Fi")).toBeVisible();
  await expect(host.getByText("firewall")).toBeHidden();
  await host.clock.fastForward(45_000);
  await expect(host.getByText("No phone has reached this computer yet.")).toBeVisible();
  await expect(host.getByText("firewall")).toBeVisible();
  await friend.goto(await host.getByLabel("Invite link").inputValue());
  await expect(host.getByText("firewall")).toBeHidden();

  const tunnel = await proxyTo(ownServer.url);
  try {
    await host.getByText("Friends far away?").click();
    await host.getByLabel("The tunnel’s address").fill(ownServer.url);
    await press(host, "Use it");
    await expect(host.getByRole("alert")).toContainText("this computer's own address");
    await host.getByLabel("The tunnel’s address").fill(`http://tunnel.test:${tunnel.port}`);
    await press(host, "Use it");
    await expect(host.getByText("Opens from anywhere")).toBeVisible();
    await friend.goto(await host.getByLabel("Invite link").inputValue());
    expect(new URL(friend.url()).hostname).toBe("tunnel.test");
    await sitDown(friend, "Ben");
    await expect(host.getByRole("region", { name: "Seats" })).toContainText("Ben");
  } finally {
    tunnel.close();
  }
});
