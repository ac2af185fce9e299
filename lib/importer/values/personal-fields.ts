import {
  LONGEST_PERSONAL_LABEL,
  LONGEST_PERSONAL_TEXT,
  MOST_PERSONAL_FIELDS,
  type PersonalField,
} from "@/lib/contracts/personalisation";
import { cleanLine } from "./text";
import { readCount, readFlag } from "./words";

/** From a platform's own text fields, each given as its label, its longest text and whether it is required. */
export function personalFieldsOf(fields: string[][]): PersonalField[] {
  return fields
    .filter(([label]) => label)
    .slice(0, MOST_PERSONAL_FIELDS)
    .map(([label = "", most = "", required = ""]) => ({
      // These marks would mean something else in an export.
      label: cleanLine(label.replace(/[;?()]/g, " "), LONGEST_PERSONAL_LABEL),
      required: readFlag(required) === true,
      maxLength: Math.min(readCount(most) ?? 0, LONGEST_PERSONAL_TEXT) || null,
    }));
}
