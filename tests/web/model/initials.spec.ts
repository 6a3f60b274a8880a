import { expect, test } from "@playwright/test";
import { initials } from "../../../clients/web/src/descriptions/initials";

test("a name is cut to a few letters, and a battalion keeps its stroke", () => {
  const names = ["Axe Orcs", "12th Foot", "Guard", "1/6th", "2/28th Ligne"];
  expect(names.map(initials)).toEqual(["AO", "12F", "Gua", "1/6", "2/28L"]);
});
