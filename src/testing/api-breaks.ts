/** Compares two OpenAPI documents for whatever would break a program written against the first. */

/** Keywords that are only prose. */
const PROSE = ["description", "summary"];
/** Keywords that narrow what is allowed, so that gaining one is a break as well. */
const LIMITS =
  /^(required|enum|const|pattern|format|additionalProperties|security|(min|max|exclusive)[A-Za-z]*)$/;
/** Keywords whose keys are names of the API's own choosing. */
const NAMES = ["properties", "schemas", "paths"];

/** The places where `now` has removed, changed or narrowed what `released` has. Additions are no break. */
export function breaksBetween(released: unknown, now: unknown, path: readonly string[] = []): string[] {
  const here = path.join(" ");
  if (Array.isArray(released)) {
    if (!Array.isArray(now)) return [`${here} is gone`];
    const lacks = (item: unknown): boolean =>
      now.every((other) => breaksBetween(item, other, path).length > 0);
    const narrowed =
      path.at(-1) === "required"
        ? now.length > released.length
        : now.filter(isRequired).length > released.filter(isRequired).length;
    return [
      ...released.filter(lacks).map((item) => `${here} has lost ${JSON.stringify(item)}`),
      ...(narrowed ? [`${here} asks for more`] : []),
    ];
  }
  if (!isObject(released))
    return released === now ? [] : [`${here} is ${now === undefined ? "gone" : "changed"}`];
  if (!isObject(now)) return [`${here} is gone`];
  const keywords = !NAMES.includes(path.at(-1) ?? "");
  const gained = Object.keys(now).filter((key) => keywords && LIMITS.test(key) && !(key in released));
  return [
    ...Object.keys(released)
      .filter((key) => !(keywords && PROSE.includes(key)))
      .flatMap((key) => breaksBetween(released[key], now[key], [...path, key])),
    ...gained.map((key) => `${here} has gained ${key}`),
  ];
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function isRequired(parameter: unknown): boolean {
  return isObject(parameter) && parameter.required === true;
}
