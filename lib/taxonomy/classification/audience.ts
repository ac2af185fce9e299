import { interestById } from "../interests";
import type { Cue } from "../reading/cues";
import { hasCue } from "../reading/mentions";
import type { Listing } from "../reading/read-product";
import type { Ages } from "./ages";
import type { Nature } from "./nature";
import type { Audience, InterestMatch } from "./types";

const TEEN = 13;
/** Their toys are bought for their owners. */
const PETS = ["pets", "dogs", "cats", "small_pets"];

/** Whom a product was made for. Unlike a minimum age, this only moves it up or down. */
export function findAudience(listing: Listing, nature: Nature, ages: Ages, best: InterestMatch | undefined): Audience {
  const says = (cue: Cue): boolean =>
    [listing.title, ...listing.categories, ...listing.tags].some((text) => hasCue(text, cue));
  const ofInterest = best && interestById(best.id)?.audience;
  const isForPets = best?.basis === "kind" && PETS.includes(best.id);
  const { minAge, maxAge } = ages;

  const isForBabies =
    (minAge ?? 0) < 3 &&
    says("baby") &&
    (hasCue(listing.title, "baby") ? !hasCue(listing.title, "child") : !says("child"));

  if (says("adult")) return says("child") ? "anyone" : "adult";
  if (minAge !== null && minAge >= TEEN) return "adult";
  if ((maxAge !== null && maxAge <= 3) || isForBabies) return "baby";
  if ((maxAge !== null && maxAge <= TEEN) || says("child") || says("baby")) return "child";
  if ((nature.form === "toy" && !isForPets) || ofInterest === "children") return "child";
  return ofInterest === "adults" ? "adult" : "anyone";
}
