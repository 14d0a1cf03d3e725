import { expect, onTestFinished, test, vi } from "vitest";
import { Feed } from "./feed.ts";

const TABLE = { id: "t" };

/** A feed at step 1, on a connection that only the test drives. */
function openFeed() {
  vi.useFakeTimers();
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", vi.fn());
  const connection = { act: vi.fn(), sync: vi.fn(), close: vi.fn() };
  const connect = vi.fn(() => connection);
  const feed = new Feed({ connect }, "t", undefined, true);
  onTestFinished(() => {
    feed.close();
    vi.useRealTimers().unstubAllGlobals();
  });
  const [auth, listener] = connect.mock.calls[0];
  const send = (since, seq, rest) => {
    const events = [1, 2, 3, 4].filter((step) => step > since && step <= seq).map((step) => ({ seq: step }));
    listener.frame({ since, seq, events, notices: [], ...rest });
  };
  send(0, 1, { table: TABLE, pieces: { board: 1 } });
  const shown = [];
  feed.onFrame = ({ events }, kind) => shown.push([kind, ...events.map(({ seq }) => seq)]);
  return { feed, auth, connection, listener, send, shown };
}

test("a seated device says so when it connects without a token", () => {
  expect(openFeed().auth).toEqual({ table: "t", token: undefined, seated: true });
});

test("the table's info and the pieces are kept for the frames that leave them out", () => {
  const { feed, send, shown } = openFeed();
  send(1, 2);
  expect(feed.state.get()).toMatchObject({ frame: { seq: 2, table: TABLE }, pieces: { board: 1 } });
  expect(shown).toEqual([["live", 2]]);
});

test("after a reconnection only the missed events are passed on, as history", () => {
  const { listener, send, shown } = openFeed();
  listener.lost();
  send(0, 3);
  send(3, 4);
  expect(shown).toEqual([
    ["history", 2, 3],
    ["live", 4],
  ]);
});

test("a frame that would leave a gap is dropped, and the missing steps are asked for", () => {
  const { connection, send, shown } = openFeed();
  send(2, 3);
  expect(shown).toEqual([]);
  expect(connection.sync.mock.calls.map(([seq]) => seq)).toEqual([1]);
});

test("a move is sent again under its id until it is answered, and a second press does nothing", () => {
  const { feed, connection, listener } = openFeed();
  const onRefusal = vi.fn();
  feed.act(1, { type: "roll" }, onRefusal);
  feed.act(1, { type: "pass" }, onRefusal);
  listener.connected();
  const [[first], [second, answer]] = connection.act.mock.calls;
  expect([first.action, second]).toEqual([{ type: "roll" }, first]);
  answer({ ok: false, message: "Not now." });
  listener.connected();
  expect(connection.act).toHaveBeenCalledTimes(2);
  expect(onRefusal.mock.calls).toEqual([["Not now."]]);
});

test("a dismissed feed stops syncing", () => {
  const { feed, connection, listener } = openFeed();
  vi.advanceTimersByTime(2500);
  listener.dismissed({ message: "Gone." });
  vi.advanceTimersByTime(10_000);
  expect(connection.sync).toHaveBeenCalledOnce();
  expect(feed.state.get()).toMatchObject({ dismissedReason: "Gone.", isOnline: false });
});
