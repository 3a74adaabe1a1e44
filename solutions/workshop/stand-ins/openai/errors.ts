import type { Failure } from "./types.ts";

interface Details {
  status?: number;
  type?: string;
  param?: string;
  code?: string;
}

/** A request that is turned down, in OpenAI's error format. */
export class ApiError extends Error {
  readonly details: Details;

  constructor(message: string, details: Details = {}) {
    super(message);
    this.details = details;
  }

  toResponse(): Response {
    const { status = 400, type = "invalid_request_error" } = this.details;
    const { param = null, code = null } = this.details;
    const error = { message: this.message, type, param, code };
    return Response.json({ error }, { status, headers: retrySoon });
  }
}

// A client that honours this header does not make a test wait.
const retrySoon = { "retry-after-ms": "1" };

export function failureResponse(failure: Failure): Response {
  switch (failure) {
    case "rate-limit":
      return new ApiError("Rate limit reached. Please try again shortly.", {
        status: 429,
        type: "requests",
        code: "rate_limit_exceeded",
      }).toResponse();
    case "quota":
      return new ApiError("You exceeded your current quota.", {
        status: 429,
        type: "insufficient_quota",
        code: "insufficient_quota",
      }).toResponse();
    case "server":
      return new ApiError("The server had an error with your request.", {
        status: 500,
        type: "server_error",
      }).toResponse();
    case "html":
      return new Response("<!doctype html><h1>502 Bad Gateway</h1>", {
        status: 502,
        headers: { "content-type": "text/html", ...retrySoon },
      });
    case "network":
      throw new TypeError("fetch failed");
  }
}
