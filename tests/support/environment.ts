const { NODE_ENV, BASE_URL, MODE, DEV, PROD, SSR, VITEST, ...others } = process.env;

/** Vitest's own variables would make Vite build for testing, and under the base "/". */
export const withoutVitest = others;
