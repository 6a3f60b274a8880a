const HEALTH_TIMEOUT_MS = 4000;

/** Whether a server is there to take a socket. `serverPath` is as a `Connection` takes it. */
export async function serverAnswers(serverPath: string): Promise<boolean> {
  try {
    const { status, headers } = await fetch(`${serverPath}healthz`, {
      cache: "no-store",
      signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS),
    });
    // A server that cannot write answers 503 but still serves. Its policy tells it from a proxy
    // that has no server behind it.
    return status < 500 || headers.has("Content-Security-Policy");
  } catch {
    return false;
  }
}
