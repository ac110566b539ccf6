/** Starts the system's WebKitGTK, for Selenium to drive. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findWebKitDriver, findXvfb } from "../src/testing/programs.ts";
import { eventually, freePort, scratchFolder } from "../src/testing/wordgrid.ts";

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

/** The browser has no headless mode, so it gets a screen of its own. */
export async function startWebKit() {
  const { path: home, remove } = scratchFolder();
  const options = { detached: true, env: { PATH: process.env.PATH, HOME: home, TMPDIR: home } };
  const screen = spawn(findXvfb(), ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"], {
    ...options,
    stdio: ["ignore", "pipe", "ignore"],
  });
  let driver: ChildProcess;
  const stop = async () => {
    if (driver) await endGroup(driver, "SIGKILL");
    // Asked politely, Xvfb removes its socket.
    await endGroup(screen, "SIGTERM");
    remove();
  };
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
    const executor = new Executor(new HttpClient(url));
    const webkit = WebDriver.createSession(executor, new Capabilities({ timeouts }));
    // Without a limit, a browser that hangs as it starts would never be ended.
    await webkit.wait(webkit.getSession(), 45_000);
    return { webkit, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
