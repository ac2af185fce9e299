import type { Aspects } from "./aspects";
import { type Matches, placeAmong } from "./matches";

/** After this many changes, copying the shelves afresh is as quick as mending them. */
const MOST_CHANGES = 1000;

/** The index's arrays that shelves copy from. */
interface Source {
  aspects: Aspects;
  firstVariant: Uint32Array;
  prices: Float64Array;
  units: Int32Array;
  choiceOf: Uint32Array;
}

/** What a scan asks about each gift of a list and its cheapest variant, in the list's order. */
export interface Shelf {
  gifts: Uint32Array;
  natures: Uint32Array;
  carriages: Uint32Array;
  styles: Uint32Array;
  variants: Uint32Array;
  prices: Float64Array;
  units: Int32Array;
  choices: Uint32Array;
  /** How many of the changes it has been told of. */
  changesSeen: number;
}

/**
 * An interest's gifts are scattered over the index's arrays, so reading them there means waiting for memory at every
 * gift. A shelf is a copy that can be read straight through, made when its list is first asked for.
 */
export class Shelves {
  private shelves = new WeakMap<Matches, Shelf>();
  private changed: number[] = [];

  constructor(private readonly source: Source) {}

  of(matches: Matches): Shelf {
    const shelf = this.shelves.get(matches) ?? this.fill(matches);
    while (shelf.changesSeen < this.changed.length) {
      const place = placeAmong(matches, this.changed[shelf.changesSeen++] as number);
      if (place >= 0) this.copy(shelf, place);
    }
    return shelf;
  }

  /** Must follow any change to a gift's facts or units. */
  noteChange(gift: number): void {
    this.source.aspects.catchUp();
    if (this.changed.push(gift) <= MOST_CHANGES) return;
    this.shelves = new WeakMap();
    this.changed = [];
  }

  private fill(matches: Matches): Shelf {
    const { gifts } = matches;
    const column = (): Uint32Array => new Uint32Array(gifts.length);
    const shelf = {
      gifts,
      natures: column(),
      carriages: column(),
      styles: column(),
      variants: column(),
      prices: new Float64Array(gifts.length),
      units: new Int32Array(gifts.length),
      choices: column(),
      changesSeen: this.changed.length,
    };
    for (let place = 0; place < gifts.length; place++) this.copy(shelf, place);
    this.shelves.set(matches, shelf);
    return shelf;
  }

  private copy(shelf: Shelf, place: number): void {
    const { aspects, firstVariant, prices, units, choiceOf } = this.source;
    const gift = shelf.gifts[place] as number;
    const { nature, carriage, style } = aspects.of(gift);
    shelf.natures[place] = nature;
    shelf.carriages[place] = carriage;
    shelf.styles[place] = style;

    // A gift with no priced variant keeps its zero units.
    const variant = firstVariant[gift] as number;
    if (variant === firstVariant[gift + 1]) return;
    shelf.variants[place] = variant;
    shelf.prices[place] = prices[variant] as number;
    shelf.units[place] = units[variant] as number;
    shelf.choices[place] = choiceOf[variant] as number;
  }
}
