const { NODE_ENV, BASE_URL, MODE, DEV, PROD, SSR, VITEST, ...others } = process.env;

/**
 * Vitest's own variables would make Vite build for testing, and under the base "/". In CI, tools
 * colour their output even in a pipe, which would break a match on it.
 */
export const withoutVitest = { ...others, NO_COLOR: "1" };
