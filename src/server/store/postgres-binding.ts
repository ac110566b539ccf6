/** Makes `channel_binding=require` mean what it does to psql. The driver can only prefer channel binding. */
import pg from "pg";

const BOUND_MECHANISM = "SCRAM-SHA-256-PLUS";

export function needsChannelBinding(url: string, env: NodeJS.ProcessEnv = process.env): boolean {
  return (
    (new URLSearchParams(url.split("?")[1]).get("channel_binding") ?? env.PGCHANNELBINDING) === "require"
  );
}

/** This client hangs up, before it sends a password, on a server that would let it in by any other means. */
export class BoundClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, enableChannelBinding: true });
    const { connection } = this;
    const hangUp = (): void => {
      // The server may have said in the same breath that it is ready.
      connection.removeAllListeners("readyForQuery");
      connection.stream.destroy(new Error("the server did not offer channel binding"));
    };
    let isBound = false;
    connection
      .on("authenticationCleartextPassword", hangUp)
      .on("authenticationMD5Password", hangUp)
      .on("authenticationSASL", ({ mechanisms }) => mechanisms.includes(BOUND_MECHANISM) || hangUp())
      // The driver itself checks the server's proof in this last message.
      .on("authenticationSASLFinal", () => {
        isBound = true;
      })
      .on("authenticationOk", () => isBound || hangUp());
  }
}
