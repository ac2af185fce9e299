import { email, isoDate } from "@/lib/contracts/fields";
import {
  FIELD_LENGTHS,
  type FieldName,
  type FormState,
  OTHER_FIELDS,
  type TypedForm,
} from "@/lib/contracts/order-page";
import { needsPostalCode } from "@/lib/shop/countries";
import type { DayRange } from "./delivery";
import type { Address } from "./order";
import { plainLine, plainText } from "./plain-text";

/** More than any field takes, so that a long text comes back to be shortened and is never cut silently. */
const LONGEST_KEPT = 5000;
const FIELDS = [...Object.keys(FIELD_LENGTHS), ...OTHER_FIELDS];

/** The fields that we know of a posted form, as plain text. */
export function typedForm(posted: Pick<FormData, "get">): TypedForm {
  return Object.fromEntries(
    FIELDS.flatMap((name) => {
      const value = posted.get(name);
      if (typeof value !== "string") return [];
      return [[name, (name === "message" ? plainText : plainLine)(value.slice(0, LONGEST_KEPT))]];
    }),
  );
}

/** Reads a form field by field, and gathers what is wrong with each. */
export class FormReader {
  readonly problems: FormState["problems"] = {};

  constructor(private readonly typed: TypedForm) {}

  get isValid(): boolean {
    return Object.keys(this.problems).length === 0;
  }

  text(name: FieldName, need?: "required"): string {
    const value = this.typed[name] ?? "";
    const most = FIELD_LENGTHS[name];
    if (need && !value) this.problems[name] = { code: "required" };
    if (value.length > most) this.problems[name] = { code: "tooLong", most };
    return value;
  }

  email(name: FieldName, need?: "required"): string {
    const value = this.text(name, need);
    if (value && !email.safeParse(value).success) this.problems[name] = { code: "email" };
    return value;
  }

  country(allowed: readonly string[]): string {
    const value = this.text("country", "required").toUpperCase();
    if (value && !allowed.includes(value)) this.problems.country = { code: "country" };
    return value;
  }

  day(name: FieldName, { earliest, latest }: DayRange): string {
    const value = this.text(name);
    if (!value) return value;
    if (!isoDate.safeParse(value).success) this.problems[name] = { code: "date", day: earliest };
    else if (value < earliest) this.problems[name] = { code: "tooEarly", day: earliest };
    else if (value > latest) this.problems[name] = { code: "tooLate", day: latest };
    return value;
  }

  address(name: string, country: string): Address {
    return {
      name,
      line1: this.text("line1", "required"),
      line2: this.text("line2"),
      city: this.text("city", "required"),
      region: this.text("region"),
      postalCode: this.text("postalCode", needsPostalCode(country) ? "required" : undefined),
      country,
    };
  }
}
