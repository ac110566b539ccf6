/** Browsers with a fake clock and storage, and a real server. */
import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { daily, loadLexicon } from "../../../index.ts";
import { shedLogs } from "../../../saves/collection.ts";
import { parseSaveKey, saveKey } from "../../../saves/save.ts";
import { memoryStore } from "../../../saves/store.ts";
import { askAs, DAY } from "../../../testing/api.ts";
import { FakeBrowser } from "../../../testing/browser-parts.ts";
import { everyDaily } from "../../../testing/saves.ts";
import { serve } from "../../../testing/wordgrid.ts";
import { Syncer } from "./syncer.ts";

const lexicon = await loadLexicon();
const cheatle = daily(lexicon, { game: "cheatle", day: DAY });
const griddle = daily(lexicon, { game: "griddle", size: 5, day: DAY });

let url = "";
beforeAll(async () => {
  const server = await serve(["--rate-limit", "0", "--no-log"]);
  url = server.url;
  return server.stop;
});

/** `network` is "up", "down", "one-way" for a request that arrives and an answer that does not, or an answer to give. */
function device(player, entries = []) {
  const browser = new FakeBrowser();
  const store = entries.size ? memoryStore(entries) : browser.newStore();
  const it = { browser, store, network: "up", sent: [], meanwhile: () => {} };
  it.syncer = new Syncer({
    clock: browser.clock,
    store,
    newId: randomUUID,
    batch: (writes) => writes(),
    async post(text) {
      if (it.network === "down") throw new Error("offline");
      it.sent.push(Object.keys(JSON.parse(text).saves));
      if (it.network.status) return it.network;
      const { status, body } = await askAs(url, player, "POST sync", JSON.parse(text));
      it.meanwhile();
      if (it.network === "one-way") throw new Error("cut off");
      return { status, body, retryAfter: 0 };
    },
  });
  it.saves = () =>
    Object.fromEntries(store.keys().flatMap((key) => (parseSaveKey(key) ? [[key, store.get(key)]] : [])));
  it.play = (puzzle, action) => {
    const { session, kill } = browser.open(puzzle);
    session.resume();
    const refusal = session.act(action);
    kill();
    return refusal;
  };
  return it;
}

async function linked(count = 2) {
  const player = randomUUID();
  const devices = Array.from({ length: count }, () => device(player));
  for (const { syncer } of devices) await syncer.sendAll();
  return [...devices, player];
}

test("until it is turned on, nothing is sent or marked", async () => {
  const phone = device(randomUUID());
  phone.play(griddle, { word: griddle.words[3].word });
  await phone.syncer.sync();
  expect([phone.sent, phone.syncer.waiting]).toEqual([[], []]);
});

test("after any mix of play, sync and lost answers, devices end with equal histories and lose no word in play", async () => {
  const step = fc.tuple(
    fc.nat(2),
    fc.constantFrom("word", "word", "try", "try", "finish", "sync", "sync", "down", "one-way"),
  );
  const property = fc.asyncProperty(fc.array(step, { maxLength: 25, size: "max" }), async (steps) => {
    const devices = (await linked(3)).slice(0, 3);
    const entered = [];
    for (const [index, [which, action]] of steps.entries()) {
      const one = devices[which];
      const { word } = cheatle.words[5 + index];
      if (action === "word") entered.push(one.play(cheatle, { word }) ?? word);
      else if (action === "try") one.play(griddle, { word: griddle.words[index].word });
      else if (action === "finish") one.play(griddle, { finish: true });
      else {
        one.network = action === "sync" ? "up" : action;
        await one.syncer.sync();
      }
    }
    for (const one of [...devices, ...devices]) await Object.assign(one, { network: "up" }).syncer.sync();
    expect(devices.map((one) => [one.saves(), one.syncer.waiting])).toEqual(
      new Array(3).fill([devices[0].saves(), []]),
    );
    expect(devices[2].browser.open(cheatle).session.progress.value.state.found.toSorted()).toEqual(
      entered.sort(),
    );
  });
  await fc.assert(property, { numRuns: 25 });
});

test("ten years go up and come down whole, and a later sync sends one save and reads no other", async () => {
  const [player, history] = [randomUUID(), everyDaily(3653, lexicon.id)];
  shedLogs(memoryStore(history));
  const [phone, laptop] = [
    device(player, new Map(history)),
    device(player, new Map([["wordgrid:settings", "{}"]])),
  ];
  await phone.syncer.sendAll();
  await laptop.syncer.sendAll();
  expect(JSON.stringify(Object.entries(laptop.saves()).sort()) === JSON.stringify([...history].sort())).toBe(
    true,
  );

  const key = saveKey(griddle);
  phone.store.set(key, '[1,1,"2026-06-10",0,null]');
  phone.store.set("wordgrid:unsynced", `${key} `);
  for (const one of [phone, laptop]) {
    one.sent.length = 0;
    one.store.keys = () => expect.unreachable("the history was read");
    await one.syncer.sync();
  }
  expect([phone.sent, laptop.sent, laptop.store.get(key)]).toEqual([[[key]], [[]], phone.store.get(key)]);
  expect([phone.syncer.status.value, laptop.syncer.status.value]).toEqual(["idle", "idle"]);
});

test("a first sync that is cut off goes on from where it was", async () => {
  const phone = device(randomUUID(), everyDaily(100, lexicon.id));
  phone.meanwhile = () => Object.assign(phone, { network: phone.sent.length === 2 ? "one-way" : "up" });
  await phone.syncer.sendAll();
  expect([phone.syncer.status.value, phone.syncer.state.syncedAt]).toEqual(["unreachable", undefined]);
  await phone.browser.clock.pass(30_000);
  expect(phone.sent[2]).toEqual(phone.sent[1]);
  expect([phone.sent.toSpliced(1, 1).flat().length, phone.syncer.status.value]).toEqual([600, "idle"]);
});

test("a move made while its game is on its way waits for the next sync, and starts none", async () => {
  const [phone] = await linked(1);
  phone.play(cheatle, { word: cheatle.top[0] });
  phone.meanwhile = () => phone.play(cheatle, { word: cheatle.top[1] });
  await phone.syncer.sync();
  await phone.browser.clock.pass(600_000);
  expect([phone.sent.length, phone.syncer.waiting]).toEqual([2, [saveKey(cheatle)]]);
  await phone.syncer.sync();
  expect([phone.sent.length, phone.syncer.waiting]).toEqual([3, []]);
});

test("nothing is sent before Retry-After, and a sign-in page is not taken for an answer", async () => {
  const [phone] = await linked(1);
  phone.play(cheatle, { word: cheatle.top[0] });
  phone.network = { status: 429, retryAfter: 100 };
  await phone.syncer.sync();
  phone.network = { status: 200, retryAfter: 0, body: undefined };
  await phone.browser.clock.pass(99_000);
  await phone.syncer.sync();
  expect(phone.sent).toHaveLength(2);
  await phone.browser.clock.pass(1000);
  expect([phone.sent.length, phone.syncer.waiting, phone.syncer.status.value]).toEqual([
    3,
    [saveKey(cheatle)],
    "unreachable",
  ]);
});

test("if the server loses the history, a device sends all of it again", async () => {
  const [phone, laptop, player] = await linked();
  phone.play(cheatle, { word: cheatle.top[0] });
  await phone.syncer.sync();
  await askAs(url, player, "DELETE me");
  for (const { syncer } of [phone, phone, laptop]) await syncer.sync();
  expect(Object.keys(laptop.saves())).toEqual([saveKey(cheatle)]);
});

test("with no room, the device says so, and takes the game in once there is", async () => {
  const [phone, laptop] = await linked();
  phone.play(cheatle, { word: cheatle.top[0] });
  await phone.syncer.sync();
  laptop.browser.full = true;
  for (const _ of [1, 2]) await laptop.syncer.sync();
  expect(laptop.syncer.status.value).toBe("no-room");
  laptop.browser.full = false;
  await laptop.syncer.sync();
  expect(laptop.browser.entries[saveKey(cheatle)]).toBe(phone.store.get(saveKey(cheatle)));
});

test("a damaged save or a huge one holds up no other, and the huge one is named", async () => {
  const entries = everyDaily(1, lexicon.id);
  const [damaged, huge, ...good] = entries.keys();
  entries.set(damaged, '[1,1,"2026').set(huge, `[1,1,"2026-01-01",0,null,"${"1:word ".repeat(9000)}"]`);
  const player = randomUUID();
  const phone = device(player, entries);
  await phone.syncer.sendAll();
  const { body } = await askAs(url, player, "POST sync", { saves: {} });
  expect([Object.keys(body.saves), phone.syncer.state.refused]).toEqual([good, [huge]]);
});
