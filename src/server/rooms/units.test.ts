import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { readRoomCode } from "../../protocol/rooms.ts";
import { printSheet } from "./csv.ts";
import { nearbyRoots } from "./nearby.ts";
import { placesOf } from "./scoring.ts";

vi.mock("node:os", () => ({
  networkInterfaces: () => ({
    lo: [{ family: "IPv4", internal: true, address: "127.0.0.1" }],
    docker0: [{ family: "IPv4", internal: false, address: "172.17.0.1" }],
    wlan0: [
      { family: "IPv4", internal: false, address: "192.168.1.5" },
      { family: "IPv6", internal: false, address: "fe80::1" },
    ],
  }),
}));

test("a place is one more than the number who are ahead", () => {
  const standing = fc.record({ score: fc.nat(3), time: fc.nat(2) });
  fc.assert(
    fc.property(fc.array(standing), (all) => {
      const ahead = (me) =>
        all.filter(({ score, time }) => score > me.score || (score === me.score && time < me.time));
      expect(placesOf(all)).toEqual(all.map((me) => ahead(me).length + 1));
    }),
  );
});

test("a cell that a spreadsheet would not leave as text is marked, and no other", () => {
  const textCell = (text) => printSheet(["name"], [[text]]).split("\r\n")[1];
  for (const name of ["=A1", "+1", "-x", "@sum", "＝1", "1e5", "3-4", "TRUE", "May 5", "'q"])
    expect(textCell(name)).toBe(`"'${name}"`);
  for (const name of ["Ann", "Zoë B", "李", "a;=1", ""]) expect(textCell(name)).toBe(`"${name}"`);
});

test("a code is read however it is typed", () => {
  expect([" bcd-z34s\n", "ＢＣＤ ２３４５", "BCD234", "BCD234A"].map(readRoomCode)).toEqual([
    "BCD2345",
    "BCD2345",
    undefined,
    undefined,
  ]);
});

test("the server's own addresses are told only at its own machine, and only if it listens on them", () => {
  const from = (remoteAddress, headers) => ({ socket: { remoteAddress, localPort: 8080 }, headers });
  const local = from("::ffff:127.0.0.1", { host: "localhost:8080" });
  expect(nearbyRoots(local, "0.0.0.0")).toEqual(["http://192.168.1.5:8080/"]);
  expect(nearbyRoots(local, "127.0.0.1")).toEqual([]);
  const others = [
    from("192.168.1.9", local.headers),
    from("127.0.0.1", { host: "games.example" }),
    from("127.0.0.1", { ...local.headers, "x-forwarded-for": "203.0.113.1" }),
  ];
  expect(others.flatMap((request) => nearbyRoots(request, "::"))).toEqual([]);
});
