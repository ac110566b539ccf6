/**
 * A patch turns one JSON value into the next. It is a JSON Merge Patch, in which `null` removes a field, except that
 * an object patches an array by its indexes. So a value may hold no `null`, and an array may not become an object.
 */

type Fields = Record<string, unknown>;

function hasFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** Gives nothing if the two are alike. */
export function patchBetween(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (!hasFields(before) || !hasFields(after)) return after ?? null;
  if (Array.isArray(after) && !(Array.isArray(before) && before.length <= after.length)) return after;
  let patch: Fields | undefined;
  const note = (key: string | number): void => {
    const change = patchBetween(before[key], after[key]);
    if (change === undefined) return;
    patch ??= {};
    patch[key] = change;
  };
  if (Array.isArray(after)) for (let index = 0; index < after.length; index++) note(index);
  else {
    for (const key in after) note(key);
    for (const key in before) if (!(key in after)) note(key);
  }
  return patch;
}

/** The value is left as it was, and shares with the result whatever the patch does not touch. */
export function patched(value: unknown, patch: unknown): unknown {
  if (!hasFields(value) || !hasFields(patch) || Array.isArray(patch)) return patch;
  const result = (Array.isArray(value) ? [...value] : { ...value }) as Fields;
  for (const [key, change] of Object.entries(patch)) {
    if (change === null) delete result[key];
    else result[key] = patched(value[key], change);
  }
  return result;
}
