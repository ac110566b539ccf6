import pg from "pg";
import { expect, test } from "vitest";
import { driverUrl } from "./postgres-url.ts";

/** Says how the driver would connect, without connecting. */
function securityOf(url, env) {
  const { ssl } = new pg.Client(driverUrl(url, env));
  if (!ssl) return "plain text";
  return ssl.rejectUnauthorized === false || ssl.checkServerIdentity ? "any TLS" : "verified TLS";
}

test.each([
  ["postgres://db.example/x", {}, "verified TLS"],
  ["postgres://192.0.2.1/x", {}, "verified TLS"],
  ["postgres://127.0.0.1.example/x", {}, "verified TLS"],
  ["postgres://localhost/x?host=db.example", {}, "verified TLS"],
  ["postgres://localhost/x", {}, "plain text"],
  ["postgres://127.0.0.1:6432/x", {}, "plain text"],
  ["postgres://[::1]/x", {}, "plain text"],
  ["postgres://me@/x?host=/run/postgresql", {}, "plain text"],
  ["postgres://%2Frun%2Fpostgresql/x", {}, "plain text"],
  ["postgres://db.example/x", { PGSSLMODE: "require" }, "any TLS"],
  ["postgres://db.example/x?sslmode=disable", { PGSSLMODE: "require" }, "plain text"],
  ["postgres://db.example/x?sslmode=prefer", {}, "any TLS"],
  ["postgres://db.example/x?sslmode=no-verify", {}, "any TLS"],
  ["postgres://db.example/x?sslmode=verify-ca", {}, "verified TLS"],
  ["postgres://localhost/x?sslrootcert=system", {}, "verified TLS"],
  ["postgres://localhost/x?ssl=true", {}, "verified TLS"],
])("%s with %j uses %s", (url, env, security) => {
  expect(securityOf(url, env)).toBe(security);
});
