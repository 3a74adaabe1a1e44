const { NODE_ENV, BASE_URL, MODE, DEV, PROD, SSR, VITEST, WORKSHOP_LAUNCHED_WITH, ...others } =
  process.env;

/**
 * Vitest's own variables would make Vite build for testing, and under the base "/". The launcher's
 * would have `doctor` judge the Node that started the tests. In CI, tools colour their output even
 * in a pipe, which would break a match on it.
 */
export const withoutVitest = { ...others, NO_COLOR: "1" };

/** None of this machine's settings, but for the folder where `npm test` keeps compiled code. */
export const bareEnv = { NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE };
