import { capitalised, counted } from "../../model/words";
import { Icon } from "../../ui/Icon";
import { useBench } from "../bench";

/** What the server makes of the draft. */
export function Faults() {
  const bench = useBench();
  const { checker } = bench;
  const faults = checker.faults.value;
  const playable = checker.verdict.value?.scenario !== undefined;
  return (
    <section
      class={playable ? "verdict playable" : "verdict"}
      aria-label="Problems"
      aria-busy={!checker.current.value}
    >
      <h3 role="status">
        {playable && <Icon name="check" />}{" "}
        {playable
          ? "Ready to play"
          : faults.length > 0
            ? counted(faults.length, "problem")
            : "Checking…"}
      </h3>
      <ol>
        {faults.map(({ text, owner, line }, index) => (
          <li key={index}>
            <button type="button" class="row" onClick={() => bench.show(owner)}>
              <i class="fault-number">{index + 1}</i>
              <span>
                {capitalised(text).replaceAll("`", "")}
                {bench.tab.value === "Text" && line > 0 && ` (line ${line})`}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
