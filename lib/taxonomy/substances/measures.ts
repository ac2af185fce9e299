import type { Form } from "../goods/types";

/** The patterns read a text's terms, joined by spaces: "0,7 l" is "0 , 7 l" and "13.5% vol" is "13 5 vol". */
const STRENGTH = /(?<!\b0 (?:, )?)\b(?:[1-9]\d?|(?<=[1-9] (?:, )?)0) vol\b(?! \d)/;
const BOTTLE = /\b(?:(?:70|75|150) cl|(?:700|720|1800) ml|0 (?:, )?(?:7|75) l)\b/;
const VINTAGE = /\b(?:chateau|domaine|clos|weingut|bodega|tenuta)\b.* (?:19|20)\d\d\b|\b(?:19|20)\d\d (?:, )?750 ml\b/;
const DRINKS_AISLE = /^(?:spirits?|port|fizz|bubbly)$/;
const WEIGHED_BUT_INEDIBLE = /\b(?:yarn|wool|merino|clay|wax|paper|beads?|lures?)\b/;
const NET_WEIGHT = /\b\d{2,3} g\b|\d 個 入/;

/** Whether its measures give a drink away: "43% vol", or the "70cl" or vintage of something that is not known to be anything else. */
export function isMeasuredAsAlcohol(title: string[], description: string[], form: Form | undefined): boolean {
  if (form !== undefined && form !== "food") return false;
  const name = title.join(" ");
  if (STRENGTH.test(name) || STRENGTH.test(description.join(" "))) return true;
  return form === undefined && (BOTTLE.test(name) || VINTAGE.test(name));
}

/** A brand and a weight, as in "Assorted 600g", is how food is titled. */
export function isMeasuredAsFood(title: string[]): boolean {
  const name = title.join(" ");
  return NET_WEIGHT.test(name) && !WEIGHED_BUT_INEDIBLE.test(name);
}

/** Words that mean a drink only as the whole of a type: in a title, "spirit" is mostly something else. */
export function isDrinksAisle(category: string[]): boolean {
  return DRINKS_AISLE.test(category.join(" "));
}
