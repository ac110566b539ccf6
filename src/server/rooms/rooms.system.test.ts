import { randomUUID } from "node:crypto";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { printMadeCode } from "../../protocol/made.ts";
import { ROOM_CODE_ALPHABET, RoomSchema } from "../../protocol/rooms.ts";
import { solveSeals } from "../../protocol/seals.ts";
import { askAs, getJson } from "../../testing/api.ts";
import { built } from "../../testing/built.ts";
import { SHARED_POSTGRES, SQLITE } from "../../testing/databases.ts";
import { roomPuzzle, watchRoom } from "../../testing/rooms.ts";
import { serverFor, storeFor, tidyAt, twoServersOn, USUAL_LIMITS } from "../../testing/servers.ts";
import { serveOn } from "../../testing/wordgrid.ts";
import { friendlyNames } from "../players/friendly-names.ts";

const { replay, resultOf, startGame } = built;

const MADE = {
  language: "en",
  title: "Names",
  message: "Well spelt",
  seconds: 5,
  boards: [
    { board: "marg/tera/osin/ldup", top: ["margaret", "sotema"], clues: ["Gran", ""] },
    { board: "qinn/abcd/efgh/klmo", top: ["quinn"], clues: [""] },
  ],
};

for (const kind of [SQLITE, SHARED_POSTGRES]) {
  describe.skipIf(!kind.installed)(kind.name, () => {
    const site = twoServersOn(kind);

    /** Each request goes to the other server. No answer may hold a secret, and a room fits its schema. */
    async function ask(...request) {
      const reply = await site.ask(...request);
      if (request[1].includes("rooms"))
        expect(JSON.stringify(reply.body ?? "")).not.toMatch(/[0-9a-f]{8}-[0-9a-f]{4}-/);
      if (reply.body?.phase) expect(v.parse(RoomSchema, reply.body)).toEqual(reply.body);
      return reply;
    }
    const outcome = ({ status, body }) => [status, body?.refusal].filter(Boolean).join(" ");

    async function roomOf(nicknames, plan = {}) {
      const [leader, players] = [randomUUID(), nicknames.map(() => randomUUID())];
      const { code } = (await ask(leader, "POST rooms", { game: "cheatle", seconds: 600, ...plan })).body;
      const join = (player, nickname) => ask(player, `POST rooms/${code}/players`, { nickname });
      const ids = [];
      for (const [place, name] of nicknames.entries())
        ids.push((await join(players[place], name)).body.you.id);
      const see = async (player = leader) => (await ask(player, `GET rooms/${code}`)).body;
      /** Moves the room's times back, as if that long had passed. */
      const pass = (ms) =>
        site.database.execute(`update rooms set starts = starts - ${ms}, ends = ends - ${ms},
          host_seen = host_seen - ${ms}, version = version + 1 where code = '${code}'`);
      const start = async () => {
        expect((await ask(leader, `POST rooms/${code}/rounds`)).body.phase).toBe("countdown");
        await pass(3000);
        const { round, board } = await see();
        return roomPuzzle(round.game, board);
      };
      const move = (player, body) =>
        ask(player, `POST rooms/${code}/moves`, typeof body === "string" ? { word: body } : body);
      const csv = async (query = "") => {
        const headers = { Authorization: `Bearer ${leader}` };
        return (await fetch(`${site.urls[0]}api/v1/rooms/${code}/results${query}`, { headers })).text();
      };
      return { code, leader, players, ids, join, see, pass, start, move, csv };
    }

    const ROUTES = [
      ["POST rooms", { game: "griddle", seconds: 10 }, [401, 201, 201, 201, 201]],
      ["GET rooms/{code}", undefined, [401, 404, 404, 200, 200]],
      ["GET rooms/{code}/events", undefined, [401, 404, 404, 200, 200]],
      ["POST rooms/{code}/players", { nickname: "New" }, [401, 200, 403, 200, 200]],
      ["GET rooms/{code}/entry", undefined, [401, 200, 200, 200, 200]],
      ["POST rooms/{code}/players/{id}", {}, [401, 404, 404, 403, 200]],
      ["POST rooms/{code}/rounds", undefined, [401, 404, 404, 403, 200]],
      ["POST rooms/{code}/moves", { word: "zzz" }, [401, 404, 404, 422, 403]],
      ["POST rooms/{code}", { locked: true }, [401, 404, 404, 403, 200]],
      ["POST rooms/{code}/end", undefined, [401, 404, 404, 403, 200]],
      ["GET rooms/{code}/results", undefined, [401, 404, 404, 403, 200]],
      ["GET rooms/{code}/nearby", undefined, [401, 404, 404, 403, 200]],
      ["DELETE rooms/{code}/players/{id}", undefined, [401, 404, 404, 403, 204]],
      ["DELETE rooms/{code}/players/{self}", undefined, [401, 404, 404, 204, 204]],
      ["DELETE rooms/{code}", undefined, [401, 404, 404, 403, 204]],
    ];

    test("the table below has every route of rooms", async () => {
      const { paths } = await getJson(site.urls[0], "openapi.json");
      const routes = Object.entries(paths).flatMap(([path, methods]) =>
        Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.slice(8)}`),
      );
      expect(routes.filter((route) => route.includes("rooms")).sort()).toEqual(
        ROUTES.flatMap(([route]) => (route.includes("self") ? [] : [route])).sort(),
      );
    });

    test.each(ROUTES)(
      "%s, by nobody, a stranger, a removed player, a player and the leader",
      async (route, body, expected) => {
        const statuses = [];
        let room = null;
        for (const role of [0, 1, 2, 3, 4]) {
          // A read or a refusal has changed nothing, so the same room serves again.
          if (!room || (statuses.at(-1) < 400 && !route.startsWith("GET"))) {
            room = await roomOf(["Player", "Other", "Removed"]);
            await ask(room.leader, `DELETE rooms/${room.code}/players/${room.ids[2]}`);
          }
          const asker = [undefined, randomUUID(), room.players[2], room.players[0], room.leader][role];
          const send = async (code) => {
            const values = { code, id: room.ids[1], self: room.ids[0] };
            const [method, path] = route.replace(/\{(\w+)\}/g, (_, name) => values[name]).split(" ");
            const headers = asker ? { Authorization: `Bearer ${asker}` } : {};
            const reply = await fetch(`${site.urls[role % 2]}api/v1/${path}`, {
              method,
              headers,
              body: JSON.stringify(body),
            });
            return [reply.status, await (reply.ok ? reply.body?.cancel() : reply.text())];
          };
          const reply = await send(room.code);
          if (reply[0] === 404)
            for (const wrong of ["BBBBBBB", "%00"]) expect(await send(wrong)).toEqual(reply);
          statuses.push(reply[0]);
        }
        expect(statuses).toEqual(expected);
      },
    );

    test("one of three presses starts a round, whose board is sent only when the countdown is over", async () => {
      const { code, leader, players, move, pass } = await roomOf(["Ann", "Bo"], { seconds: 60 });
      const phone = await watchRoom(site.urls[1], players[1], code);
      expect(await phone.until(Boolean)).toMatchObject({
        phase: "lobby",
        players: [{ nickname: "Ann", score: 0, stars: 0 }, {}],
      });
      expect(outcome(await move(players[0], "cat"))).toBe("422 bad-time");

      const presses = await Promise.all([1, 2, 3].map(() => ask(leader, `POST rooms/${code}/rounds`)));
      expect(presses.map(outcome).sort()).toEqual(["200", "409 round-running", "409 round-running"]);
      const { round, now } = presses.find(({ status }) => status === 200).body;
      expect([round.endsAt - round.startsAt, round.startsAt - now <= 3000]).toEqual([60_000, true]);
      await phone.until(({ phase }) => phase !== "lobby");
      // The last half second passes by the clock alone, as nothing is written when a countdown ends.
      await pass(2500);
      expect((await phone.until(({ phase }) => phase === "playing")).board).toHaveLength(19);
      expect(phone.seen.filter((room) => room.board && room.now < room.round.startsAt)).toEqual([]);
    });

    test("a word that is sent twice counts once, and a bad move is refused with its cause", async () => {
      const { players, start, move } = await roomOf(["Ann"]);
      const { top } = await start();
      const twice = await Promise.all([1, 2].map(() => move(players[0], { word: top[0], at: 1 })));
      expect(twice.map(outcome).sort()).toEqual(["200", "422 already-found"]);
      for (const [bad, refusal] of [
        ["zzzz", "422 not-on-board"],
        ["a", "422 too-short"],
        [top[1].toUpperCase(), "422 bad-move"],
        [{ hint: 1 }, "422 no-hint-points"],
        [{ hint: 0.5 }, "422 bad-move"],
        [{}, "422 bad-move"],
        [{ word: top[1], hint: 1 }, "422 bad-move"],
        [{ pause: true }, "422 bad-move"],
        [{ word: 7 }, "400"],
        [{ word: top[1], round: 0 }, "422 time-up"],
      ])
        expect(outcome(await move(players[0], bad)), JSON.stringify(bad)).toBe(refusal);
    });

    test("in mid-round, a player's score reaches everyone, but their words reach nobody else", async () => {
      const { code, leader, players, start, see, move, csv } = await roomOf(["Ann", "Bo"]);
      const [ann, bo] = players;
      const streams = await Promise.all([leader, bo].map((who, at) => watchRoom(site.urls[at], who, code)));
      const { top, words } = await start();
      await move(ann, top[0]);
      for (const stream of streams)
        expect((await stream.until((room) => room.players[0].stars === 1)).players[0].score).toBe(
          words[0].score,
        );
      const texts = [];
      JSON.stringify([streams.map(({ seen }) => seen), await see(bo), await see()], (key, value) => {
        if (key !== "phase") texts.push(value);
        return value;
      });
      expect(top.filter((word) => texts.includes(word))).toEqual([]);
      expect(await csv()).toContain(`"Ann",1,${words[0].score},${words[0].score},1,""`);
      expect(await csv(), "no place without a point").toContain('"Bo",,0,0,0,""');
    });

    test("a latecomer plays by the server's clock, and the answers come when the time is up", async () => {
      const { code, players, start, move, pass, join } = await roomOf(["Ann", "Bo"], { seconds: 60 });
      const [ann, bo, late] = [...players, randomUUID()];
      const phone = await watchRoom(site.urls[1], bo, code);
      const { top, board } = await start();
      await move(ann, top[0]);
      await pass(30_000);
      expect((await join(late, "Cy")).body).toMatchObject({ phase: "playing", board });
      expect((await move(late, top[0])).body.you.moves[0].at).toBeGreaterThanOrEqual(30_000);
      await pass(30_000);
      expect(outcome(await move(bo, top[0]))).toBe("422 time-up");
      const over = await phone.until(({ phase }) => phase === "over");
      expect(over.answers.top).toEqual(top);
      expect(over.players.map(({ place, found }) => [place, found])).toEqual([
        [1, [top[0]]],
        [3, []],
        [2, [top[0]]],
      ]);
    });

    test("closing a room ends its streams on every server", async () => {
      const { code, leader, players } = await roomOf(["Ann"]);
      const streams = await Promise.all(
        [leader, ...players].map((who, at) => watchRoom(site.urls[at], who, code)),
      );
      await ask(leader, `DELETE rooms/${code}`);
      await Promise.all(streams.map(({ ended }) => ended));
      expect(streams.map(({ seen }) => seen.at(-1).phase)).toEqual(["lobby", "lobby"]);
    });

    test("words sent at once all count, a hint sent twice counts once, and the log is the library's", async () => {
      const { players, start, move, see } = await roomOf(["Ann", "Bo"]);
      const puzzle = await start();
      const words = puzzle.words.slice(5, 35).map(({ word }) => word);
      const replies = await Promise.all(players.flatMap((player) => words.map((word) => move(player, word))));
      expect(new Set(replies.map(outcome))).toEqual(new Set(["200"]));
      await Promise.all([1, 2].map(() => move(players[0], { hint: 0, tile: 1 })));
      await move(players[0], { hint: 0 });
      const room = await see(players[0]);
      const { score, stars, hints, words: count } = resultOf(replay(startGame(puzzle), room.you.moves).state);
      expect([hints, count]).toEqual([2, 30]);
      expect(room.players).toMatchObject([{ score, stars }, { score }]);
    });

    test("a round ends when everyone is done, rounds of both games add up, and nicknames stay text in the CSV", async () => {
      const { code, leader, players, ids, start, move, see, csv } = await roomOf([
        '=1+"2"',
        "007",
        "Zoë, Jr",
        "Gone",
      ]);
      const { top, maxScore, words } = await start();
      for (const word of top) await move(players[1], word);
      await move(players[0], top[0]);
      for (const player of [players[0], players[2]]) await move(player, { finish: true });
      expect(outcome(await move(players[0], top[1]))).toBe("422 game-over");
      expect((await see()).phase).toBe("playing");
      await ask(leader, `DELETE rooms/${code}/players/${ids[3]}`);
      expect((await see()).phase).toBe("over");

      await ask(leader, `POST rooms/${code}`, { next: { game: "griddle", size: 3, seconds: 30 } });
      const grid = await start();
      expect((await see()).round.targets).toEqual({ high: grid.high, low: grid.low });
      const goals = [grid.words[0].word, grid.words.at(-1).word];
      const { par, tries } = (await see()).round;
      const won = 40 + 2 * (tries - 2);
      expect(tries).toBe(par + 1);
      expect([grid.board.length, outcome(await move(players[0], { hint: 0 }))]).toEqual([11, "422 no-hints"]);
      await move(players[1], goals[0]);
      for (const word of goals) await move(players[2], word);
      await move(players[0], { finish: true });
      expect((await move(players[1], { finish: true })).body.phase).toBe("over");
      const lines = (await csv()).split("\r\n");
      expect(lines[0]).toContain(`round 2 words,${top.map((word) => `round 1: ${word}`).join()},`);
      expect(lines.map((line) => line.replace(/(,round \d: \w+|,[01])+$/, ""))).toEqual([
        "nickname,place,total,round 1 score,round 1 stars,round 1 words,round 2 score,round 2 stars,round 2 words",
        `"'007",1,${maxScore + 20},${maxScore},5,"${top.join(" ")}",20,1,"${goals[0]}"`,
        `"Zoë, Jr",2,${won},0,0,"",${won},2,"${goals.join(" ")}"`,
        `"'=1+""2""",3,${words[0].score},${words[0].score},1,"${top[0]}",0,0,""`,
        "",
      ]);
    });

    test("a made puzzle is played a board a round by the room's clock, and its words are not sent in clear", async () => {
      const made = printMadeCode(MADE);
      const { players, start, move, see, pass } = await roomOf(["Ann"], { made });
      await start();
      await pass(9000);
      const room = await see(players[0]);
      expect(JSON.stringify([room, await see()])).not.toMatch(
        new RegExp(`margaret|sotema|Well spelt|${made}`),
      );
      expect(room.round.made.seals.map((seals) => solveSeals(room.board, seals, {}))).toEqual(
        MADE.boards[0].top,
      );
      expect((await move(players[0], "tear")).body.players[0].score).toBe(0);
      await move(players[0], "sotema");
      const first = (await move(players[0], "margaret")).body;
      expect(first.answers.message).toBeUndefined();
      expect(first).toMatchObject({
        players: [{ stars: 2 }],
        answers: { top: MADE.boards[0].top },
        next: { made: { board: 2, boards: 2 } },
      });
      await start();
      const last = (await move(players[0], "quinn")).body;
      expect([last.next.made, last.answers.message]).toEqual([undefined, "Well spelt"]);
      expect((await start()).top).toHaveLength(5);
    });

    test("a new length keeps a made puzzle's place, however it is sent, and any other change drops it", async () => {
      const made = printMadeCode(MADE);
      const { code, leader, start } = await roomOf(["Ann"], { made });
      await start();
      await ask(leader, `POST rooms/${code}/end`);
      const change = async (body) => {
        const { next } = (await ask(leader, `POST rooms/${code}`, body)).body;
        return [next.made?.board, next.seconds];
      };
      const game = "cheatle";
      expect(await change({ seconds: 60 })).toEqual([2, 60]);
      expect(await change({ seconds: 60 })).toEqual([2, 60]);
      expect(await change({ next: { game, seconds: 70 } })).toEqual([2, 70]);
      expect(await change({ next: { game, seconds: 80, made } })).toEqual([2, 80]);
      expect((await start()).board).toBe(MADE.boards[1].board);
      for (const next of [
        { game },
        { game, seconds: 80 },
        { game, seconds: 90, made: "" },
        { game, seconds: 90, level: 1 },
      ]) {
        expect(await change({ next: { game, seconds: 80, made } })).toEqual([1, 80]);
        expect(await change({ next })).toEqual([undefined, next.seconds ?? 180]);
      }
    });

    test("a bank of words is sent once the round has begun", async () => {
      const { code, leader, players, pass, see } = await roomOf(["Ann"], {
        made: printMadeCode({ ...MADE, bank: true }),
      });
      expect((await ask(leader, `POST rooms/${code}/rounds`)).body.round.made.bank).toBeUndefined();
      await pass(3000);
      expect((await see(players[0])).round.made.bank).toEqual(MADE.boards[0].top);
    });

    test("an obscene word reaches neither the answers nor the CSV, unless the maker wrote it", async () => {
      const boards = [{ board: "porn/xxxx/dild/taco", top: ["porn"], clues: [""] }];
      const { code, leader, players, pass, move, csv } = await roomOf(["Ann"], {
        made: printMadeCode({ ...MADE, boards }),
      });
      await ask(leader, `POST rooms/${code}/rounds`);
      await pass(3000);
      const tries = [];
      for (const word of ["dildo", "taco", "porn"]) tries.push((await move(players[0], word)).status);
      expect(tries).toEqual([422, 200, 200]);
      const { body } = await ask(leader, `GET rooms/${code}`);
      for (const shown of [JSON.stringify(body.answers), await csv(), await csv("?language=en")])
        expect(["dildo", "taco", "porn"].filter((word) => shown.includes(word))).toEqual(["taco", "porn"]);
    });

    test("a player who leaves stays in the results, holds up no round, and can come back to their row", async () => {
      const { code, leader, players, ids, start, move, see, join, csv } = await roomOf(["Ann", "Bo", "Cy"], {
        made: printMadeCode(MADE),
      });
      const [ann, bo, cy] = players;
      const leave = (player, id) => ask(player, `DELETE rooms/${code}/players/${id}`);
      await leave(cy, ids[2]);
      await start();
      const [{ score }] = (await move(ann, "margaret")).body.players;
      await ask(leader, `POST rooms/${code}/end`);
      const phone = await watchRoom(site.urls[0], ann, code);
      await leave(ann, ids[0]);
      await phone.ended;
      expect([(await see(ann)).status, outcome(await join(cy, "Ann"))]).toEqual([404, "409 nickname-taken"]);
      await join(cy, "Cy");
      expect((await see()).players).toMatchObject([
        { nickname: "Ann", left: true, score, found: ["margaret"] },
        { nickname: "Bo" },
        { nickname: "Cy", absent: true },
      ]);

      await start();
      expect((await see()).players.map(({ nickname }) => nickname)).toEqual(["Bo", "Cy"]);
      await move(bo, { finish: true });
      expect((await move(cy, { finish: true })).body.phase).toBe("over");
      expect((await csv()).split("\r\n").map((line) => line.split(",").toSpliced(1, 8).join())).toEqual([
        "nickname,round 1: margaret,round 1: sotema,round 2: quinn",
        '"Ann",1,0,',
        '"Bo",0,0,0',
        '"Cy",,,0',
        "",
      ]);
      const back = (await join(ann, "Ann")).body;
      expect([back.you.id, back.players[0].total, back.players[0].left]).toEqual([ids[0], score, undefined]);
      await leave(ann, ids[0]);
      await ask(ann, "DELETE me");
      expect(await csv()).not.toContain("Ann");
    });

    test("a person's CSV has their separator, their headings, and words as they are spelled", async () => {
      const boards = [{ board: "stra/xess/bärx/xxxx", top: ["bär"], clues: [""], spellings: ["bär!"] }];
      const { code, leader, players, pass, move, csv } = await roomOf(["Wahr"], {
        made: printMadeCode({ ...MADE, language: "de", boards }),
      });
      await ask(leader, `POST rooms/${code}/rounds`);
      await pass(3000);
      await move(players[0], "strasse");
      const [{ score }] = (await move(players[0], "bär")).body.players;
      expect((await csv("?language=de&separator=;")).split("\r\n")).toEqual([
        "Spitzname;Platz;Summe;Runde 1 Punkte;Runde 1 Sterne;Runde 1 Wörter;Runde 1: bär! (1/1)",
        `"'Wahr";1;${score};${score};1;"Straße, bär!";1`,
        "",
      ]);
      expect(await csv()).toContain(',"strasse bär",1');
      expect((await ask(leader, `GET rooms/${code}/results?separator=x`)).status).toBe(400);
    });

    test("a plan that cannot be played is refused, but a maker's words are their own affair", async () => {
      const made = printMadeCode(MADE);
      const slur = printMadeCode({
        ...MADE,
        boards: [{ board: "gypa/aaaa/aaaa/aaaa", top: ["gyp"], clues: [""] }],
      });
      const plans = [
        { seconds: 9 },
        { seconds: 601 },
        { size: 7 },
        { game: "chess" },
        { made: made.slice(0, -1) },
        { game: "griddle", made },
      ];
      const send = async (plan) =>
        outcome(await ask(randomUUID(), "POST rooms", { game: "cheatle", ...plan }));
      for (const plan of plans) expect(await send(plan)).toBe("400");
      expect(await send({ made: slur })).toBe("201");
      expect(await send({ language: "xx" })).toBe("409 no-language");
      expect(await send({ made: printMadeCode({ ...MADE, language: "es" }), language: "en" })).toBe(
        "409 no-language",
      );
    });

    test("nicknames follow the rules for groups, and are rude in no language", async () => {
      const { join } = await roomOf(["Ann"]);
      const tries = await Promise.all(
        ["\u0410NN", " ", "a\u202eb", "x".repeat(21), "", "Sh1thead", "m.i.e.r.d.a", "Cassie"].map((name) =>
          join(randomUUID(), name),
        ),
      );
      expect(tries.map(outcome)).toEqual([
        "409 nickname-taken",
        "400 empty",
        "400 hidden-character",
        "400 too-long",
        "400 empty",
        "400 rude",
        "400 rude",
        "200",
      ]);
      const twins = await Promise.all(["Bo", "bo"].map((name) => join(randomUUID(), name)));
      expect(twins.map(outcome).sort()).toEqual(["200", "409 nickname-taken"]);
    });

    test("a name that the leader gives cannot be changed back, even by leaving", async () => {
      const { code, leader, players, ids, join } = await roomOf(["Smelly Tom", "Bo"], { language: "de" });
      const rename = (body) => ask(leader, `POST rooms/${code}/players/${ids[0]}`, body);
      const nameIn = ({ body }) => body.players.find(({ nickname }) => nickname !== "Bo").nickname;
      const given = nameIn(await rename({}));
      expect(friendlyNames("de").flat()).toContain(given);
      expect(nameIn(await join(players[0], "Smelly Tom"))).toBe(given);
      expect(outcome(await rename({ nickname: "BO" }))).toBe("409 nickname-taken");
      expect(nameIn(await rename({ nickname: "Tom" }))).toBe("Tom");
      await ask(players[0], `DELETE rooms/${code}/players/${ids[0]}`);
      const { players: seated, removed } = (await ask(leader, `GET rooms/${code}`)).body;
      expect([seated.length, removed]).toEqual([1, undefined]);
      expect(friendlyNames("de").flat()).toContain(nameIn(await join(players[0], "Smelly Tom")));
    });

    test("a room that hands out names needs none, ignores any, and says so at its entry", async () => {
      const { code, leader, players, join, see } = await roomOf(["Ann", undefined], {
        language: "es",
        friendlyNames: true,
      });
      const entry = async () => (await ask(randomUUID(), `GET rooms/${code}/entry`)).body;
      const names = async () => (await see()).players.map(({ nickname }) => nickname);
      const given = await names();
      expect(friendlyNames("es").flat()).toEqual(expect.arrayContaining(given));
      expect(await entry()).toEqual({ friendlyNames: true });
      await ask(leader, `POST rooms/${code}`, { friendlyNames: false });
      for (const [player, name] of [
        [players[0], "Ann"],
        [randomUUID(), "Cy"],
      ])
        await join(player, name);
      expect([await entry(), await names()]).toEqual([{ friendlyNames: false }, [...given, "Cy"]]);
    });

    test("a locked room keeps its seats, and takes nobody new", async () => {
      const { code, leader, players, ids, join } = await roomOf(["Ann"]);
      await ask(leader, `POST rooms/${code}`, { locked: true });
      expect(outcome(await join(randomUUID(), "Cy"))).toBe("403 locked");
      const typed = `${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase();
      expect(
        (await ask(players[0], `POST rooms/${typed}/players`, { nickname: "ANN" })).body.players[0],
      ).toMatchObject({ id: ids[0], nickname: "ANN" });
      await ask(leader, `POST rooms/${code}`, { locked: false });
      expect(outcome(await join(randomUUID(), "Cy"))).toBe("200");
    });

    test("a removed player is kept out until the leader lets them back", async () => {
      const { code, leader, players, ids, join } = await roomOf(["Ann", "Bo", "Cy"]);
      await ask(leader, `DELETE rooms/${code}/players/${ids[0]}`);
      expect((await ask(leader, `POST rooms/${code}`, { readmit: false })).body.removed).toBe(1);
      expect(outcome(await join(players[0], "Ann"))).toBe("403 removed");
      const { removed, players: seated } = (await ask(leader, `POST rooms/${code}`, { readmit: true })).body;
      expect([removed, seated.length]).toEqual([undefined, 2]);
      expect(outcome(await join(players[0], "Ann"))).toBe("200");
    });

    test("with the leader away the round ends, and a player may start the next but do no more", async () => {
      const { code, leader, players, start, pass, see } = await roomOf(["Ann"], { seconds: 100 });
      const next = async () => outcome(await ask(players[0], `POST rooms/${code}/rounds`));
      await start();
      await pass(100_000);
      expect([(await see(players[0])).phase, await next()]).toEqual(["over", "403"]);
      await pass(45_000);
      expect((await see(players[0])).hostAway).toBe(true);
      expect(outcome(await ask(players[0], `POST rooms/${code}`, { locked: true }))).toBe("403");
      expect(await next()).toBe("200");
      await pass(200_000);
      await see(leader);
      await expect.poll(async () => (await see(players[0])).hostAway, { timeout: 15_000 }).toBe(false);
    });

    const link = async (from, to) => ask(from, `POST pairings/${(await ask(to, "POST pairings")).body.code}`);

    test("a linked device keeps the better seat, and its old stream ends", async () => {
      const { code, players, start, move, see } = await roomOf(["Phone", "Tablet", "Cy"]);
      const [phone, tablet] = players;
      const { top } = await start();
      await move(phone, top[0]);
      const old = await watchRoom(site.urls[0], phone, code);
      await link(phone, tablet);
      await old.ended;
      expect(await see(tablet)).toMatchObject({
        players: [{ nickname: "Phone", stars: 1 }, { nickname: "Cy" }],
        you: { moves: [{ word: top[0] }] },
      });
    });

    test("a seat and the lead of a room follow a link and a new secret", async () => {
      const { code, leader, players, start, move } = await roomOf(["Ann", "Cy"]);
      const [ann, cy, secret] = [...players, randomUUID()];
      const { top } = await start();
      await move(ann, top[0]);
      await link(leader, ann);
      expect((await ask(ann, "POST me/secret", { player: cy })).status).toBe(409);
      const old = await watchRoom(site.urls[0], leader, code);
      await ask(ann, "POST me/secret", { player: secret });
      await old.ended;
      expect(outcome(await move(ann, top[1]))).toBe("401 shut-out");
      expect((await move(secret, top[1])).body).toMatchObject({
        you: { host: true },
        players: [{ stars: 2 }, {}],
      });
    });

    test("DELETE /me gives up a seat and the lead, and the room goes on", async () => {
      const { leader, players, start, move, see, join } = await roomOf(["Cy"]);
      await join(leader, "Ann");
      await start();
      await move(players[0], { finish: true });
      await ask(leader, "DELETE me");
      expect((await see(leader)).status).toBe(404);
      expect(await see(players[0])).toMatchObject({
        phase: "over",
        hostAway: true,
        players: [{ nickname: "Cy" }],
      });
    });

    test("a room is gone after a day, and then cleared away", async (context) => {
      const [old, fresh] = [await roomOf(["Ann"]), await roomOf(["Bo"])];
      await old.move(old.players[0], (await old.start()).top[0]);
      await site.database.execute(`update rooms set expires = expires - 86400000 where code = '${old.code}'`);
      expect([(await old.see()).status, (await old.join(randomUUID(), "Cy")).status]).toEqual([404, 404]);
      const store = await storeFor(context, site.database.location);
      await tidyAt(context, site.database.location, Date.now());
      for (const [table, key] of [
        ["rooms", "code"],
        ["room_boards", "room"],
        ["room_goals", "room"],
        ["room_seats", "room"],
        ["room_plays", "room"],
      ])
        expect(
          await store.read((db) => db.selectFrom(table).selectAll().where(key, "=", old.code).execute()),
        ).toEqual([]);
      expect((await fresh.see()).players).toHaveLength(1);
    });

    test("a process that stops ends its streams, and one that is killed loses no word", async (context) => {
      const { code, players, start, see } = await roomOf(["Ann", "Bo"]);
      const { top } = await start();
      for (const [place, signal] of ["SIGTERM", "SIGKILL"].entries()) {
        const server = await serveOn(context, site.database.location);
        const stream = await watchRoom(server.url, players[0], code);
        await askAs(server.url, players[0], `POST rooms/${code}/moves`, { word: top[place] });
        expect(await server.stop(signal)).toBe(place === 0 ? 0 : null);
        await stream.ended;
        expect((await see()).players[0].stars).toBe(place + 1);
      }
    });

    /** Sends requests from one address through two servers with the usual limits, and tallies the outcomes. */
    async function schoolFor(context) {
      const servers = await Promise.all(
        [1, 2].map(() => serverFor(context, site.database.location, USUAL_LIMITS)),
      );
      return async (count, request) => {
        const tally = {};
        for (let first = 0; first < count; first += 10) {
          const some = Array.from({ length: Math.min(10, count - first) }, (_, more) =>
            askAs(servers[more % 2].url, ...request(first + more)),
          );
          for (const reply of await Promise.all(some))
            tally[outcome(reply)] = (tally[outcome(reply)] ?? 0) + 1;
        }
        return tally;
      };
    }
    const joining = (code, nickname, player = randomUUID()) => [
      player,
      `POST rooms/${code}/players`,
      { nickname },
    ];

    test("a school behind one address fills a room", async (context) => {
      const [send, { code }] = [await schoolFor(context), await roomOf(["Ann"])];
      expect(await send(205, (n) => joining(code, `No. ${n}`))).toEqual({ 200: 199, "409 room-full": 6 });
    });

    test("a player opens 20 rooms, and a school behind one address 200", async (context) => {
      const [send, leader] = [await schoolFor(context), randomUUID()];
      const opening = (player) => [player, "POST rooms", { game: "cheatle" }];
      expect(await send(25, () => opening(leader))).toEqual({ 201: 20, "429 too-many-rooms": 5 });
      expect(await send(185, () => opening(randomUUID()))).toEqual({ 201: 180, "429 too-many-rooms": 5 });
    });

    test("a repeated wrong code counts once, a player gets ten, and after 200 an address keeps only its seats", async (context) => {
      const [send, { code, players }, guesser] = [
        await schoolFor(context),
        await roomOf(["Ann"]),
        randomUUID(),
      ];
      const wrong = (number) =>
        `BBBB${String(number)
          .padStart(3, "0")
          .replace(/\d/g, (digit) => ROOM_CODE_ALPHABET[digit])}`;
      expect(await send(30, (n) => joining(wrong(0), "Bo", n < 15 ? guesser : randomUUID()))).toEqual({
        404: 30,
      });
      expect(await send(15, (n) => joining(wrong(1 + n), "Bo", guesser))).toEqual({
        404: 9,
        "429 too-many-guesses": 6,
      });
      expect(await send(1, () => [guesser, `GET rooms/${code}/entry`])).toEqual({
        "429 too-many-guesses": 1,
      });
      expect(await send(195, (n) => joining(wrong(100 + n), "Bo"))).toEqual({
        404: 190,
        "429 too-many-guesses": 5,
      });
      expect(await send(1, () => joining(code, "Bo"))).toEqual({ "429 too-many-guesses": 1 });
      expect(await send(1, () => joining(code, "Ann", players[0]))).toEqual({ 200: 1 });
    });
  });
}
