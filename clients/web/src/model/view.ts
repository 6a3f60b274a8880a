import { create, equals } from "@bufbuild/protobuf";
import { Role, Side, type Target } from "@proto/basics";
import {
  Phase,
  StatusSchema,
  type Part,
  type Piece,
  type View as ViewMessage,
} from "@proto/position";
import { ScenarioSchema, SectionSchema, UnitSchema, type Scenario } from "@proto/scenario";
import { PointsSchema, type Points } from "@proto/update";
import { centreOf, contains, type Box, type Spot } from "./geometry";
import { mayKnow } from "./sides";

type Kind = Piece["kind"];
type ValueOf<Case> = Extract<Kind, { case: Case }>["value"];

export type GeneralMarker = Extract<Piece["kind"], { case: "general" }>["value"];

/**
 * What one role knows of the position at one moment, with the scenario and so the layout. A view
 * never changes; `with` makes the next.
 */
export class View {
  private readonly byKind = new Map<Kind["case"], unknown[]>();

  private constructor(
    readonly role: Role,
    readonly scenario: Scenario,
    readonly pieces: readonly Piece[],
    /** What each side would score if the match ended now, with every source. */
    readonly points: Points = create(PointsSchema),
  ) {}

  static of({ role, scenario = create(ScenarioSchema), pieces }: ViewMessage): View {
    return new View(role, scenario, pieces);
  }

  /** A view of a scenario's layout alone. */
  static withoutTroops(scenario: Scenario): View {
    return new View(Role.SPECTATOR, scenario, []);
  }

  with(changed: Piece[], removed: number[] = []): View {
    if (changed.length + removed.length === 0) return this;
    const stale = new Set([...removed, ...changed.map(({ key }) => key)]);
    const pieces = [...this.pieces.filter(({ key }) => !stale.has(key)), ...changed];
    pieces.sort((a, b) => a.key - b.key);
    return new View(this.role, this.scenario, pieces, this.points);
  }

  /** The view after some news of the points, which lists only the sources that have changed. */
  withPoints(news?: Points): View {
    if (!news || equals(PointsSchema, news, { ...this.points, sources: [] })) return this;
    const all = [...this.points.sources, ...news.sources];
    const latest = new Map(all.map((it) => [`${it.kind.case}/${it.kind.value}`, it]));
    const points = { ...news, sources: [...latest.values()] };
    return new View(this.role, this.scenario, this.pieces, points);
  }

  all<Case extends Kind["case"]>(wanted: Case): ValueOf<Case>[] {
    const found =
      this.byKind.get(wanted) ??
      this.pieces.filter(({ kind }) => kind.case === wanted).map(({ kind }) => kind.value);
    this.byKind.set(wanted, found);
    return [...found] as ValueOf<Case>[];
  }

  get status() {
    return this.all("status")[0] ?? create(StatusSchema);
  }

  get over(): boolean {
    return this.status.phase === Phase.OVER;
  }

  get deploying(): boolean {
    return this.status.phase === Phase.DEPLOYMENT;
  }

  /** The scenario's, unless the umpire or dusk has changed it. */
  get lastTurn(): number {
    const ruled = this.all("adjustments")[0]?.lastTurn ?? 0;
    return ruled > 0 ? ruled : this.scenario.turns;
  }

  /** How many turns dusk has added (T18). */
  get turnsFromDusk(): number {
    return this.all("adjustments")[0]?.extraTurns ?? 0;
  }

  /** How many more it may add. */
  get turnsBeforeDark(): number {
    return this.over ? 0 : Math.max(this.scenario.extraTurns - this.turnsFromDusk, 0);
  }

  get parts(): Part[] {
    return this.all("part");
  }

  awaits(side?: Side): boolean {
    return this.status.awaited.some((awaited) => awaited === side);
  }

  /** Whether this view holds the truth about a side's garrisons. */
  knows(side: Side): boolean {
    return this.over || mayKnow(this.role, side);
  }

  army(side: Side) {
    return side === Side.RED ? this.scenario.red : this.scenario.blue;
  }

  armyName(side: Side): string {
    return this.army(side)?.name ?? "";
  }

  unit(id: number) {
    return this.scenario.units[id - 1] ?? create(UnitSchema);
  }

  section(id: number) {
    return this.scenario.sections[id - 1] ?? create(SectionSchema);
  }

  command(id: number) {
    return this.scenario.commands[id - 1];
  }

  /** A command's general, if he is on the table. */
  general(command: number) {
    return this.all("general").find((marker) => marker.command === command);
  }

  commandPoints(command: number) {
    return this.all("commandPoints").find((points) => points.command === command);
  }

  /** A side's set-up and arrivals, if the role may know them. Only the editor's scenario has them. */
  timetable(side: Side) {
    return this.all("timetable").find((it) => it.side === side) ?? this.army(side)?.timetable;
  }

  opening(id: number) {
    return this.scenario.openings[id - 1];
  }

  houseRule(name: string): number | undefined {
    return this.scenario.houseRules.find((rule) => rule.name === name)?.value;
  }

  sectionAt(spot: Spot) {
    return this.scenario.sections.find(({ shape, plain }) => !plain && contains(shape, spot));
  }

  part(id: number) {
    return this.parts.find((part) => part.id === id);
  }

  /** The leaders who have joined a part (S31). */
  leadersWith({ id }: Part): Part[] {
    return this.parts.filter(({ host }) => host === id);
  }

  losses(unit: number) {
    return this.all("losses").find((losses) => losses.unit === unit);
  }

  damage(section: number) {
    return this.all("damage").find((damage) => damage.section === section);
  }

  sighting(section: number, of: Side) {
    return this.all("sighting").find((seen) => seen.section === section && seen.of === of);
  }

  /** Where a unit's first known part stands. */
  unitSpot(unit: number): Spot | undefined {
    const part = this.parts.find((candidate) => candidate.unit === unit);
    return part && this.spotOf(part);
  }

  /** A part's own footprint, or that of the section that it is in. */
  boxOf(part: Part): Box | undefined {
    return part.footprint ?? this.section(part.section).shape;
  }

  targetBox({ kind }: Pick<Target, "kind">): Box | undefined {
    if (kind.case === "section") return this.section(kind.value).shape;
    const part = kind.case && this.part(kind.value);
    return part && this.boxOf(part);
  }

  spotOf(part: Part): Spot {
    return centreOf(this.boxOf(part));
  }
}
