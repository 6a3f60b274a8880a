import { expect } from "./fixtures";
import type { Visitor } from "./visitor";

export const rulingList = ({ page }: Visitor) => page.getByRole("combobox", { name: "Ruling" });

export const field = ({ orders }: Visitor, label: string) =>
  orders.getByLabel(label, { exact: true });

/** Opens a ruling's form, and fills in its fields in order. */
export async function openForm(
  umpire: Visitor,
  title: string,
  answers: Record<string, string> = {},
) {
  await umpire.press("Make a ruling…");
  await rulingList(umpire).selectOption(title);
  for (const [label, answer] of Object.entries(answers)) {
    const control = field(umpire, label);
    if (await control.evaluate(({ tagName }) => tagName === "SELECT"))
      await control.selectOption({ label: answer });
    else await control.fill(answer);
  }
}

export async function makeTheRuling(umpire: Visitor): Promise<void> {
  await umpire.press("Make the ruling");
  await expect(rulingList(umpire)).toBeHidden();
}

export async function rule(umpire: Visitor, title: string, answers?: Record<string, string>) {
  await openForm(umpire, title, answers);
  await makeTheRuling(umpire);
}
