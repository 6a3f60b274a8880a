import { expect, test } from "@playwright/test";
import { percent, share } from "../../../clients/web/src/model/format";

test("a chance is shown as impossible or certain only if it is", () => {
  const chances = [-2e-16, 0, 1e-30, 5 / 12, 1 - 1e-15, 1, 1 + 2e-16];
  expect(chances.map(percent)).toEqual(["0%", "0%", "<0.1%", "41.7%", ">99.9%", "100%", "100%"]);
});

test("a share is shown as none or all only if it is", () => {
  const shares = [0, 1, 84, 199, 200].map((games) => share(games, 200));
  expect(shares).toEqual(["0%", "0.5%", "42%", "99.5%", "100%"]);
});
