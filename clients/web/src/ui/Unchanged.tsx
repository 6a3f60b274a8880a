import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

/** Renders its children again only when one of `inputs` changes, or a signal that they read. */
export const Unchanged = ({
  inputs,
  children,
}: {
  inputs: unknown[];
  children: ComponentChildren;
}) => useMemo(() => <>{children}</>, inputs);
