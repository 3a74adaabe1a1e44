import type { Route } from "playwright-core";

/** Answers an intercepted request with a `fetch`, as a server that any page may call. */
export async function fulfilWith(route: Route, answer: (request: Request) => Promise<Response>) {
  const sent = route.request();
  const init = { method: sent.method(), headers: sent.headers(), body: sent.postData() };
  const response = await answer(new Request(sent.url(), init));
  await route.fulfill({
    status: response.status,
    headers: { ...Object.fromEntries(response.headers), "access-control-allow-origin": "*" },
    body: Buffer.from(await response.arrayBuffer()),
  });
}
