/** Sets the headers that tell a browser what a page may do, and which other sites may call the API. */
import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { secureHeaders } from "hono/secure-headers";
import { quote } from "../../core/input-error.ts";
import { contentPolicy } from "../../site/head.ts";
import type { Env } from "./route.ts";

const ORIGINS_REPORTED = 10;

/** Only pages at `embedOrigins` may show the site in a frame. */
export function policyFor(embedOrigins: readonly string[]): string {
  return `${contentPolicy()}; frame-ancestors ${embedOrigins.join(" ") || "'none'"}`;
}

export function securityHeaders(embedOrigins: readonly string[]): MiddlewareHandler {
  const directives = policyFor(embedOrigins)
    .split("; ")
    .map((directive) => directive.split(" "));
  return secureHeaders({
    contentSecurityPolicy: Object.fromEntries(directives.map(([name, ...sources]) => [name, sources])),
    // This older header cannot name an origin.
    xFrameOptions: embedOrigins.length === 0 && "DENY",
    // Whether a domain and its subdomains must use TLS is for the host's proxy to say.
    strictTransportSecurity: false,
    // Other sites may show the preview image, and open the games in a window.
    crossOriginResourcePolicy: false,
    crossOriginOpenerPolicy: false,
    // The rest would only add bytes to every answer.
    originAgentCluster: false,
    xDnsPrefetchControl: false,
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });
}

export function allowOrigins(origins: readonly string[], report: (line: string) => void): MiddlewareHandler {
  const allow = cors({
    origin: [...origins],
    allowMethods: ["GET", "POST", "DELETE"],
    allowHeaders: ["Authorization", "Content-Type"],
    exposeHeaders: ["Retry-After"],
    maxAge: 86_400,
  });
  const refused = new Set<string>();
  return (c, next) => {
    const origin = c.req.header("origin") ?? "";
    // The middleware turns each answer into a web stream, which is slow, so the site's own pages are spared it.
    if (origins.includes(origin)) return allow(c, next);
    // A browser tells only its console, so a host who forgot the flag would see no cause.
    if (c.req.method === "OPTIONS" && origin && refused.size < ORIGINS_REPORTED && !refused.has(origin)) {
      refused.add(origin);
      report(`refused pages at ${quote(origin)}: if they are yours, name them with --origin`);
    }
    return next();
  };
}

/** Behind a proxy that is not trusted, all players share its address and its limits, so the host is told once. */
export function noticeProxy(report: (line: string) => void): MiddlewareHandler<Env> {
  let isReported = false;
  return ({ env }, next) => {
    if (!isReported && env.incoming.headers["x-forwarded-for"]) {
      isReported = true;
      report(
        "ignored X-Forwarded-For, so all who come through that proxy share its limits: if it is yours, pass --trust-proxy",
      );
    }
    return next();
  };
}
