/** Steps a second. */
export const SPEEDS: readonly number[] = [1, 4, 15, 60, 300, 3000, Number.POSITIVE_INFINITY];
