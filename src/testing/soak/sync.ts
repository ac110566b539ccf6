/** A few players' devices send saves and follow each other's, and new devices are linked. */
import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { randomUUID } from "node:crypto";
import { addDays, FIRST_DAY } from "../../core/day.ts";
import type { SyncAnswer } from "../../protocol/sync.ts";
import { type Activity, anyOf, call } from "./activity.ts";

/** Each save is a game paused at some time, so that merging keeps the greatest. */
type Times = Map<string, number>;

interface Device {
  cursor: string | undefined;
  readonly times: Times;
}

interface Person {
  readonly player: string;
  readonly devices: readonly Device[];
  readonly acknowledged: Times;
}

interface Link {
  readonly joining: string;
  readonly player: string;
  readonly code: string;
}

const DAYS = 40;

function raise(times: Times, key: string, time: number): void {
  times.set(key, Math.max(time, times.get(key) ?? 0));
}

export async function syncActivity(): Promise<Activity> {
  const newDevice = (): Device => ({ cursor: undefined, times: new Map() });
  const people = [1, 2, 3].map(
    (): Person => ({ player: randomUUID(), devices: [newDevice(), newDevice()], acknowledged: new Map() }),
  );
  let clock = 0;

  const sync = async (server: string, player: string, device: Device, saves: object = {}): Promise<void> => {
    const answer = await call<SyncAnswer>(server, "sync", { saves, since: device.cursor }, { player });
    ok(!answer.reset && !answer.refused, `a sync was reset or refused: ${JSON.stringify(answer)}`);
    for (const [key, save] of Object.entries(answer.saves))
      raise(device.times, key, Number.parseInt((save as string[])[5] ?? "", 10));
    device.cursor = answer.cursor;
  };

  const unanswered = new Set<Link>();
  // Other users ask for this player's codes too, and only the newest few stay good.
  const use = (server: string, { joining, code }: Link): Promise<unknown> =>
    call(server, `pairings/${code}`, {}, { player: joining, allowing: 404 });

  return {
    async act(servers, random) {
      const { player, devices, acknowledged } = anyOf(people, random);
      const key = `wordgrid:cheatle:0123abcd:${addDays(FIRST_DAY, random(DAYS))}:abc/abc/abc`;
      const time = ++clock;
      const saves = { [key]: [1, 1, FIRST_DAY, 0, null, `${time}:-`] };
      if (random(8) === 0) {
        const joining = randomUUID();
        await sync(anyOf(servers, random), joining, newDevice(), saves);
        const { code } = await call<{ code: string }>(anyOf(servers, random), "pairings", {}, { player });
        const link = { joining, player, code };
        unanswered.add(link);
        const linked = await use(anyOf(servers, random), link);
        unanswered.delete(link);
        if (!linked) return;
      } else await sync(anyOf(servers, random), player, anyOf(devices, random), saves);
      raise(acknowledged, key, time);

      const reader = anyOf(devices, random);
      await sync(anyOf(servers, random), player, reader);
      ok((reader.times.get(key) ?? 0) >= time, `a device missed a save: ${key}`);
    },

    async verify(servers) {
      // A link with no answer is sent again. That works if and only if the device is then the player's.
      const [first = ""] = servers;
      for (const link of unanswered) {
        const isAccepted = Boolean(await use(first, link));
        const { linked } = await call<{ linked: boolean }>(first, "me", undefined, { player: link.joining });
        strictEqual(isAccepted, linked, "a link that was sent again got the wrong answer");
      }
      unanswered.clear();
      for (const { player, devices, acknowledged } of people) {
        for (const server of servers) {
          const fresh = newDevice();
          await sync(server, player, fresh);
          for (const [key, time] of acknowledged)
            ok((fresh.times.get(key) ?? 0) >= time, `a save was lost: ${key}`);
          for (const device of devices) {
            await sync(server, player, device);
            deepStrictEqual(device.times, fresh.times);
          }
        }
      }
    },
  };
}
