/** The single file's `#online`: see online.ts. */
export const online = undefined;
