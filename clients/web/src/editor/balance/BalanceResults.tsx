import { Role, Side } from "@proto/basics";
import type { Scenario } from "@proto/scenario";
import type { Balance } from "@proto/simulation";
import type { ComponentChild } from "preact";
import { ScenarioPicture } from "../../map/ScenarioPicture";
import { capitalised, share } from "../../model/format";
import { ORIGIN } from "../../model/geometry";
import { sideClass } from "../../model/sides";
import { RoleName } from "../../ui/Roles";

interface Props {
  scenario: Scenario;
  balance: Balance;
}

/** Wilson's 95% interval for a share. */
function likelyRange(count: number, games: number): string {
  const z2 = 1.96 ** 2;
  const middle = (count + z2 / 2) / (games + z2);
  const reach = Math.sqrt(z2 * ((count * (games - count)) / games + z2 / 4)) / (games + z2);
  return `${share(count === 0 ? 0 : middle - reach)} to ${share(count === games ? 1 : middle + reach)}`;
}

function ResultTable({ head, rows }: { head: ComponentChild[]; rows: ComponentChild[][] }) {
  if (rows.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          {head.map((cell, index) => (
            <th key={index}>{cell}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function BalanceResults({ scenario, balance }: Props) {
  const { games, sections, assaults } = balance;
  const [red, blue] = [Role.RED, Role.BLUE].map((role) => (
    <RoleName key={role} scenario={scenario} role={role} />
  ));
  const results = [
    { side: Side.RED, name: red, count: balance.red },
    { side: undefined, name: "Drawn", count: balance.draws },
    { side: Side.BLUE, name: blue, count: balance.blue },
  ];
  return (
    <>
      <div class="shares" aria-hidden="true">
        {results.map(({ side, count }) => (
          <i key={side} class={sideClass(side)} style={{ flexGrow: count }} />
        ))}
      </div>
      <ResultTable
        head={["Winner", "Games", "Share", "95% interval"]}
        rows={results.map(({ name, count }) => [
          name,
          count,
          share(count, games),
          likelyRange(count, games),
        ])}
      />
      <ResultTable
        head={["Held at the end by", red, blue, "Taken, a game"]}
        rows={sections.map(({ section, redAtEnd, blueAtEnd, changedHands }) => [
          scenario.sections[section - 1]?.name,
          share(redAtEnd, games),
          share(blueAtEnd, games),
          (changedHands / games).toFixed(1),
        ])}
      />
      <ResultTable
        head={["Assaults", "Made", "Succeeded"]}
        rows={assaults
          .filter(({ made }) => made > 0)
          .map(({ kind, made, succeeded }) => [capitalised(kind), made, share(succeeded, made)])}
      />
    </>
  );
}

/** The map with a disc for each side's losses in each square, its area in proportion to them. */
export function LossMap({ scenario, balance }: { scenario: Scenario; balance?: Balance }) {
  const { tolls = [], tollSquare = 0 } = balance ?? {};
  const worst = Math.max(...tolls.flatMap(({ red, blue }) => [red, blue]), 1);
  const discs = tolls
    .flatMap(({ centre = ORIGIN, red, blue }) => [
      { centre, side: Side.RED, lost: red },
      { centre, side: Side.BLUE, lost: blue },
    ])
    .sort((a, b) => b.lost - a.lost);
  return (
    <figure class="losses">
      <ScenarioPicture scenario={scenario} />
      <svg viewBox={`0 ${-scenario.depth} ${scenario.width} ${scenario.depth}`} aria-hidden="true">
        {discs.map(({ centre, side, lost }, index) => (
          <circle
            key={index}
            class={sideClass(side)}
            cx={centre.x}
            cy={-centre.y}
            r={0.6 * tollSquare * Math.sqrt(lost / worst)}
          />
        ))}
      </svg>
      {tolls.length > 0 && <figcaption class="quiet">Where each side’s losses fell.</figcaption>}
    </figure>
  );
}
