import type { ComponentChildren } from "preact";
import { sideClass } from "../model/sides";
import type { Table } from "../model/table";
import { Brand } from "../ui/Page";

interface Props {
  table: Table;
  /** A word or two that must catch the eye. */
  flag?: string;
  children: ComponentChildren;
}

/** The line that always says whose turn it is, and for what. */
export function TopBar({ table, flag, children }: Props) {
  const { turn, prompt, awaited, outcome } = table.status;
  return (
    <header class="masthead top-bar">
      <Brand />
      <h1>
        {table.scenario.title}
        <small>{turn > 0 ? `Turn ${turn} of ${table.scenario.turns}` : "Deployment"}</small>
      </h1>
      <p class={`prompt ${sideClass(awaited.length === 1 ? awaited[0] : undefined)}`} role="status">
        {flag && <mark>{flag}</mark>} <span>{outcome?.text ?? prompt}</span>
      </p>
      <nav>{children}</nav>
    </header>
  );
}
