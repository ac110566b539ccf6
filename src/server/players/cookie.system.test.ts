import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { SHARED_POSTGRES, SQLITE } from "../../testing/databases.ts";
import { twoServersOn } from "../../testing/servers.ts";

for (const kind of [SQLITE, SHARED_POSTGRES]) {
  describe.skipIf(!kind.installed)(kind.name, () => {
    const site = twoServersOn(kind);

    async function send(player, request, headers = {}) {
      const [method, path] = request.split(" ");
      const bearer = player && { Authorization: `Bearer ${player}` };
      const response = await fetch(`${site.urls[0]}api/v1/${path}`, {
        method,
        headers: { ...bearer, ...headers },
      });
      const body = await response.json().catch(() => ({}));
      return { status: response.status, ...body, set: response.headers.get("set-cookie") };
    }
    async function playerWithCookie(headers) {
      const player = randomUUID();
      await site.ask(player, "POST groups", { name: "Us", nickname: "Me" });
      const { set } = await send(player, "POST me/cookie", headers);
      return { player, set, cookie: set.split(";")[0] };
    }
    const recalls = async (cookie, headers) => {
      const fresh = randomUUID();
      await send(fresh, "POST me/recall", { cookie, ...headers });
      return (await send(fresh, "GET me")).groups === 1;
    };

    test("the cookie is hidden from scripts and other sites, and recalls its player without adding a device", async () => {
      const { player, set, cookie } = await playerWithCookie();
      expect(set).toMatch(/^wordgrid=[0-9a-f]{32}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Strict$/);
      expect(await send(player, "POST me/cookie", { cookie })).toEqual({ status: 200, kept: true, set });
      expect([await recalls(cookie), await recalls(cookie), (await send(player, "GET me")).linked]).toEqual([
        true,
        true,
        false,
      ]);
    });

    test("over HTTPS, only a cookie that no sibling domain can plant is read", async () => {
      const secure = { origin: "https://games.example", "sec-fetch-site": "same-origin" };
      const { set, cookie } = await playerWithCookie(secure);
      expect(set).toMatch(/^__Host-wordgrid=.*; Secure/);
      expect([await recalls(cookie.replace("__Host-", ""), secure), await recalls(cookie, secure)]).toEqual([
        false,
        true,
      ]);
    });

    test("the cookie does nothing else, and a secret or an id is no cookie", async () => {
      const { player, cookie } = await playerWithCookie();
      const value = cookie.split("=")[1];
      expect(await send(undefined, "GET groups", { cookie })).toMatchObject({ status: 401 });
      expect(await send(value, "GET groups")).toMatchObject({ status: 401 });
      expect(await send(randomUUID(), "GET groups", { cookie })).toMatchObject({ groups: [] });
      expect(await recalls(`wordgrid=${player}`)).toBe(false);
    });

    test.each([
      { "sec-fetch-site": "same-site" },
      { "sec-fetch-site": "cross-site" },
      { origin: "http://127.0.0.1:1" },
      { origin: "null" },
    ])("a page that sends %j cannot use the cookie", async (headers) => {
      const { player, cookie } = await playerWithCookie();
      for (const request of ["POST me/recall", "POST me/cookie", "DELETE me/cookie"])
        expect(await send(player, request, { cookie, ...headers })).toMatchObject({ status: 403, set: null });
      expect(await recalls(cookie)).toBe(true);
    });

    test.each([
      ["its removal", ({ cookie }) => send(randomUUID(), "DELETE me/cookie", { cookie })],
      ["a change of secret", ({ player }) => site.ask(player, "POST me/secret", { player: randomUUID() })],
      ["deleting the player", ({ player }) => send(player, "DELETE me")],
    ])("after %s, a copy of the cookie recalls nobody", async (_, end) => {
      const browser = await playerWithCookie();
      expect((await end(browser)).status).toBe(204);
      expect((await send(randomUUID(), "POST me/recall", { cookie: browser.cookie })).kept).toBe(false);
    });

    test("the cookie follows its player through a link", async () => {
      const [{ player, cookie }, other] = [await playerWithCookie(), randomUUID()];
      await send(player, `POST pairings/${(await send(other, "POST pairings")).code}`);
      expect(await recalls(cookie)).toBe(true);
    });
  });
}
