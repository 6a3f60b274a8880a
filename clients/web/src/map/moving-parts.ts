// Animates troops from one view to the next, along the event's route if it has one.
import { clone } from "@bufbuild/protobuf";
import type { Route } from "@proto/basics";
import { PartSchema, type Part } from "@proto/position";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../browser/reduced-motion";
import { ahead, bearing, centreOf, distance, INCH, type Spot } from "../model/geometry";
import { legsOf } from "../model/polygons";
import type { View } from "../model/view";

const MOVE_MS = 550;

/** The spot a `share` of the way along a path. */
function along(path: Spot[], share: number): Spot | undefined {
  const legs = legsOf(path);
  let left = share * legs.reduce((sum, { from, to }) => sum + distance(from, to), 0);
  for (const { from, to } of legs) {
    if (left <= distance(from, to)) return ahead(from, bearing(from, to), left);
    left -= distance(from, to);
  }
  return path.at(-1);
}

function partOnTheWay(was: Part, now: Part | undefined, routes: Route[], share: number) {
  const start = centreOf(was.footprint);
  const route = routes.find(({ points: [first] }) => first && distance(first, start) < INCH / 10);
  // Troops that go indoors are seen to walk to the wall.
  const shown = now?.footprint ? now : route && was;
  if (!was.footprint || !shown?.footprint) return now;
  const end = now?.footprint ? [centreOf(now.footprint)] : [];
  const part = clone(PartSchema, shown);
  const turn = ((shown.footprint.facing - was.footprint.facing + 540) % 360) - 180;
  Object.assign(part.footprint ?? {}, {
    centre: along([...(route?.points ?? [start]), ...end], share),
    facing: was.footprint.facing + turn * share,
  });
  return part;
}

/** Troops that were not on the table come along the route that ends where they stand, if any does. */
function partMarchingOn(now: Part, routes: Route[], share: number): Part {
  const { footprint } = now;
  const route = routes.find(({ points }) => {
    const end = points.at(-1);
    return end && distance(end, centreOf(footprint)) < INCH / 10;
  });
  if (!footprint || !route) return now;
  const was = { ...now, footprint: { ...footprint, centre: route.points[0] } };
  return partOnTheWay(was, now, [route], share) ?? now;
}

/** A view's parts, on their way from where the last view shown had them. */
export function useMovingParts(view: View, routes: Route[]): Part[] {
  const shown = useRef(view);
  const [glide, setGlide] = useState<{ from: View; routes: Route[]; share: number }>();

  useLayoutEffect(() => {
    const from = shown.current;
    shown.current = view;
    if (from === view || view.deploying || prefersReducedMotion()) return;
    const began = performance.now();
    let frame = 0;
    const draw = () => {
      const time = (performance.now() - began) / MOVE_MS;
      setGlide(time < 1 ? { from, routes, share: time * time * (3 - 2 * time) } : undefined);
      if (time < 1) frame = requestAnimationFrame(draw);
    };
    draw();
    return () => {
      cancelAnimationFrame(frame);
      setGlide(undefined);
    };
  }, [view]);

  if (!glide) return view.parts;
  const { from, share } = glide;
  const moving = from.parts.flatMap((was) => {
    const now = view.part(was.id);
    return (was === now ? now : partOnTheWay(was, now, glide.routes, share)) ?? [];
  });
  const newcomers = view.parts.filter(({ id }) => !from.part(id));
  return [...moving, ...newcomers.map((part) => partMarchingOn(part, glide.routes, share))];
}
