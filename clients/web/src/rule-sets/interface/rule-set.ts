import type { ReadonlySignal } from "@preact/signals";
import type { Option, Preview } from "@proto/advice";
import type { Event } from "@proto/event";
import type { Order } from "@proto/order";
import type { Part, Phase } from "@proto/position";
import type { Section, Unit } from "@proto/scenario";
import type { StandingOrder } from "@proto/team";
import type { FunctionComponent } from "preact";
import type { Box, Size, Spot } from "../../model/geometry";
import type { DraftOrder, TargetRef } from "../../model/orders";
import type { View } from "../../model/view";
import type { IconName } from "../../ui/Icon";

/**
 * All that the page shows or offers differently from one rule set to the next. A rule set leaves
 * out an optional member that it has no use for.
 */
export interface RuleSet {
  /** The value of a scenario's `rules`. */
  name: string;
  troops: TroopFacts;
  sections?: SectionFacts;
  drawing: MapDrawing;
  events: EventDisplay;
  orders: OrderControls;
  /** For a rule set that asks a side questions in its enemy's go. */
  standingOrders?: StandingOrderWording;
}

export interface StandingOrderWording {
  questions: StandingQuestion[];
  /** What a player must know to choose well. */
  note: string;
}

export interface StandingQuestion {
  setting: keyof Pick<StandingOrder, "charged" | "indoors" | "winning">;
  label: string;
  /** The setting's value that has the player asked. */
  ask: number;
  /** The other values, by their names. The first is the suggested one. */
  answers: [value: number, label: string][];
}

export interface TroopFacts {
  /** Whether a unit is counted in models, which form ranks and can share a section with others. */
  countsModels: boolean;
  /** "class B infantry", or "orc, bow 24″". */
  describeUnit(unit: Unit, part?: Part): string;
  /** "8 Archers", from the unit's `name` in its long or short form. */
  partName(unit: Unit, part: Part, name: string): string;
  /** One word for a part in trouble, such as "shaken"; otherwise empty. */
  conditionOf(part: Part): string;
  /** Anything more to say of a part's state, such as "2 wounds"; otherwise empty. */
  remarkOn(part: Part, view: View): string;
  /** How many losses a unit can take. */
  fullStrength(view: View, unit: Unit): number;
  /** The casualties that a unit starts with. */
  startingCasualties?(unit: Unit): number;
  /** "starts shaken, with 2 casualties"; empty if it starts fresh. */
  describeStart?(unit: Unit): string;
  /** A sign for a unit's arm or a part's formation, unless that is the usual one. */
  symbolOf?(unit: Unit, part?: Part): IconName | undefined;
  /** Whether a part has yet to act, even if it cannot pay for an order of its own. */
  isUnordered?(part: Part): boolean;
  /** About the room that troops take, for drawing them before the server has said. */
  roughFootprint(unit: Unit, models: number, files?: number): Size;
  /** A part's models to a rank; 0 if they are loose. */
  filesOf?(part: Part): number | undefined;
  /** Whether a unit deploys loose unless it is told to form ranks. */
  deploysLoose?(unit: Unit): boolean;
  /** Whether a unit may change its formation as it moves. */
  canReform?(unit: Unit): boolean;
  /** The unit that a leader starts with, if he is deployed with it. */
  startsWith?(unit: Unit): number | undefined;
  /** The fewest models that a unit is divided into. */
  leastShare?(view: View, unit: Unit): number;
  /** Small signs after a part's name on the map. */
  Signs?: FunctionComponent<{ view: View; part: Part }>;
  /** Any danger that the selected part is in, for the panel. */
  Warning?: FunctionComponent<{ view: View; part: Part }>;
  /** A unit's characteristics. */
  Profile?: FunctionComponent<{ unit: Unit }>;
  /** A small mark that follows a garrison's name. */
  Badge?: FunctionComponent<{ view: View; part: Part }>;
}

/** For a rule set whose sections can be filled, damaged and assaulted. */
export interface SectionFacts {
  /** "holds 10 · T7, damage 0/5". */
  describe(view: View, section: Section): string;
  capacityOf(section: Section): number | undefined;
  /** How much of a section's capacity some parts take up. */
  roomTaken(view: View, parts: Pick<Part, "unit" | "models">[]): number;
  damagePointsOf(section: Section): number | undefined;
  /** Whether a section that falls leaves a breach. */
  isBreached(section: Section): boolean;
  isAssaulted(view: View, section: Section): boolean;
}

export interface MapDrawing {
  /** The figures of a part in the open, in the frame of its footprint. */
  Figures: FunctionComponent<{ unit: Unit; part: Part; box: Box }>;
  /** Whether a part is drawn as a crowd, without a front. */
  isScattered(part: Part): boolean;
  /** Whether a part that is not scattered still has no front. */
  facesAllWays?(part: Part): boolean;
  /** A standing section from above, in the frame of its shape. */
  SectionTop: FunctionComponent<{ view: View; section: Section; shape: Box }>;
  /** The storeys that lengthen a section's shadow. */
  shadowStoreys?(section: Section): number;
  /** An arrow for each attack that has been declared and is yet to be fought. */
  declaredAttacks(view: View): DeclaredAttack[];
  /** SVG over the sections. */
  Openings?: FunctionComponent<{ view: View }>;
  /** SVG over the troops. */
  Marks?: FunctionComponent<{ view: View }>;
  /** `PlacedLabel`s over the map. */
  Labels?: FunctionComponent<{ view: View }>;
  /** What those labels say of a section, in words. */
  describeLabels?(view: View, section: number): string[];
  /** HTML that floats over a corner of the map. Only a player who can give orders has a composer. */
  Inset?: FunctionComponent<{ view: View; composer?: DraftEditing }>;
}

export interface DeclaredAttack {
  part: number;
  target?: TargetRef;
  /** Where the arrows end, if not at the middle of the target. */
  ends?: Spot[];
}

export interface EventDisplay {
  /** The phase that begins a side's go. */
  firstPhase: Phase;
  /** Whether an event is a blow or a round of a fight. */
  isBlow(event: Event): boolean;
  /** The ends of an arrow from the cause of one of the rule set's own events to its effect. */
  causeAndEffect(view: View, event: Event): (Spot | undefined)[] | undefined;
  /** Whether the log indents an event, as caused by the one before. */
  isChained?(event: Event): boolean;
}

export interface OrderControls {
  icons: Partial<Record<NonNullable<Order["kind"]["case"]>, IconName>>;
  /** An icon that suits an order better than that of its kind. */
  iconOf?(order: Order, view: View): IconName | undefined;
  /** The phase in which troops can be moved together. */
  movingPhase: Phase;
  /** What pointing at a target may have meant, for the server to say why it cannot be done. */
  likelyOrders(view: View, part: Part, target: TargetRef, spot: Spot): Order[];
  /** The two ends of each line along which a part's draft would shoot. */
  linesOfFire(view: View, part: Part, draft: DraftOrder): Spot[][];
  /** An option that has been changed to suit a target. It is preferred to those that name it. */
  draftAt?(view: View, options: Option[], target: TargetRef): DraftOrder | undefined;
  /** Whether a tap has only missed a draft's buttons, and so must leave it as it is. */
  missesButtons?(view: View, draft: DraftOrder, tap: Tap): boolean;
  /** What an option could be aimed at, besides its own target. */
  otherTargets?(view: View, option: Option): TargetRef[];
  /** The place on the map that stands for an order, if it is not on the order's target. */
  spotOf?(view: View, order: Order): Spot | undefined;
  /** Whether an option is one of so many that it has a button on the map only once its target is picked. */
  awaitsTarget?(option: Option): boolean;
  /** For a rule set whose garrisons leave only by set ways, and not for any spot. */
  isWayOut?: (option: Option) => boolean;
  /** With `isWayOut`: what pointing out of a section may have meant, for the server to refuse. */
  likelyWayOut?(view: View, part: Part, spot: Spot): Order;
  /** The panel's controls for changing a draft. */
  DraftFields?: FunctionComponent<DraftProps>;
  /** The map's controls for changing a draft. */
  DraftButtons?: FunctionComponent<DraftProps>;
}

export interface Tap {
  spot: Spot;
  /** The least size of a target for the pointer, as a length on the table. */
  breadth: number;
  /** The section that it is on, or whose label it is on. */
  section?: number;
}

/** As much of the `OrderComposer` as a rule set's controls need. */
export interface DraftEditing {
  readonly draft: ReadonlySignal<DraftOrder | undefined>;
  readonly preview: ReadonlySignal<Preview | undefined>;
  readonly advice: { readonly sideOptions: ReadonlySignal<Option[]> };
  select(part: number): void;
  choose(option: Option): void;
  edit(change: (order: Order) => void): void;
}

export interface DraftProps {
  composer: DraftEditing;
  view: View;
  draft: DraftOrder;
}
