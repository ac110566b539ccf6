/** Drives WebKitGTK by plain WebDriver, whose few commands here are not worth a client library. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { findWebKitDriver, findXvfb } from "../src/testing/programs.ts";
import { eventually, freePort } from "../src/testing/wordgrid.ts";

const ENTER = "\uE007";

async function post(url: string, body: object) {
  // Without a limit, a browser that hangs as it starts would never be ended.
  const signal = AbortSignal.timeout(45_000);
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body), signal });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
  return value;
}

export class WebKit {
  readonly session: string;

  constructor(session: string) {
    this.session = session;
  }

  send(command: string, body: object = {}) {
    return post(`${this.session}/${command}`, body);
  }

  goto(url: string) {
    return this.send("url", { url });
  }

  reload() {
    return this.send("refresh");
  }

  evaluate<Value>(script: () => Value): Promise<Value> {
    return this.send("execute/sync", { script: `return (${script})()`, args: [] });
  }

  /** Waits for the element to appear. */
  find(value: string, using = "css selector") {
    return this.send("element", { using, value });
  }

  async press(name: string) {
    await this.drag([
      await this.find(`//button[normalize-space()="${name}" or @aria-label="${name}"]`, "xpath"),
    ]);
  }

  /** Holds the mouse button down from the centre of the first element to that of the last. */
  drag(elements: object[]) {
    const [first, ...rest] = elements.map((origin) => ({ type: "pointerMove", origin, x: 0, y: 0 }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    return this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  enter(word: string) {
    const actions = [...word, ENTER].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    return this.send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}

/** Ends a detached child and all that it started, since the browser would outlive its driver. */
async function endGroup(child: ChildProcess, signal: NodeJS.Signals) {
  const exited = child.exitCode === null && child.signalCode === null && once(child, "exit");
  try {
    process.kill(-child.pid, signal);
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
  await exited;
}

/** Lends a new browser that keeps its files in `home`. It has no headless mode, so it gets its own screen. */
export async function withWebKit(home: string, use: (webkit: WebKit) => Promise<void>) {
  const options = { detached: true, env: { PATH: process.env.PATH, HOME: home, TMPDIR: home } };
  const screen = spawn(findXvfb(), ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"], {
    ...options,
    stdio: ["ignore", "pipe", "ignore"],
  });
  let driver: ChildProcess;
  try {
    const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    const port = await freePort();
    driver = spawn(findWebKitDriver(), ["--host=127.0.0.1", `--port=${port}`], {
      ...options,
      env: { ...options.env, DISPLAY: `:${Number(display)}`, LIBGL_ALWAYS_SOFTWARE: "1" },
      stdio: "ignore",
    });
    const url = `http://127.0.0.1:${port}`;
    await eventually(() => fetch(`${url}/status`));
    const timeouts = { implicit: 15_000, pageLoad: 30_000 };
    const { sessionId } = await post(`${url}/session`, { capabilities: { alwaysMatch: { timeouts } } });
    await use(new WebKit(`${url}/session/${sessionId}`));
  } finally {
    if (driver) await endGroup(driver, "SIGKILL");
    // Asked politely, Xvfb removes its socket.
    await endGroup(screen, "SIGTERM");
  }
}
