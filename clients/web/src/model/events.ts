import type { Route } from "@proto/basics";
import type { Event } from "@proto/event";

/** The route that troops took in an event, if they went anywhere. */
export function routeOf({ kind }: Event): Route | undefined {
  return kind.value && "route" in kind.value ? kind.value.route : undefined;
}

/** The unit that an event is about, or 0. */
export function unitOf({ kind }: Event): number {
  return kind.value && "unit" in kind.value ? kind.value.unit : 0;
}
