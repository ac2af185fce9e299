import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const de: Translation<typeof en> = {
  subtitle: "Geschenk in 60 Sekunden",
  description: "Findet Geschenkideen im Katalog eines Shops, passend zum Budget und mit einem echten Grund für jede.",
  sells: "Der Shop verkauft: {sells}.",
  finding:
    "Sagen Sie {name}, für wen das Geschenk ist, was die Person mag und wie viel Sie ausgeben möchten. Sie erhalten bis zu sieben Geschenke aus dem Katalog des Shops, jedes mit Begründung. Was Sie ausschließen, bleibt draußen, ebenso alles, was ausverkauft oder zu teuer ist.",
  choosing:
    "Sehen Sie sich Details an, fragen Sie nach Ähnlichem, vergleichen Sie bis zu vier Geschenke und teilen Sie eine Merkliste mit der Familie.",
  ordering:
    "{checkout, select, test {Bestellungen sind Tests: Nichts wird berechnet oder geliefert.} shop {Nach Ihrer Wahl führt ein Link zum Bestellen auf die Website des Shops.} invoice {Nach Ihrer Wahl bestätigen Sie die Bestellung auf der Seite des Shops und zahlen per Rechnung.} other {Nach Ihrer Wahl bestätigen und bezahlen Sie die Bestellung außerhalb des Chats.}}",
  demoBrother: "Ein Geschenk für meinen Bruder, 25 Jahre, der Fußball und Brettspiele mag, bis {budget}",
  demoMother: "Meine Mutter liebt Gartenarbeit. Ideen zum Geburtstag unter {budget}?",
  demoColleague: "Etwas für einen Kollegen, der Kaffee liebt, unter {budget}",
  friendLikes: "Ein Geschenk zum Geburtstag für einen Freund, der {interest} mag, bis {budget}",
  motherLikes: "Meine Mutter liebt {interest}. Geschenkideen unter {budget}?",
  colleagueLikes: "Etwas für einen Kollegen, der {interest} mag, unter {budget}",
  forFriend: "Finde ein Geschenk zum Geburtstag für einen Freund",
  forMother: "Geschenkideen für meine Mutter",
  forColleague: "Ein Geschenk für einen Kollegen, keine Ahnung was",
};
