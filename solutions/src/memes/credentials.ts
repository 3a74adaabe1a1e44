import type { ImgflipCredentials } from "./types.ts";

function findStraySpace(name: string, value: string): string | undefined {
  if (value === value.trim()) return undefined;
  return `${name} starts or ends with a space. Remove it.`;
}

function findKeyProblem(apiKey: string): string | undefined {
  if (/^[!-~]+$/.test(apiKey)) return undefined;
  // Left to fetch, a bad header would be refused in a message that quotes it.
  return "IMGFLIP_API_KEY holds a space, a line break or another stray character. Paste it again.";
}

function findLoginProblem(
  username: string,
  password: string,
): string | undefined {
  if (!username && !password) {
    return "Imgflip credentials are missing. Set IMGFLIP_API_KEY, or IMGFLIP_USERNAME and IMGFLIP_PASSWORD.";
  }
  if (!username) return "IMGFLIP_USERNAME is missing. Set it.";
  if (username.includes("@")) {
    return "IMGFLIP_USERNAME looks like an email address. Use the username on your Imgflip profile.";
  }
  if (!password) {
    return "IMGFLIP_PASSWORD is missing. An account made through Google or another sign-in has no password until you set one on Imgflip.";
  }
  return (
    findStraySpace("IMGFLIP_USERNAME", username) ??
    findStraySpace("IMGFLIP_PASSWORD", password)
  );
}

/** Names the first mistake that shows without logging in. Quotes no value. */
export function findCredentialProblem({
  apiKey = "",
  username = "",
  password = "",
}: ImgflipCredentials): string | undefined {
  const problem = apiKey
    ? findKeyProblem(apiKey)
    : findLoginProblem(username, password);
  return problem && `${problem} After changing .env, restart the program.`;
}
