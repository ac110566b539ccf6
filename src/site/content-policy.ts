/** Pages load nothing from another host and run no inline code. They may talk to the standings server. */
export function contentPolicy(apiOrigin: string = ""): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "manifest-src 'self'",
    `connect-src 'self' ${apiOrigin}`.trim(),
    "base-uri 'self'",
    "form-action 'none'",
  ].join("; ");
}
