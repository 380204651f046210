/** Steps a second. */
export const SPEEDS: readonly number[] = [1, 5, 25, 75, 300, 3000, Number.POSITIVE_INFINITY];
