/** An empty table that can be played at once, so that every complaint is about a later change. */
export function blankScenario(rules: string): string {
  const unit = (name: string) =>
    rules === "skirmish" ? `{ name = "${name}", models = 10 }` : `{ name = "${name}" }`;
  return `
    title = "New scenario"
    rules = "${rules}"
    table = [36, 24]
    turns = 6

    [red]
    home = "north"
    zone = { from = [0, 20], to = [36, 24] }
    units = [${unit("Defenders")}]

    [blue]
    home = "south"
    zone = { from = [0, 0], to = [36, 4] }
    units = [${unit("Attackers")}]`;
}
