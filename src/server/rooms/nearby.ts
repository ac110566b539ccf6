/** Finds where phones on the same network can reach this server, for a leader who has opened it at 127.0.0.1. */
import type { IncomingMessage } from "node:http";
import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";
import { THIS_COMPUTER } from "../../protocol/rooms.ts";

const EVERY_NETWORK = ["0.0.0.0", "::"];
/** These interfaces belong to containers, virtual machines and tunnels, which no phone is on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|tun|utun)/i;

/** Gives no addresses unless the server listens on every network and the request comes straight from its own machine. */
export function nearbyRoots({ socket, headers }: IncomingMessage, serverAddress: string): string[] {
  const { remoteAddress = "", localPort } = socket;
  const isLocal =
    ipaddr.isValid(remoteAddress) &&
    ipaddr.process(remoteAddress).range() === "loopback" &&
    THIS_COMPUTER.test(headers.host ?? "") &&
    !(headers["x-forwarded-for"] || headers.forwarded);
  if (!isLocal || !EVERY_NETWORK.includes(serverAddress)) return [];
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) => (VIRTUAL.test(name) ? [] : addresses))
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .map(({ address }) => `http://${address}:${localPort}/`);
}
