/** ISO 3166-1 alpha-2, with Kosovo, and without the territories where nobody lives. */
export const COUNTRIES: readonly string[] = (
  "AD AE AF AG AI AL AM AO AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS BT BW BY BZ CA CC CD " +
  "CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE EG EH ER ES ET FI FJ FK FM FO FR GA GB GD " +
  "GE GF GG GH GI GL GM GN GP GQ GR GT GU GW GY HK HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE JM JO JP KE KG KH KI " +
  "KM KN KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS MT MU MV MW " +
  "MX MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY QA RE RO RS RU RW SA SB " +
  "SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TG TH TJ TK TL TM TN TO TR TT TV TW TZ UA UG US UY " +
  "UZ VA VC VE VG VI VN VU WF WS XK YE YT ZA ZM ZW"
).split(" ");

// Elsewhere a postal code is optional: many countries have none, or one that few people know.
const NEED_POSTAL_CODE = new Set(
  (
    "AR AT AU BE BG BR BY CA CH CN CY CZ DE DK EE ES FI FR GB GR HR HU ID IN IS IT JP KR LI LT LU LV MC MX MY NL NO " +
    "NZ PH PL PR PT RO RS RU SE SG SI SK TH TR TW UA US ZA"
  ).split(" "),
);

export function needsPostalCode(country: string): boolean {
  return NEED_POSTAL_CODE.has(country);
}

const countriesByTimeZone = new Map<string, string | undefined>();

/** Undefined for a zone such as UTC, which belongs to no country. */
export function countryOfTimeZone(timeZone: string): string | undefined {
  if (!countriesByTimeZone.has(timeZone)) {
    const name = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
    countriesByTimeZone.set(
      timeZone,
      COUNTRIES.find((country) => timeZonesOf(country).includes(name)),
    );
  }
  return countriesByTimeZone.get(timeZone);
}

export function timeZonesOf(country: string): string[] {
  const locale: Intl.Locale & { timeZones?: string[]; getTimeZones?(): string[] | undefined } = new Intl.Locale("und", {
    region: country,
  });
  // Node 20 has the property, and later releases the method.
  return locale.getTimeZones?.() ?? locale.timeZones ?? [];
}
