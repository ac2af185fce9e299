import { email, isoDate } from "@/lib/contracts/fields";
import {
  type DayRange,
  FIELD_LENGTHS,
  type FieldName,
  type FormField,
  type FormState,
  MULTILINE_FIELDS,
  OTHER_FIELDS,
  type TextToGive,
  type TypedForm,
} from "@/lib/contracts/order-page";
import { characterCount, type PersonalText } from "@/lib/contracts/personalisation";
import { needsPostalCode } from "@/lib/shop/countries";
import type { Address, Order } from "./order";
import { mostCharacters } from "./personalise";
import { plainLine, plainText } from "./plain-text";

/** More than any field takes, so that a long text comes back to be shortened and is never cut silently. */
const LONGEST_KEPT = 5000;
const FIELDS = [...Object.keys(FIELD_LENGTHS), ...OTHER_FIELDS];

export type Details = Pick<
  Order,
  "buyerName" | "buyerEmail" | "company" | "companyReference" | "billingAddress" | "message"
>;

export function isFormField(name: string): name is FormField {
  return FIELDS.includes(name) || /^(?:gift\.\d+|(?:text|variant)\.\d+\.\P{Cc}{1,200})$/u.test(name);
}

/** The fields that we know of a posted form, as plain text. */
export function typedForm(posted: Iterable<[string, unknown]>): TypedForm {
  return Object.fromEntries(
    [...posted].flatMap(([name, value]) => {
      if (typeof value !== "string" || !isFormField(name)) return [];
      return [[name, (MULTILINE_FIELDS.includes(name) ? plainText : plainLine)(value.slice(0, LONGEST_KEPT))]];
    }),
  );
}

/** Reads a form field by field, and gathers what is wrong with each. */
export class FormReader {
  readonly problems: FormState["problems"] = {};

  constructor(readonly typed: TypedForm) {}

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
    const parsed = email.safeParse(value);
    if (value && !parsed.success) this.problems[name] = { code: "email" };
    return parsed.data ?? value;
  }

  details(): Details {
    return {
      buyerName: this.text("name", "required"),
      buyerEmail: this.email("email", "required"),
      company: this.text("company") || null,
      companyReference: this.text("companyReference") || null,
      billingAddress: this.text("billingAddress") || null,
      message: this.text("message") || null,
    };
  }

  /** Those of one line. */
  personalisation(texts: readonly TextToGive[], line: number): PersonalText[] {
    return texts
      .filter((field) => field.line === line)
      .flatMap((field) => {
        const [text, most] = [this.typed[field.name] ?? "", mostCharacters(field)];
        if (field.required && !text) this.problems[field.name] = { code: "required" };
        if (characterCount(text) > most) this.problems[field.name] = { code: "tooLong", most };
        return text ? { label: field.label, text } : [];
      });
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
      postalCode: this.text("postalCode", needsPostalCode(country) ? "required" : undefined).normalize("NFKC"),
      country,
    };
  }
}
