/**
 * A merit is a result as one whole number, in which a better result is a larger number. Databases hold these numbers,
 * so the layout is fixed: score or stars, above hints or tries left unused, above time left unused.
 */
export type Merit = number;
export const MERIT_OF_A_POINT = 2 ** 27;
export const MERIT_OF_A_SPARE_TRY_OR_HINT = 2 ** 20;
/** Up to this many hints or tries are told apart. Five top words have 80 tiles at most. */
export const MOST_TRIES_OR_HINTS = MERIT_OF_A_POINT / MERIT_OF_A_SPARE_TRY_OR_HINT - 1;
