/**
 * A result as one whole number, in which a better result is a larger number. Databases hold these numbers,
 * so the layout is fixed: score or stars, above hints or tries left unused, above time left unused.
 * It is apart from record.ts so that the games can use it with none of that file in a page's first load.
 */
export type Merit = number;
export const MERIT_OF_A_POINT = 2 ** 27;
export const MERIT_OF_A_SPARE_TRY_OR_HINT = 2 ** 20;
/** The most hints or tries that are told apart. Five top words have 80 tiles at most. */
export const MOST_TRIES_OR_HINTS = MERIT_OF_A_POINT / MERIT_OF_A_SPARE_TRY_OR_HINT - 1;
