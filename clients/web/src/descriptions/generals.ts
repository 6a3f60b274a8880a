// Generals (B20) in words.
import { counted, inches } from "../model/format";
import type { View } from "../model/view";

export const generalName = (view: View, command: number) =>
  view.command(command)?.general?.name ?? "";

/** By the numbers of `General.Grade`. */
const GRADES = ["average", "gifted", "average", "poor"];

export const gradeOf = (view: View, command: number) =>
  GRADES[view.command(command)?.general?.grade ?? 0] ?? "";

/** How far a general's orders are cheap, and how far he steadies his troops. */
export const reachOfGenerals = (view: View) => ({
  orders: view.houseRule("command_range") ?? 0,
  support: view.houseRule("general_support_range") ?? 0,
});

/** All that a view knows of a general, a line for each fact. */
export function describeGeneral(view: View, command: number): string[] {
  const points = view.commandPoints(command);
  const { orders, support } = reachOfGenerals(view);
  return [
    `${gradeOf(view, command)} general of ${view.command(command)?.name ?? ""}`,
    ...(points ? [`${points.left} of ${counted(points.given, "point")} left`] : []),
    `orders cost less within ${inches(orders)}, and he helps tests within ${inches(support)}`,
  ];
}
