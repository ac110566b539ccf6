import { once } from "node:events";
import { Worker } from "node:worker_threads";

/** A thread's garbage is short-lived. A small nursery keeps it from swelling the process. */
const NURSERY_MB = 4;

/** A worker that answers one request at a time. It starts when first asked, and again after a stop or a crash. */
export class Thread<Request, Reply> {
  private readonly file: URL;
  private readonly workerData: unknown;
  private worker: Worker | undefined;

  /** `name` is the module's path in this folder. Workers do not share a loader, so they run the built file. */
  constructor(name: string, workerData: unknown) {
    this.file = new URL(`../../dist/server/${name}.js`, import.meta.url);
    this.workerData = workerData;
  }

  async ask(request: Request): Promise<Reply> {
    this.worker ??= this.start();
    this.worker.postMessage(request);
    return (await once(this.worker, "message"))[0] as Reply;
  }

  /** Sends a request that gets no reply, if the worker is running. */
  tell(request: Request): void {
    this.worker?.postMessage(request);
  }

  async stop(): Promise<void> {
    const leaving = this.worker;
    this.worker = undefined;
    await leaving?.terminate();
  }

  private start(): Worker {
    const worker = new Worker(this.file, {
      workerData: this.workerData,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
    });
    return worker.on("error", () => {
      if (this.worker === worker) this.worker = undefined;
    });
  }
}
