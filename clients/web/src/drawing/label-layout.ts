// Measures a map's labels, and puts each where `placeLabels` finds room for it.
import { centreOf, keyOf, overlap, type Box, type Size } from "../model/geometry";
import type { Camera } from "./camera";
import { isOnBuilding, placeLabels, type LabelPlace, type LabelWish } from "./label-placement";

export interface LabelRequest extends Omit<LabelWish, "sizes"> {
  /** How many forms the style sheet has for the label, which it picks by `data-form`. */
  forms: number;
}

interface Entry extends LabelRequest {
  /** Its words and classes, which decide its size. */
  content: string;
  /** The sizes of its forms, and all that they depended on when they were measured. */
  measured?: { under: string; sizes: Size[] };
  /** Where it was put when all were last laid out, and all that it then asked for. */
  settled?: { wish: string; place?: LabelPlace };
}

/** The width at which a building's label wraps changes in steps, so that it is seldom measured. */
const WRAP_STEP_PX = 16;
/** How far names may stand beyond the table's edge. */
const TABLE_MARGIN_PX = 13;

export class LabelLayout {
  private readonly labels = new Map<HTMLElement, Entry>();
  private readonly troops = new Map<object, Box>();
  private due = false;

  /** The zoom and the troops at which all were last laid out. */
  private settled = { scale: 0, troops: new Set<Box>() };

  constructor(
    readonly camera: Camera,
    private readonly dragging: () => boolean,
  ) {}

  setLabel(element: HTMLElement, request?: LabelRequest): void {
    const looks = [element, ...element.querySelectorAll("span, button")].map((it) => it.className);
    const content = [element.textContent, ...looks].join();
    if (request) this.labels.set(element, { ...this.labels.get(element), ...request, content });
    else this.labels.delete(element);
    this.update();
  }

  /** Keeps labels off a box on the table, for as long as `owner` has one. */
  keepClear(owner: object, box?: Box): void {
    if (box) this.troops.set(owner, box);
    else this.troops.delete(owner);
    this.update();
  }

  /** For when a font has arrived. */
  readonly measureAgain = (): void => {
    for (const entry of this.labels.values()) entry.measured = undefined;
    this.update();
  };

  /** Lays everything out once, before the next paint. */
  update(): void {
    if (this.due) return;
    this.due = true;
    queueMicrotask(() => {
      this.due = false;
      this.measure();
      this.place();
    });
  }

  private measure(): void {
    const { scale, lettering, frame } = this.camera;
    const stale = [...this.labels].flatMap(([element, entry]) => {
      const room = isOnBuilding(entry) ? entry.subject.width * scale.value : 0;
      const wrap = Math.min(Math.floor(room / WRAP_STEP_PX), 12) * WRAP_STEP_PX;
      const under = [wrap, lettering.value, frame.value.width, entry.content].join();
      if (entry.measured?.under === under) return [];
      element.style.setProperty("--room", `${wrap}px`);
      entry.measured = { under, sizes: [] };
      return { element, forms: entry.forms, sizes: entry.measured.sizes };
    });
    // All are changed and then all are read, so that the browser lays out once for each form.
    for (let form = 0; stale.some(({ forms }) => form < forms); form++) {
      const having = stale.filter(({ forms }) => form < forms);
      for (const { element } of having) element.dataset.form = String(form);
      for (const { element, sizes } of having) {
        const { width, height } = element.getBoundingClientRect();
        sizes.push({ width, depth: height });
      }
    }
  }

  private place(): void {
    const { camera } = this;
    const scale = camera.scale.value;
    const inPixels = ({ centre, width, depth, facing }: Box, grown = 0): Box => ({
      centre: { x: (centre?.x ?? 0) * scale, y: (centre?.y ?? 0) * scale },
      width: width * scale + 2 * grown,
      depth: depth * scale + 2 * grown,
      facing,
    });
    const entries = [...this.labels];
    const troops = [...this.troops.values()];
    // During a drag, only labels that have changed are placed. The rest stay put, or give way.
    const partial = this.dragging() && scale === this.settled.scale;
    const placing = entries.filter(([, it]) => !partial || it.settled?.wish !== wishOf(it));
    const wishes = placing.map(([, { subject, stance, rank, measured }]) => ({
      subject: inPixels(subject),
      stance,
      rank,
      sizes: measured?.sizes ?? [],
    }));
    const places = placeLabels(wishes, {
      troops: troops.map((box) => inPixels(box)),
      table: inPixels(camera.table, TABLE_MARGIN_PX),
      frame: inPixels(camera.inSight, -4),
    });
    for (const [index, [element, entry]] of placing.entries()) {
      entry.settled = partial ? undefined : { wish: wishOf(entry), place: places[index] };
      showAt(element, places[index], scale);
    }
    if (!partial) {
      this.settled = { scale, troops: new Set(troops) };
      return;
    }
    const intruders = [
      ...troops.filter((box) => !this.settled.troops.has(box)).map((box) => inPixels(box)),
      ...places.flatMap((place) => place?.box ?? []),
    ];
    for (const [element, { settled }] of entries) {
      const box = settled?.place?.box;
      if (box) element.toggleAttribute("data-placed", !intruders.some((it) => overlap(box, it)));
    }
  }
}

const wishOf = ({ subject, rank, measured }: Entry) =>
  [keyOf(subject), rank, measured?.under].join();

function showAt(element: HTMLElement, place: LabelPlace | undefined, scale: number): void {
  element.toggleAttribute("data-placed", !!place);
  if (!place) return;
  const { x, y } = centreOf(place.box);
  if (element.dataset.form !== String(place.form)) element.dataset.form = String(place.form);
  element.style.setProperty("--x", (x / scale).toFixed(1));
  element.style.setProperty("--y", (y / scale).toFixed(1));
}
