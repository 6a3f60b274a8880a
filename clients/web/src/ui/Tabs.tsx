import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

interface Props {
  chosen: Signal<string>;
  /** The titles of the panels that have something new. */
  news?: string[];
  /** Each tab's panel, by its title. A tab with null makes way for what lies beside the tabs. */
  panels: Record<string, ComponentChildren>;
}

export function Tabs({ chosen, news = [], panels }: Props) {
  const titles = Object.keys(panels);
  const current = titles.includes(chosen.value) ? chosen.value : (titles[0] ?? "");
  const walk = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const next = (titles.indexOf(current) + by + titles.length) % titles.length;
    chosen.value = titles[next] ?? current;
    (event.currentTarget as Element).querySelectorAll("button")[next]?.focus();
  };
  return (
    <section class={panels[current] === null ? "tabs folded" : "tabs"}>
      <div role="tablist" onKeyDown={walk}>
        {titles.map((title) => (
          <button
            key={title}
            type="button"
            role="tab"
            aria-selected={title === current}
            tabIndex={title === current ? 0 : -1}
            onClick={() => (chosen.value = title)}
          >
            {title}
            {news.includes(title) && title !== current && <mark>new</mark>}
          </button>
        ))}
      </div>
      {panels[current] !== null && (
        <div key={current} role="tabpanel" aria-label={current} tabIndex={0}>
          {panels[current]}
        </div>
      )}
    </section>
  );
}
