/** How many records one call can act on. */
export const MAX_IDS = 5000;
