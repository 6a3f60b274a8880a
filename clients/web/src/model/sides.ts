import { Role, Side } from "@proto/basics";

export const SIDES = [Side.RED, Side.BLUE] as const;
export const ROLES = [Role.RED, Role.BLUE, Role.UMPIRE, Role.SPECTATOR] as const;

export const enemyOf = (side: Side) => (side === Side.RED ? Side.BLUE : Side.RED);

export const roleOf = (side: Side) => (side === Side.RED ? Role.RED : Role.BLUE);

export const sideOf = (role: Role) => SIDES.find((side) => roleOf(side) === role);

/** A role's name as links spell it. */
export const roleSlug = (role: Role) => Role[role].toLowerCase();

export const roleNamed = (slug?: string) => ROLES.find((role) => roleSlug(role) === slug);

/** The CSS class that gives a side's colours and emblem. */
export const sideClass = (side?: Side) => (side ? Side[side].toLowerCase() : "neutral");

export const mayKnow = (role: Role, secretOf: Side) =>
  secretOf === Side.UNSPECIFIED || role === Role.UMPIRE || sideOf(role) === secretOf;
