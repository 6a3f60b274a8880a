/** Tells the benchmark where to connect, and lets it have garbage collected before it weighs us. */
export function announce({ address, port }) {
  process.on("SIGUSR2", () => {
    globalThis.gc();
    process.stdout.write("Collected\n");
  });
  process.stdout.write(`Listening on http://${address}:${port}\n`);
}
